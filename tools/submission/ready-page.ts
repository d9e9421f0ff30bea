// From a submission's files to what a site serves.
import { posix } from 'node:path';
import { BORROWED } from './build/jobs';
import { buildPage, type Built } from './build/page';
import type { Files } from './Files';
import { findPages, holdsGame, isPage, MOST_READ, NoPage } from './page';
import { Project } from './Project';
import { readScripts, textOf, type Script } from './scripts';
import { isBuilt, isLibrary } from './sources';
import { isTypeScript } from './syntax';
import { inMemory, layered, without } from './views';

const SERVER_PAGE = /\.(php|ejs|hbs|jsp|erb|cshtml)$/i;

export interface ReadyPage extends Built {
  page: string;
  /** Other pages that may be the game, if this one shows none. */
  otherPages: string[];
  /** The files that it was made from. */
  handedIn: Files;
}

/** The page to play, built if it has to be. `entry` names it, if there is such a page. */
export async function readyPage(files: Files, entry?: string): Promise<ReadyPage> {
  try {
    const [page, ...otherPages] = await findPages(files, entry);
    const built = await buildPage(files, page);
    built.standsInFor ??= await pageForServer(files);
    return { ...built, page, otherPages, handedIn: files };
  } catch (error) {
    const page = error instanceof NoPage && (await placeForPage(files));
    if (!page) throw error;
    // Some bundlers write the page themselves, and it is then as bare as this one.
    const bare = inMemory(new Map([[page, Buffer.from('<!doctype html><body></body>')]]));
    return {
      ...(await buildPage(layered([bare, files]), page)),
      standsInFor: 'the game’s own page, which was not handed in',
      page,
      otherPages: [],
      handedIn: files,
    };
  }
}

/** The same page with text in place of some files, which reaches it through its build too. */
export async function withStandIns(game: ReadyPage, standIns: Map<string, string>): Promise<Files> {
  if (standIns.size === 0) return game.files;
  const texts = inMemory(new Map([...standIns].map(([path, text]) => [path, Buffer.from(text)])));
  const isBuiltIn = [...standIns.keys()].some((path) => game.builtIn.includes(path));
  if (!isBuiltIn) return layered([texts, game.files]);
  return (await readyPage(layered([texts, game.handedIn]), game.page)).files;
}

/** The game's true page may be one that only a server can make, and the HTML beside it a leftover. */
async function pageForServer(files: Files): Promise<string | undefined> {
  for (const path of files.paths.filter((each) => SERVER_PAGE.test(each)).slice(0, MOST_READ)) {
    // One that is past a limit is no page that the marker could have played.
    const text = await textOf(files, path).catch(() => '');
    if (text.includes('<canvas')) return `${path}, which needs a server`;
  }
  return undefined;
}

/** Where a project with sources and no page would have one. */
async function placeForPage(files: Files): Promise<string | undefined> {
  const manifests = files.paths.filter((path) => posix.basename(path) === 'package.json');
  const [manifest = 'package.json'] = manifests.sort((a, b) => a.length - b.length);
  const page = posix.join(posix.dirname(manifest), 'index.html');
  return (await (await Project.around(files, page)).entry(true)) && page;
}

/** What bundlers leave in a script. `_setupDone` is p5's, which only a bundler puts in a student's own. */
const BUNDLED = /_setupDone|__webpack_|webpackChunk|parcelRequire|modulepreload|\b__commonJS\b/;

/**
 * The same game from its source, if `game` plays a build that was handed in with it. It throws if
 * the source cannot be built. With `keepsPage`, only the page's scripts are made afresh.
 */
export async function fromSource(
  game: ReadyPage,
  keepsPage = false,
): Promise<ReadyPage | undefined> {
  const { handedIn: files, page } = game;
  const scripts = await readScripts(files, page, await textOf(files, page));
  const outputs = new Set<string>();
  for (const script of scripts) {
    if (await isOutput(script, game)) outputs.add(script.path ?? page);
  }
  if (outputs.size === 0 && !isBuilt(page)) return undefined;

  // A page in the build's folder is a copy of another, unless the student has no other.
  const isStale = (path: string): boolean => outputs.has(path) || (isPage(path) && isBuilt(path));
  const rest = without(files, isStale);
  let plain: ReadyPage | undefined;
  if (!keepsPage && (await holdsGame(rest))) {
    const source = await readyPage(rest, isStale(page) ? undefined : page);
    const own = await readScripts(rest, source.page, await textOf(rest, source.page));
    const runsAsItIs = own.some(({ draws }) => draws) && !own.some(({ isMissing }) => isMissing);
    // A page of another name may be a scratch page, so the build's own sources come before it.
    const isTwin = posix.basename(source.page) === posix.basename(page);
    if (source.builtFrom.length > 0 || (runsAsItIs && isTwin)) return source;
    if (runsAsItIs) plain = source;
  }
  if (outputs.size === 0 || (keepsPage && outputs.has(page))) return plain;
  const source = await readyPage(
    without(files, (path) => outputs.has(path)),
    page,
  ).catch((error) => {
    if (!(error instanceof NoPage)) throw error;
  });
  return source?.builtFrom.length ? source : plain;
}

/** Whether a build wrote a script: by where it lies, by what it holds, or by its twin in TypeScript. */
async function isOutput({ path, code }: Script, { handedIn, page }: ReadyPage): Promise<boolean> {
  if (!path) return BUNDLED.test(code);
  if (isTypeScript(path) || BORROWED.test(path)) return false;
  if (isBuilt(path) || /(^|[/.-])bundle\b[^/]*$/.test(path)) return true;
  const twin = await (await Project.around(handedIn, page)).sourceOf(path);
  return isTypeScript(twin ?? '') || (!isLibrary(path) && BUNDLED.test(code));
}
