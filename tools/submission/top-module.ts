// Finds where a game starts when nothing names its entry, as when that is called `Breaker.ts`.
import { posix } from 'node:path';
import type { Files } from './Files';
import { DRAWS, textOf } from './scripts';
import { isBuilt, isLibrary, isTest } from './sources';
import { importsOf, isTypeScript } from './syntax';

const MODULE = /(?<!\.d)\.m?[jt]sx?$/;
/** A project with more modules than this is no student's game, and would be slow to read. */
const MOST_MODULES = 200;

/** An import may leave out a file's ending, or give `.js` for `.ts`. */
const stemOf = (path: string): string =>
  path
    .replace(MODULE, '')
    .replace(/\/index$/, '')
    .toLowerCase();

/** The answers by root, since each page of a submission asks. */
const known = new WeakMap<Files, Map<string, string | undefined>>();

/** The module under `root` that no other imports and that leads to a canvas, if there is just one. */
export async function topModule(files: Files, root: string): Promise<string | undefined> {
  const tops = known.get(files) ?? new Map<string, string | undefined>();
  if (!tops.has(root)) known.set(files, tops.set(root, await findTop(files, root)));
  return tops.get(root);
}

async function findTop(files: Files, root: string): Promise<string | undefined> {
  const paths = files.paths.filter((path) => {
    const inner = posix.relative(root, path);
    const isOwn = !inner.startsWith('../') && !isBuilt(inner) && !isLibrary(inner);
    return isOwn && MODULE.test(inner) && !isTest(inner);
  });
  if (paths.length > MOST_MODULES) return undefined;

  const modules = new Map<string, { path: string; draws: boolean; imports: string[] }>();
  for (const path of paths) {
    const code = await textOf(files, path);
    const imports = importsOf(code, path)
      .sources.filter(({ value }) => value.startsWith('.'))
      .map(({ value }) => stemOf(posix.join(posix.dirname(path), value)));
    // What `tsc` writes beside a source has the same stem.
    if (!modules.has(stemOf(path)) || isTypeScript(path))
      modules.set(stemOf(path), { path, draws: DRAWS.test(code), imports });
  }
  const leadsToCanvas = (top: string): boolean => {
    const reached = new Set([top]);
    for (const stem of reached) modules.get(stem)?.imports.forEach((each) => reached.add(each));
    return reached.size > 1 && [...reached].some((stem) => modules.get(stem)?.draws);
  };
  const imported = new Set([...modules.values()].flatMap(({ imports }) => imports));
  const tops = [...modules.keys()].filter((stem) => !imported.has(stem) && leadsToCanvas(stem));
  return tops.length === 1 ? modules.get(tops[0]!)!.path : undefined;
}
