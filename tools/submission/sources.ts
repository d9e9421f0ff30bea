import type { Files } from './Files';

const CODE = /(?<!\.d)\.([cm]?[jt]sx?|html?|java|pde)$/i;
const LIBRARY = /(^|\/)(p5([.-][^/]*)?\.js|[^/]*\.min\.js)$|(^|\/)(libraries|vendor|coverage)\//i;

/** What a build writes, as opposed to what a student does. */
export const isBuilt = (path: string): boolean => /(^|\/)(dist|build)\//i.test(path);

export const isTest = (path: string): boolean => /\.(test|spec)\.|(^|\/)tests?\//.test(path);

export const isLibrary = (path: string): boolean =>
  LIBRARY.test(path) || path.includes('node_modules/');

/** The student's own code, for the two lines of the checklist that stay with the instructor. */
export function ownSources(files: Files, served: Iterable<string>): string[] {
  // A page that was named by itself has only what it loaded to show. `~` marks what the marker built.
  const loaded =
    files.paths.length === 1 ? [...served].filter((path) => !/(^|\/)~/.test(path)) : [];
  const code = [...new Set([...files.paths, ...loaded])].filter(
    (path) => CODE.test(path) && !isLibrary(path),
  );
  const written = code.filter((path) => !isBuilt(path));
  return (written.length > 0 ? written : code).sort();
}
