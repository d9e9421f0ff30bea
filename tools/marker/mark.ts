// Marks one submission, from its files to its result.
import type { Chromium } from './browser/Chromium';
import { Site } from './browser/Site';
import { Tab } from './browser/Tab';
import { forEachItem, unsure } from './checklist';
import { adviceFrom } from './judge/advice';
import type { Evidence } from './judge/Evidence';
import { judge } from './judge/judge';
import { itemsWith, type Pictures, type Result } from './Result';
import { isMeasured } from './stretches';
import { Unplayable, type Files, type Submission } from './submission/Files';
import { openSubmission } from './submission/open';
import { findPage, hasBuildStep, NEEDS_BUILDING } from './submission/page';
import { ownSources } from './submission/sources';
import { runTrials } from './trials';

const MOST_RETURNS = 60;
const MOST_LISTED = 5;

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

/** Whether a page that drew nothing did so for want of a build or an install. */
function isUnbuilt(evidence: Evidence, site: Site, files: Files): boolean {
  if (evidence.drewSomething || evidence.stop) return false;
  const asked = [...site.served, ...site.missing];
  if (asked.some((path) => /\.(tsx?|jsx)$/i.test(path))) return true;
  if (evidence.missing.some((path) => path.includes('node_modules/'))) return true;
  const errors = evidence.all('error').map(({ message }) => message);
  if (
    errors.some((message) =>
      /resolve module specifier|\b(require|exports) is not defined/.test(message),
    )
  ) {
    return true;
  }
  const lacksScript = evidence.missing.some((path) => /\.m?js$/i.test(path));
  const ranNothing =
    errors.length === 0 &&
    !evidence.all('sights').some(({ shapes, words }) => shapes + words.length > 0);
  return (
    hasBuildStep(files) &&
    (lacksScript || (ranNothing && ![...site.served].some((path) => /\.m?js$/i.test(path))))
  );
}

function measuredReturns({ contacts }: Evidence): Result['returns'] {
  const rounded = contacts
    .filter(
      (contact) => isMeasured(contact) || (contact.outcome === 'flat' && !contact.paddleMoving),
    )
    .map(({ offset, angle }) => ({ offset: Number(offset.toFixed(2)), angle: Math.round(angle!) }));
  const distinct = new Map(rounded.map((each) => [`${each.offset} ${each.angle}`, each]));
  return [...distinct.values()].slice(0, MOST_RETURNS).sort((a, b) => a.offset - b.offset);
}

async function play(
  chromium: Chromium,
  files: Files,
  result: Result,
  wantsPictures: boolean,
): Promise<Omit<Marked, 'result'>> {
  if (!(await files.read(result.page!)))
    throw new Unplayable(`${result.page} is a link that leads out of the submission.`);
  const browser = await chromium.get();
  const site = new Site(files, result.page!);
  const tab = new Tab(site);
  try {
    await site.listen();
    await tab.open(browser);
    const evidence = await runTrials(tab, site.pageUrl, wantsPictures);
    const { blocked, gaveUp } = tab.network;
    const borrowed = new Map([...site.borrowed, ...tab.network.borrowed]);
    const stop = tab.stop ?? (gaveUp ? 'stall' : undefined);
    Object.assign(evidence, {
      stop,
      blocked,
      borrowed,
      missing: [...site.missing].sort(),
    });
    const some = <Item>(items: Iterable<Item>): Item[] => [...items].sort().slice(0, MOST_LISTED);
    result.sources = ownSources(files, site.served);
    result.notes = [
      ...some(borrowed).map(
        ([address, copy]) => `${address} was answered from the marker’s local copy of ${copy}.`,
      ),
      ...some(blocked.keys()).map((address) => `A request for ${address} was blocked.`),
    ];
    if (site.refusal) throw new Unplayable(site.refusal);
    if (isUnbuilt(evidence, site, files)) throw new Unplayable(NEEDS_BUILDING);
    result.items = judge(evidence);
    result.returns = measuredReturns(evidence);
    result.advice = [
      ...adviceFrom(evidence),
      ...some(site.missing).map((path) => `The page asks for ${path}, which is not there.`),
      ...some(site.miscased).map(
        (path) => `${path} differs in letter case from the file’s name, which breaks on Linux.`,
      ),
    ];
    return { pictures: tab.pictures, transient: stop === 'stall' || stop === 'crash' };
  } finally {
    await tab.close();
    site.close();
  }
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
  let files: Files | undefined;
  let played: Omit<Marked, 'result'> = { pictures: {} };
  try {
    files = await openSubmission(submission);
    result.sources = ownSources(files, []);
    result.page = await findPage(files, options.entry);
    played = await play(chromium, files, result, options.pictures);
  } catch (error) {
    const { message } = error as Error;
    const reason =
      error instanceof Unplayable
        ? message
        : `The marker could not play it (${message.split('\n')[0]}).`;
    result.items = forEachItem(() => unsure(reason));
    played.transient = !(error instanceof Unplayable);
  } finally {
    files?.close();
  }
  result.awaitingInstructor = itemsWith(result, 'unsure');
  return { result, ...played };
}
