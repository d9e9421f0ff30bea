// Marks one submission, from its files to its result.
import type { Chromium } from './browser/Chromium';
import type { Criteria } from './Checklist';
import type { Clips } from './clips';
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
import { Misspelt } from '../submission/build/Bundler';
import { Unplayable, type Files, type Submission } from '../submission/Files';
import { openSubmission } from '../submission/open';
import { readyPage, rebuilt, type ReadyPage } from '../submission/ready-page';
import { ownSources } from '../submission/sources';

/** How many more pages are played when the likeliest one shows no game. */
const MOST_OTHER_PAGES = 2;

type Play = (game: ReadyPage, pictures?: boolean) => Promise<Played>;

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
  const play: Play = async (game, pictures = options.pictures) =>
    playPage(await chromium.get(), game, criteria, pictures);
  let files: Files | undefined;
  try {
    files = await openSubmission(submission);
    result.sources = ownSources(files, []);
    const { found, pictures, clips, transient, served } = await playGame(
      play,
      files,
      options,
      result,
    );
    Object.assign(result, found);
    Object.assign(marked, { pictures, clips, transient });
    result.sources = ownSources(files, served);
    result.advice.unshift(...(await adviceOnOldBuild(play, files, served, result)));
  } catch (error) {
    result.items = Object.fromEntries(criteria.items.map((id) => [id, findingFor(error as Error)]));
    marked.transient = !(error instanceof Unplayable);
  } finally {
    files?.close();
  }
  result.awaitingInstructor = itemsWith(result, 'unsure');
  result.cause = commonCause(result);
  return marked;
}

function findingFor(error: Error): Finding {
  if (error instanceof Misspelt) return fail(error.message);
  if (error instanceof Unplayable) return unsure(error.message);
  return unsure(`The marker could not play it (${error.message.split('\n')[0]}).`);
}

/** Plays the likeliest page, or another one if only that other shows a game. */
async function playGame(
  play: Play,
  files: Files,
  { entry }: MarkOptions,
  result: Result,
): Promise<Played> {
  const game = await readyPage(files, entry);
  result.page = game.page;
  const first = await play(game);
  if (!first.isBlank || first.transient) return first;
  for (const page of game.otherPages.slice(0, MOST_OTHER_PAGES)) {
    const other = await readyPage(files, page)
      .then((each) => play(each))
      .catch(() => undefined);
    if (!other?.answers) continue;
    other.found.notes.unshift(`${game.page} showed no game, so ${page} was played.`);
    return other;
  }
  return first;
}

/** The marks are for what was handed in. Dates do not survive git, so the source is built and tried. */
async function adviceOnOldBuild(
  play: Play,
  files: Files,
  served: Set<string>,
  result: Result,
): Promise<string[]> {
  const passed = itemsWith(result, 'pass').length;
  const game = passed < Object.keys(result.items).length && (await rebuilt(files, served));
  if (!game) return [];
  const afresh = await play(game, false).catch(() => undefined);
  const better = afresh ? itemsWith(afresh.found, 'pass').length : 0;
  if (better <= passed) return [];
  return [
    `The build that was played seems to be older than its source. Built afresh, ${game.builtFrom.at(-1)} passes ${better} items and not ${passed}. Build it again before you hand it in.`,
  ];
}
