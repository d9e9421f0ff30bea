// Finds the page to play, and tells whether it has yet to be built.
import { posix } from 'node:path';
import { Unplayable, type Files } from './Files';

export const isPage = (path: string): boolean => /\.html?$/i.test(path);
const isIndex = (path: string): boolean => /(^|\/)index\.html?$/i.test(path);
const isBuilt = (path: string): boolean => /(^|\/)(dist|build)\//i.test(path);
/** Pages that tools write, such as a report of test coverage. */
export const isGenerated = (path: string): boolean =>
  /(^|\/)(coverage|reports|javadoc)\//i.test(path);
const depth = (path: string): number => path.split('/').length;

export const NEEDS_BUILDING =
  'It needs building, and the marker runs no install or build script. Build it, and hand in the result too (dist/, say).';

/** Whether the files are a project that a tool turns into a page. */
export function hasBuildStep({ paths }: Files): boolean {
  return paths.some((path) => /(^|\/)(package|tsconfig)\.json$|(?<!\.d)\.tsx?$/i.test(path));
}

/** Whether a page is only a source: its scripts are TypeScript, or missing, or yet to be put in. */
async function isSource(files: Files, page: string): Promise<boolean> {
  const html = (await files.read(page))?.toString() ?? '';
  if (!/<script/i.test(html)) return true;
  for (const [, source = ''] of html.matchAll(
    /<script\b[^<>]{0,500}?\bsrc\s*=\s*["']?([^"'\s>?#]+)/gi,
  )) {
    if (/^(\w+:|\/\/)/.test(source)) continue;
    const script = await files.read(posix.join(posix.dirname(page), source));
    const importsPackage = /^import\s[^;]{0,200}?["'][\w@]/m.test(script?.toString() ?? '');
    if (!script || /\.[jt]sx$|\.ts$/i.test(source)) return true;
    if (importsPackage && !/importmap/.test(html)) return true;
  }
  return false;
}

/** The one that lies highest, unless several do. */
function highest(paths: string[]): string | undefined {
  const top = Math.min(...paths.map(depth));
  const found = paths.filter((path) => depth(path) === top);
  return found.length === 1 ? found[0] : undefined;
}

function chosen(pages: string[], entry: string): string {
  const wanted = posix.normalize(entry.replaceAll('\\', '/'));
  const ends = (path: string): boolean =>
    `/${path}`.toLowerCase().endsWith(`/${wanted.toLowerCase()}`);
  const page = pages.includes(wanted) ? wanted : highest(pages.filter(ends));
  return page ?? '';
}

function whyNoPage(files: Files): string {
  if (hasBuildStep(files)) return NEEDS_BUILDING;
  if (files.paths.some((path) => /\.(java|pde|jar|gradle)$/i.test(path))) {
    return 'It is a Java or Processing project, and the marker plays only pages. Mark it by hand.';
  }
  const zip = files.paths.find((path) => /\.zip$/i.test(path));
  return `It holds no HTML page to open${zip ? `. Unpack ${zip}, which is inside it` : ''}.`;
}

/** `entry` settles the matter for a submission that has such a page. */
export async function findPage(files: Files, entry?: string): Promise<string> {
  const all = files.paths.filter(isPage).sort();
  const named = entry && chosen(all, entry);
  if (named) return named;
  const pages = all.filter((path) => !isGenerated(path));
  if (pages.length === 0) throw new Unplayable(whyNoPage(files));

  const built = pages.filter(isBuilt);
  const builtPage = highest(built.filter(isIndex)) ?? (built.length === 1 ? built[0] : undefined);
  const index = highest(pages.filter((path) => isIndex(path) && !isBuilt(path)));
  const isAbove = index && builtPage && depth(index) < depth(builtPage);
  const page =
    (isAbove && !(await isSource(files, index)) ? index : undefined) ??
    builtPage ??
    index ??
    (pages.length === 1 ? pages[0] : undefined);
  if (page) return page;
  const some = pages.slice(0, 6).join(', ') + (pages.length > 6 ? ' and more' : '');
  throw new Unplayable(`It has several pages (${some}). Name the game's with --entry.`);
}
