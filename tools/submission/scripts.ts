// Reads a page's scripts without running them.
import { posix } from 'node:path';
import { Unplayable, type Files } from './Files';
import { Finder } from './Finder';
import { isLibrary } from './sources';
import { importsOf, isTypeScript, tagsOf } from './syntax';

const MOST_FOLLOWED = 200;
const LONG_LIBRARY = 100_000;

/** Code that has to do with a canvas. */
export const DRAWS = /\b(createCanvas|getContext)\s*\(|\bnew p5\b/;

export const isRemote = (address: string): boolean => /^(\w+:|\/\/)/.test(address);

export interface ScriptTag {
  /** Where the whole element and its code begin in the page, and where the element ends. */
  start: number;
  codeStart: number;
  end: number;
  type: string;
  src?: string;
  /** It waits for the page's elements, or may do. */
  isDeferred: boolean;
  code: string;
}

export interface Script extends ScriptTag {
  /** The file that `src` names. If there is one, `code` is its text. */
  path?: string;
  /** A browser could not run it as it is. */
  needsBuilding: boolean;
  /** It names a file of the submission's that is not there. */
  isMissing: boolean;
  /** It, or something that it imports, has to do with a canvas. */
  draws: boolean;
  /** It moves elements about and heeds the player, as a game with no canvas does. */
  moves: boolean;
}

export function scriptTags(html: string): ScriptTag[] {
  return tagsOf(html)
    .filter(({ name }) => name === 'script')
    .map(({ start, codeStart, end, code, attributes: { type, src, defer, async } }) => ({
      ...{ start, codeStart, end, code },
      type: type?.value.trim().toLowerCase() ?? '',
      // A browser reads the backslashes of a Windows path as slashes.
      src: src?.value.trim().replaceAll('\\', '/'),
      isDeferred: !!src && (!!defer || !!async || type?.value === 'module'),
    }));
}

/** The text of a file, or '' for one that is not there or cannot be read. */
export async function textOf(files: Files, path: string): Promise<string> {
  try {
    return new TextDecoder().decode(await files.read(path));
  } catch (error) {
    // The page may never load it. If it does, the site reports why it cannot be read.
    if (error instanceof Unplayable) return '';
    throw error;
  }
}

export async function readScripts(files: Files, page: string, html: string): Promise<Script[]> {
  const tags = scriptTags(html);
  const hasImportMap = tags.some(({ type }) => type === 'importmap');
  const finder = new Finder(files, page);
  const scripts: Script[] = [];
  for (const tag of tags.filter(({ type }) => /^(module|.*script|)$/.test(type))) {
    const isLocal = !!tag.src && !isRemote(tag.src);
    const found = isLocal ? await finder.findLinked(tag.src!) : undefined;
    const code = found?.body.toString() ?? tag.code;
    const reach = await follow(files, found?.path ?? page, code, hasImportMap);
    const isMisfiled = tag.type !== 'module' && reach.imports;
    scripts.push({
      ...tag,
      code,
      path: found?.path,
      isMissing: isLocal && !found,
      needsBuilding: reach.needsBuilding || isMisfiled,
      moves: reach.moves && reach.listens,
      draws: reach.draws || /(^|\/)p5\b/.test(tag.src ?? ''),
    });
  }
  return scripts;
}

/** Follows a script's imports as a browser would, and notes where it would be stopped. */
async function follow(
  files: Files,
  firstPath: string,
  firstCode: string,
  hasImportMap: boolean,
): Promise<Record<'imports' | 'needsBuilding' | 'draws' | 'moves' | 'listens', boolean>> {
  const reach = {
    imports: false,
    needsBuilding: false,
    draws: false,
    moves: false,
    listens: false,
  };
  const reached = new Map([[firstPath, firstCode]]);
  for (const [path, code] of reached) {
    reach.draws ||= DRAWS.test(code);
    reach.moves ||= /\.style\.(left|transform)\b|setAttribute\(.c?x\b/.test(code);
    reach.listens ||= /keydown|mousemove|pointermove/i.test(code);
    reach.needsBuilding ||= isTypeScript(path) || /\.jsx$/i.test(path);
    reach.needsBuilding ||= /\bimport\.meta\.(env\.|glob\()/.test(code);
    // A library is finished already, and would be slow to parse.
    if (isLibrary(path) && code.length > LONG_LIBRARY) continue;
    const { style, sources } = importsOf(code, path);
    reach.imports ||= !!style;
    for (const { value: imported } of sources) {
      if (isRemote(imported)) continue;
      if (!/^\.{0,2}\//.test(imported)) reach.needsBuilding ||= !hasImportMap;
      else if (!/\.m?js(\?.*)?$/i.test(imported)) reach.needsBuilding = true;
      else if (reached.size < MOST_FOLLOWED) {
        const next = posix.join(posix.dirname(path), imported);
        if (!reached.has(next)) reached.set(next, await textOf(files, next));
      }
    }
  }
  return reach;
}
