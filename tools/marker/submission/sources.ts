import type { Files } from './Files';

const CODE = /(?<!\.d)\.([cm]?[jt]sx?|html?|java|pde)$/i;
const LIBRARY = /(^|\/)(p5([.-][^/]*)?\.js|[^/]*\.min\.js)$|(^|\/)(libraries|vendor|coverage)\//i;
const BUILT = /(^|\/)(dist|build)\//i;

/** The student's own code, for the two lines of the checklist that stay with the instructor. */
export function ownSources(files: Files, served: Iterable<string>): string[] {
  const code = [...new Set([...files.paths, ...served])].filter(
    (path) => CODE.test(path) && !LIBRARY.test(path) && !path.includes('node_modules/'),
  );
  const written = code.filter((path) => !BUILT.test(path));
  return (written.length > 0 ? written : code).sort();
}
