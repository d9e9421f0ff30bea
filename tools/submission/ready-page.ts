// From a submission's files to what a site serves.
import { posix } from 'node:path';
import { buildPage } from './build/page';
import type { Files } from './Files';
import { findPages, NoPage } from './page';
import { isBuilt, Project } from './Project';
import { isTypeScript } from './scripts';
import { inMemory, layered, without } from './views';

export interface ReadyPage {
  files: Files;
  page: string;
  /** The source files that the marker built it from, if it had to. */
  builtFrom: string[];
  /** Every file that went into that build. */
  builtIn: string[];
  /** Other pages that may be the game, if this one shows none. */
  otherPages: string[];
  /** The files that it was made from. */
  handedIn: Files;
}

/** The page to play, built if it has to be. `entry` names it, if there is such a page. */
export async function readyPage(files: Files, entry?: string): Promise<ReadyPage> {
  try {
    const [page, ...otherPages] = await findPages(files, entry);
    return { ...(await buildPage(files, page)), page, otherPages, handedIn: files };
  } catch (error) {
    const page = error instanceof NoPage && (await placeForPage(files));
    if (!page) throw error;
    // Some bundlers write the page themselves, and it is then as bare as this one.
    const bare = inMemory(new Map([[page, Buffer.from('<!doctype html><body></body>')]]));
    return {
      ...(await buildPage(layered([bare, files]), page)),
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

/** Where a project with sources and no page would have one. */
async function placeForPage(files: Files): Promise<string | undefined> {
  const manifests = files.paths.filter((path) => posix.basename(path) === 'package.json');
  const [manifest = 'package.json'] = manifests.sort((a, b) => a.length - b.length);
  const page = posix.join(posix.dirname(manifest), 'index.html');
  return (await (await Project.around(files, page)).entry()) && page;
}

/** The game built afresh, if some of the files that were `served` came from the student's own build. */
export async function rebuilt(files: Files, served: Set<string>): Promise<ReadyPage | undefined> {
  const twins = new Set(files.paths.filter(isTypeScript).map((path) => path.replace(/ts$/, 'js')));
  const isOutput = (path: string): boolean =>
    isBuilt(path) || twins.has(path) || /(^|\/)bundle(\.min)?\.js$/.test(path);
  if (![...served].some(isOutput)) return undefined;
  // The source may not build under our settings, and then there is nothing to compare.
  const game = await readyPage(without(files, isOutput)).catch(() => undefined);
  return game?.builtFrom.length ? game : undefined;
}
