// Marks one submission, from its files to its result.
import type { Chromium } from './browser/Chromium';
import {
  fail,
  forEachItem,
  ITEM_IDS,
  unsure,
  type Finding,
} from '../assignments/breaker/checklist';
import { play, type Played } from './play-page';
import { itemsWith, type Pictures, type Result } from './Result';
import { Misspelt } from '../submission/build/Bundler';
import { Unplayable, type Files, type Submission } from '../submission/Files';
import { openSubmission } from '../submission/open';
import { readyPage, rebuilt } from '../submission/ready-page';
import { ownSources } from '../submission/sources';

/** How many more pages are played when the likeliest one shows no game. */
const MOST_OTHER_PAGES = 2;

export interface MarkOptions {
  entry?: string;
  pictures: boolean;
}

export interface Marked {
  result: Result;
  pictures: Pictures;
  /** The machine or the marker was the trouble, so another try may give another result. */
  transient?: boolean;
}

/** Whatever goes wrong with a submission becomes its result, so that the class can go on. */
export async function mark(
  chromium: Chromium,
  submission: Submission,
  options: MarkOptions,
): Promise<Marked> {
  const result: Result = {
    name: submission.name,
    page: null,
    items: forEachItem(() => unsure('')),
    awaitingInstructor: [],
    advice: [],
    notes: [],
    sources: [],
    returns: [],
  };
  const marked: Marked = { result, pictures: {} };
  let files: Files | undefined;
  try {
    files = await openSubmission(submission);
    result.sources = ownSources(files, []);
    const { found, pictures, transient, served } = await playGame(chromium, files, options, result);
    Object.assign(result, found);
    Object.assign(marked, { pictures, transient });
    result.sources = ownSources(files, served);
    result.advice.unshift(...(await adviceOnOldBuild(chromium, files, served, result)));
  } catch (error) {
    result.items = forEachItem(() => findingFor(error as Error));
    marked.transient = !(error instanceof Unplayable);
  } finally {
    files?.close();
  }
  result.awaitingInstructor = itemsWith(result, 'unsure');
  result.cause = commonCause(result);
  return marked;
}

/** A game may get as far as its black window, say, before one thing stops all the rest. */
function commonCause({ items }: Result): string | undefined {
  const stopped = Object.values(items).filter(({ verdict }) => verdict !== 'pass');
  const [cause, ...others] = new Set(stopped.map(({ reason }) => reason));
  return others.length === 0 && stopped.length > ITEM_IDS.length / 2 ? cause : undefined;
}

function findingFor(error: Error): Finding {
  if (error instanceof Misspelt) return fail(error.message);
  if (error instanceof Unplayable) return unsure(error.message);
  return unsure(`The marker could not play it (${error.message.split('\n')[0]}).`);
}

/** Plays the likeliest page, or another one if only that other shows a game. */
async function playGame(
  chromium: Chromium,
  files: Files,
  { entry, pictures }: MarkOptions,
  result: Result,
): Promise<Played> {
  const game = await readyPage(files, entry);
  result.page = game.page;
  const first = await play(await chromium.get(), game, pictures);
  if (!first.isBlank || first.transient) return first;
  for (const page of game.otherPages.slice(0, MOST_OTHER_PAGES)) {
    const other = await readyPage(files, page)
      .then(async (each) => play(await chromium.get(), each, pictures))
      .catch(() => undefined);
    if (other?.found.items.paddle.verdict !== 'pass') continue;
    other.found.notes.unshift(`${game.page} showed no game, so ${page} was played.`);
    return other;
  }
  return first;
}

/** The marks are for what was handed in. Dates do not survive git, so the source is built and tried. */
async function adviceOnOldBuild(
  chromium: Chromium,
  files: Files,
  served: Set<string>,
  result: Result,
): Promise<string[]> {
  const passed = itemsWith(result, 'pass').length;
  const game = passed < ITEM_IDS.length && (await rebuilt(files, served));
  if (!game) return [];
  const afresh = await play(await chromium.get(), game, false).catch(() => undefined);
  const better = afresh ? itemsWith(afresh.found, 'pass').length : 0;
  if (better <= passed) return [];
  return [
    `The build that was played seems to be older than its source. Built afresh, ${game.builtFrom.at(-1)} passes ${better} items and not ${passed}. Build it again before you hand it in.`,
  ];
}
