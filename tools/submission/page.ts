// Finds the page to play.
import { posix } from 'node:path';
import { Unplayable, type Files } from './Files';
import { Project } from './Project';
import { readScripts, textOf } from './scripts';
import { isBuilt } from './sources';
import { tagsOf } from './syntax';

export const isPage = (path: string): boolean => /\.html?$/i.test(path);
export const isIndex = (path: string): boolean => /(^|\/)index\.html?$/i.test(path);
const depth = (path: string): number => path.split('/').length;

/** Where tools put the pages that they write, such as a report of test coverage, and how they sign them. */
const TOOLS_FOLDER = /(^|\/)(coverage|lcov-report|reports|javadoc|apidocs|jacoco\w*)\//i;
const TOOLS_SIGNATURE =
  /(generated|created) (by|using|with)\s+(<a [^>]{0,200}>\s*)?(istanbul|jacoco|javadoc|jsdoc|typedoc|gradle|doxygen)/i;
/** A library's download brings pages of its own. p5's `empty-example` is not among these, since students work in it. */
const isSample = (path: string): boolean => /(^|\/)examples\//i.test(path);
/** A generated site may have thousands of pages. Only the most likely are read. */
export const MOST_READ = 100;
const MOST_NAMED = 6;

const NEEDS_BUILDING =
  'It needs building in a way that the marker does not know, and the marker runs no install or build script. Build it, and hand in the result too (dist/, say).';

export class NoPage extends Unplayable {}

/** No one page is likelier than the others to be the game. */
export class SeveralPages extends Unplayable {
  constructor(readonly pages: string[]) {
    const some =
      pages.slice(0, MOST_NAMED).join(', ') + (pages.length > MOST_NAMED ? ' and more' : '');
    super(`It has several pages (${some}). Name the game's with --entry.`);
  }
}

interface Page {
  path: string;
  /** It or its scripts have to do with a canvas, or a build would put a game in it. */
  draws: boolean;
  hasCanvas?: boolean;
  /** It may be a game of elements. */
  moves?: boolean;
  /** Its scripts are TypeScript, or missing, or yet to be put in. */
  isSource: boolean;
  isGenerated: boolean;
  /** The scripts that it names, and the source whose build it seems to wait for. */
  loads: string[];
  awaits?: string;
}

const UNREAD = { draws: false, isSource: false, isGenerated: false, loads: [] };

async function readPage(files: Files, path: string): Promise<Page> {
  const html = await textOf(files, path);
  const isSigned = TOOLS_SIGNATURE.test(html);
  const scripts = await readScripts(files, path, html);
  const lacksFile = scripts.some(({ isMissing }) => isMissing);
  const lacksScript = scripts.length === 0 || lacksFile;
  const isSource = lacksScript || scripts.some(({ needsBuilding }) => needsBuilding);
  const hasCanvas = tagsOf(html).some(({ name }) => name === 'canvas');
  const draws = hasCanvas || scripts.some((script) => script.draws || script.needsBuilding);
  const awaits = lacksScript
    ? await entryFor(await Project.around(files, path), lacksFile)
    : undefined;
  const isGenerated = isSigned || (TOOLS_FOLDER.test(path) && !draws && !awaits);
  const moves = scripts.some((script) => script.moves);
  const loads = scripts.flatMap((script) => script.path ?? []);
  return { path, isSource, isGenerated, draws, hasCanvas, moves, awaits, loads };
}

/** The project's entry, if its page lies where a build would look for one to put its script in. */
async function entryFor(project: Project, lacksFile: boolean): Promise<string | undefined> {
  const entry = await project.entry(lacksFile);
  const { root, page } = project;
  const usual = ['.', 'public', 'dist'].map((folder) => posix.join(root, folder));
  return entry && [posix.dirname(entry), ...usual].includes(posix.dirname(page))
    ? entry
    : undefined;
}

async function readPages(files: Files): Promise<Page[]> {
  const rank = (path: string): number =>
    (TOOLS_FOLDER.test(path) ? 1000 : 0) + (isIndex(path) ? 0 : 100) + depth(path);
  const paths = files.paths.filter(isPage).sort();
  const pages: Page[] = [];
  for (const path of paths.sort((a, b) => rank(a) - rank(b)).slice(0, MOST_READ)) {
    // One page that is past a limit must not hide the others. If it is played, the limit is named.
    pages.push(await readPage(files, path).catch(() => ({ path, ...UNREAD })));
  }
  // A page with no script is only a menu, if another page loads the game.
  const loaded = new Set(pages.flatMap(({ loads }) => loads));
  for (const page of pages) page.draws ||= !!page.awaits && !loaded.has(page.awaits);
  return pages.filter(({ isGenerated }) => !isGenerated);
}

export async function holdsGame(files: Files): Promise<boolean> {
  return (await readPages(files)).some(({ draws }) => draws);
}

/** The one that lies highest, unless several do. */
function highest(paths: string[]): string | undefined {
  const top = paths.reduce((least, path) => Math.min(least, depth(path)), Infinity);
  const found = paths.filter((path) => depth(path) === top);
  return found.length === 1 ? found[0] : undefined;
}

function named(pages: string[], entry: string): string | undefined {
  const wanted = posix.normalize(entry.replaceAll('\\', '/')).normalize();
  const ends = (path: string): boolean =>
    `/${path}`.toLowerCase().endsWith(`/${wanted.toLowerCase()}`);
  return pages.includes(wanted) ? wanted : highest(pages.filter(ends));
}

/** The topmost index.html, unless it is only the source of a built page. Else the only page. */
function likeliest(pages: Page[]): string | undefined {
  const paths = pages.map(({ path }) => path);
  const only = (some: string[]): string | undefined => (some.length === 1 ? some[0] : undefined);
  const built = paths.filter(isBuilt);
  const builtPage = highest(built.filter(isIndex)) ?? only(built);
  const index = highest(paths.filter((path) => isIndex(path) && !isBuilt(path)));
  const runsAsItIs = pages.some(({ path, isSource }) => path === index && !isSource);
  if (index && builtPage && runsAsItIs && depth(index) < depth(builtPage)) return index;
  return builtPage ?? index ?? only(paths);
}

function whyNoPage({ paths }: Files): string {
  const has = (pattern: RegExp): boolean => paths.some((path) => pattern.test(path));
  if (has(/(^|\/)(package|tsconfig)\.json$|(?<!\.d)\.tsx?$/i)) return NEEDS_BUILDING;
  if (has(/\.(java|pde|jar|gradle|gradle\.kts)$/i)) {
    return 'It is a Java or Processing project, and the marker plays only pages. Mark it by hand.';
  }
  const archive = paths.find((path) => /\.(zip|7z|rar|xz|bz2|zst)$/i.test(path));
  return `It holds no HTML page to open${archive ? `. Unpack ${archive}, which is inside it` : ''}.`;
}

/** The pages that may be the game, the likeliest first. `entry` settles it, if there is such a page. */
export async function findPages(files: Files, entry?: string): Promise<[string, ...string[]]> {
  const wanted = entry && named(files.paths.filter(isPage), entry);
  if (wanted) return [wanted];
  const pages = await readPages(files);
  if (pages.length === 0) throw new NoPage(whyNoPage(files));

  const drawing = pages.filter(({ draws }) => draws);
  const moving = pages.filter(({ moves }) => moves);
  const front = likeliest(pages);
  // What a build has minified may not show that it draws.
  const isOutput = /(^|\/)(dist|build)\/[^/]*$/i.test(front ?? '');
  // Every page of a site may load the game's script, while only one has its canvas.
  const framed = pages.filter(({ hasCanvas }) => hasCanvas);
  const own = drawing.filter(({ path }) => !isSample(path));
  const first = isOutput
    ? front
    : (likeliest(own) ?? likeliest(drawing) ?? likeliest(framed) ?? likeliest(moving) ?? front);
  if (first) {
    const others = new Set([
      ...[...own, ...drawing, ...moving].map(({ path }) => path),
      front ?? first,
    ]);
    return [first, ...[...others].filter((path) => path !== first)];
  }
  const games = [drawing, moving].find((some) => some.length > 0) ?? pages;
  throw new SeveralPages(games.map(({ path }) => path));
}

export async function findPage(files: Files, entry?: string): Promise<string> {
  return (await findPages(files, entry))[0];
}
