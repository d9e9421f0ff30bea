// Marks one submission, from its files to its result.
import type { Chromium } from './browser/Chromium';
import type { Criteria } from './Checklist';
import { clipsFor, type Clips } from './clips';
import { disagreement, MOST_EQUAL_PAGES, playGame, type Play } from './other-pages';
import { playPage, type Played } from './play-page';
import {
  commonCause,
  fail,
  itemsWith,
  unsure,
  type Finding,
  type Pictures,
  type Result,
} from './Result';
import { HAND_IN_A_BUILD, Misspelt } from '../submission/build/Bundler';
import { Unplayable, type Files, type Submission } from '../submission/Files';
import { openSubmission } from '../submission/open';
import { isIndex, SeveralPages } from '../submission/page';
import { fromSource, readyPage, type ReadyPage } from '../submission/ready-page';
import { ownSources } from '../submission/sources';

export interface MarkOptions {
  entry?: string;
  pictures: boolean;
}

export interface Marked {
  result: Result;
  pictures: Pictures;
  /** A few seconds of play for each item that did not pass. */
  clips: Clips;
  /** The machine or the marker was the trouble, so another try may give another result. */
  transient?: boolean;
}

/** Whatever goes wrong with a submission becomes its result, so that the class can go on. */
export async function markSubmission(
  chromium: Chromium,
  submission: Submission,
  criteria: Criteria,
  options: MarkOptions,
): Promise<Marked> {
  const result: Result = {
    name: submission.name,
    page: null,
    items: {},
    awaitingInstructor: [],
    advice: [],
    notes: [],
    sources: [],
    details: criteria.checklist.details?.() ?? {},
  };
  const marked: Marked = { result, pictures: {}, clips: {} };
  const play: Play = async (game) =>
    playPage(await chromium.get(), game, criteria, options.pictures);
  let files: Files | undefined;
  try {
    files = await openSubmission(submission);
    result.sources = ownSources(files, []);
    const handedIn = await readyPage(files, options.entry).catch(onlyFewPages);
    // Any index.html is the project's one page, but a page of another name is one of several games.
    const isSeveral = handedIn instanceof SeveralPages;
    if (!isSeveral) result.page = handedIn.page;
    const { found, pictures, clips, transient, served } = await (isSeveral
      ? playEach(play, files, handedIn)
      : playBoth(play, handedIn, !!options.entry && !isIndex(handedIn.page)));
    Object.assign(result, found);
    Object.assign(marked, { pictures, clips, transient });
    result.sources = ownSources(files, served);
  } catch (error) {
    result.items = allAlike(criteria.items, error as Error);
    marked.transient = !(error instanceof Unplayable);
  } finally {
    files?.close();
  }
  result.awaitingInstructor = itemsWith(result, 'unsure');
  result.cause = commonCause(result);
  return marked;
}

function allAlike(ids: string[], error: Error): Result['items'] {
  return Object.fromEntries(ids.map((id) => [id, findingFor(error)]));
}

function findingFor(error: Error): Finding {
  if (error instanceof Misspelt) return fail(error.message);
  if (error instanceof Unplayable) return unsure(error.message);
  return unsure(`The marker could not play it (${error.message.split('\n')[0]}).`);
}

/** Whichever of its pages the student meant, an item on which they all agree is settled. */
async function playEach(play: Play, files: Files, several: SeveralPages): Promise<Played> {
  const all: Played[] = [];
  for (const page of several.pages) {
    const played = await readyPage(files, page)
      .then((game) => playBoth(play, game, true))
      .catch(onlyUnplayable);
    if (played instanceof Error) throw several;
    all.push(played);
  }
  const games = all.filter(({ isBlank }) => !isBlank);
  const [first] = games;
  if (!first) throw several;
  const { items, notes } = first.found;
  for (const [id, { verdict }] of Object.entries(items)) {
    // A page that showed no game may be one that the marker cannot see, and so may do better.
    const compared = verdict === 'fail' ? all : games;
    const other = compared.find(({ found }) => found.items[id]!.verdict !== verdict)?.found;
    if (other) items[id] = disagreement(id, first.found, other);
  }
  notes.unshift(`Each of its pages was played: ${several.pages.join(', ')}.`);
  return { ...first, transient: all.some(({ transient }) => transient) };
}

/** The marks are for the source. A build that was handed in with it can only put one in doubt. */
async function playBoth(play: Play, handedIn: ReadyPage, keepsPage: boolean): Promise<Played> {
  const source = await fromSource(handedIn, keepsPage).catch(onlyUnplayable);
  if (source && !(source instanceof Error)) {
    const played = await playGame(play, source);
    const fallsShort = Object.values(played.found.items).some(({ verdict }) => verdict !== 'pass');
    if (!fallsShort || played.transient) return played;
    // A build that is past a limit takes nothing from what the source has earned.
    const build = await play(handedIn).catch(onlyUnplayable);
    return build instanceof Error ? excused(played) : excused(doubted(played, build), build);
  }

  const build = excused(await playGame(play, handedIn));
  if (source instanceof Misspelt) {
    const items = allAlike(Object.keys(build.found.items), source);
    const found = { ...build.found, items, advice: [], notes: [] };
    return doubted({ ...build, found, pictures: {}, clips: {} }, build);
  }
  if (source) {
    const cause = source.message.replace(` ${HAND_IN_A_BUILD}`, '');
    build.found.notes.unshift(
      `The build was played, since its source cannot be built here. ${cause}`,
    );
  }
  return build;
}

/** The source's result, in which each item that only the build passes is left to a person. */
function doubted(source: Played, build: Played): Played {
  const { items, advice, notes } = source.found;
  const better = itemsWith(build.found, 'pass').filter((id) => items[id]!.verdict !== 'pass');
  for (const id of better) {
    items[id] = unsure(
      `The source and the build that was handed in disagree. From the source: ${items[id]!.reason} In the build, it passes: ${build.found.items[id]!.reason}`,
    );
    if (build.pictures[id]) source.pictures[id] ??= build.pictures[id];
  }
  notes.push(`The build that was handed in, ${build.found.page}, was played too.`);
  if (better.length > 0 && !source.doubt) {
    advice.unshift(
      'The build does better than the source, and it is the source that is marked. Hand in the source that the build was made from.',
    );
  }
  return { ...source, transient: build.transient };
}

/** Leaves to a person each fail that the marker's build may have caused, unless the student's own fails it too. */
function excused(played: Played, ownBuild?: Played): Played {
  const { doubt, found, pictures, clips } = played;
  // What such a page showed before it stopped may be a title, or a leftover.
  for (const id of doubt && !played.answers && !ownBuild ? itemsWith(found, 'pass') : [])
    found.items[id] = unsure(`${found.items[id]!.reason} ${doubt} Mark it by hand.`);
  for (const id of doubt ? itemsWith(found, 'fail') : []) {
    if (!ownBuild || ownBuild.doubt || ownBuild.found.items[id]!.verdict !== 'fail') {
      found.items[id] = unsure(`${found.items[id]!.reason} ${doubt} Mark it by hand.`);
      continue;
    }
    // The student's own build is then the evidence, and may fail for quite another reason.
    found.items[id] = fail(`In the build that was handed in: ${ownBuild.found.items[id]!.reason}`);
    pictures[id] = ownBuild.pictures[id];
    clips[id] = ownBuild.clips[id];
  }
  return ownBuild ? { ...played, clips: clipsFor(found.items, clips) } : played;
}

function onlyUnplayable(error: Error): Unplayable {
  if (error instanceof Unplayable) return error;
  throw error;
}

function onlyFewPages(error: Error): SeveralPages {
  if (error instanceof SeveralPages && error.pages.length <= MOST_EQUAL_PAGES) return error;
  throw error;
}
