// Works out what an import means: a file of the submission's, or one of the packages that we have.
import { existsSync } from 'node:fs';
import { join, posix } from 'node:path';
import { parse } from 'jsonc-parser';
import { MARKER_FOLDER } from '../../common/own-files';
import { Unplayable, type Files } from '../Files';
import type { Project } from '../Project';
import { isRemote, textOf } from '../scripts';
import { placesByAlias, type Aliases } from './aliases';

/** `url` and `raw` are a file's address and its text. `ours` lies in the marker's own folder. */
export interface Target {
  kind: 'file' | 'url' | 'raw' | 'library' | 'ours' | 'remote';
  path: string;
  /** A library is a script of the page's. This is the name that it sets, and the script that it builds on. */
  library?: { global: string; base: string };
  /** Its code, if no file holds that. A script that stands in a page is such a case. */
  code?: string;
}

const ENDINGS = ['', '.ts', '.tsx', '.js', '.mjs', '.jsx', '.json', '/index.ts', '/index.js'];
const PHASER_3_55 = /^(\^3\.([1-4]?\d|5[0-5])|~?3\.55)\./;
/** All of Lodash, or one function of it, as in `lodash/clamp` and `lodash.clonedeep`. */
const LODASH = /^lodash(?:-es)?(?:[./](?!fp$)([a-z]+))?$/i;
const REACT = 'react/umd/react.production.min.js';
const REACT_DOM = 'react-dom/umd/react-dom.production.min.js';

export async function resolve(
  project: Project,
  aliases: Aliases,
  imported: string,
  from: string,
): Promise<Target> {
  // Parcel's way of asking for a file's address.
  if (imported.startsWith('url:')) imported = `${imported.slice('url:'.length)}?url`;
  if (isRemote(imported) && !imported.startsWith('node:'))
    return { kind: 'remote', path: imported };
  const [name = '', query = ''] = imported.trim().normalize().split('?');
  const ours = fromOurPackages(project, name);
  if (ours) return ours;

  const { files, root } = project;
  const isRelative = name.startsWith('.');
  // `/x`, `@/x` and `x` are how projects name their own files from the top, or from src/.
  const places = isRelative
    ? [posix.join(posix.dirname(from), name)]
    : ['.', 'src', 'public'].map((top) => posix.join(root, top, name.replace(/^[@~]\//, '')));
  if (!isRelative) places.unshift(...placesByAlias(name, aliases));
  const isOutside = (place: string): boolean => place.split('/')[0] === '..';
  const isPackage = !/^([./]|[@~]\/)/.test(name);
  if (isPackage) places.push(await placeInPackage(project, name));
  for (const place of places.filter((each) => !isOutside(each))) {
    const path = await fileAt(files, place);
    if (path)
      return { kind: /^raw/.test(query) ? 'raw' : /^url/.test(query) ? 'url' : 'file', path };
  }
  // Another major version would throw errors that are not the student's.
  if (name === 'jquery' && /^(\D*3|$)/.test(project.rangeOf(name) ?? '')) {
    return { kind: 'ours', path: 'jquery-3.js' };
  }
  const lodash = LODASH.exec(name);
  if (lodash && /^(\D*4|$)/.test(project.rangeOf(packageOf(name)) ?? ''))
    return lodash[1] ? partOfLodash(name, lodash[1]) : { kind: 'ours', path: 'lodash.js' };
  // Phaser changes its calls between minor versions too, so only a range that our copy meets will do.
  if (name === 'phaser' && PHASER_3_55.test(project.rangeOf(name) ?? ''))
    return { kind: 'ours', path: 'phaser.js' };
  // React 18 runs most code for 16 to 19. If it does not, the result says that our copy stood in.
  if (/^(\D*1[6-9]|$)/.test(project.rangeOf('react') ?? '')) {
    if (name === 'react') return libraryIn(root, 'React', REACT);
    if (/^react-dom(\/client)?$/.test(name)) return libraryIn(root, 'ReactDOM', REACT_DOM, REACT);
  }
  // Create React App's template imports this, but only when it is asked to measure the page's speed.
  if (name === 'web-vitals') return { kind: 'remote', path: name };
  if (places.some(isOutside)) {
    throw new Unplayable(`It imports ${name}, which lies outside the submission.`);
  }
  throw new Unplayable(
    isPackage
      ? `It needs the package \`${packageOf(name)}\`, which the marker does not have.`
      : `It imports ${name}, which is not there.`,
  );
}

const packageOf = (name: string): string => /^(@[^/]*\/)?[^/]*/.exec(name)![0];

/** A package's name is in lower case, and the function's is not. A group such as `lodash/math` gets them all. */
function partOfLodash(path: string, part: string): Target {
  const code = `const all = require('lodash');
    module.exports = all[Object.keys(all).find((key) => /^${part}$/i.test(key))] ?? all;`;
  return { kind: 'file', path, code };
}

/** The page asks node_modules for it, and gets the marker's copy if it is not there. */
function libraryIn(root: string, global: string, file: string, base = file): Target {
  const installed = (path: string): string => posix.join(root, 'node_modules', path);
  return { kind: 'library', path: installed(file), library: { global, base: installed(base) } };
}

function fromOurPackages({ root }: Project, name: string): Target | undefined {
  const p5 = (file: string): Target => libraryIn(root, 'p5', file, 'p5/lib/p5.min.js');
  if (/^p5(\/global|\/lib\/p5(\.esm)?(\.min)?(\.js)?)?$/.test(name)) return p5('p5/lib/p5.min.js');
  if (name.startsWith('p5/lib/addons/p5.sound')) return p5('p5/lib/addons/p5.sound.min.js');
  if (packageOf(name) === 'p5.sound') return p5('p5.sound/dist/p5.sound.min.js');
  if (/^breaker-p5(\/dist\/library(\.js)?)?$/.test(name))
    return { kind: 'ours', path: 'breaker-p5.js' };
  const level = /^breaker-p5\/(levels\/[\w-]+\.json)$/.exec(name)?.[1];
  if (level && existsSync(join(MARKER_FOLDER, level))) return { kind: 'ours', path: level };
  return undefined;
}

/** Where an import would be, if the student has handed in node_modules too. */
async function placeInPackage({ files, root }: Project, name: string): Promise<string> {
  const place = posix.join(root, 'node_modules', name);
  const { browser, module, main } = parse(await textOf(files, `${place}/package.json`)) ?? {};
  return posix.join(place, [browser, module, main].find((file) => typeof file === 'string') ?? '');
}

/** TypeScript imports `Player.ts` as `Player.js`, and Windows and macOS take any letter case. */
async function fileAt(files: Files, place: string): Promise<string | undefined> {
  const spellings = [place.replace(/\.(m?)js$/, '.$1ts'), ...ENDINGS.map((end) => place + end)];
  for (const path of spellings) if (await files.read(path)) return path;
  const lowered = spellings.map((path) => path.toLowerCase());
  return files.paths.find((path) => lowered.includes(path.toLowerCase()));
}
