// Which of a student's attempts is their latest. The order in which they were marked says nothing.
import { groupBy } from '../../common/lists';
import type { MarkedAttempt } from '../store/records';
import type { Questions } from './Questions';
import { describeTime, hasZone, HOUR, msOf, WIDEST_OFFSET } from './times';

/** One set of files, with a record for each time that it was marked or met in a download. */
export interface Work {
  /** Oldest first. */
  records: MarkedAttempt[];
  /** The record of its last hand-in. */
  attempt: MarkedAttempt;
  /** The time of the newest download that had it. */
  downloadedAt?: string;
}

const compare = (a = '', b = ''): number => (a < b ? -1 : a > b ? 1 : 0);

/** 0 unless both times are known, on the same kind of clock, and more than `slack` apart. */
function compareTimes(a?: string, b?: string, slack = 0): number {
  const gap = msOf(a) - msOf(b);
  return hasZone(a) === hasZone(b) && Math.abs(gap) > slack ? Math.sign(gap) : 0;
}

/** By what the course system says of the hand-ins themselves. */
function compareHandIns(a: MarkedAttempt, b: MarkedAttempt): number {
  return Math.sign(a.uploadId! - b.uploadId!) || compareTimes(a.handedInAt, b.handedInAt);
}

function workOf(unsorted: MarkedAttempt[]): Work {
  const records = unsorted.toSorted((a, b) => compare(a.id, b.id));
  return {
    records,
    attempt: records.toSorted(compareHandIns).at(-1)!,
    downloadedAt: records
      .flatMap(({ downloadedAt }) => downloadedAt ?? [])
      .sort((a, b) => msOf(a) - msOf(b))
      .at(-1),
  };
}

const lastWord = (work: Work, other: Work): MarkedAttempt | undefined =>
  work.records.findLast(({ overrules }) => overrules?.includes(other.attempt.hash));

function compareDownloads(a: Work, b: Work): number {
  const isMadeAfter = (work: Work, other: Work): boolean =>
    !other.downloadedAt &&
    msOf(work.downloadedAt) >
      msOf(other.attempt.savedAt ?? other.attempt.receivedAt) + WIDEST_OFFSET;
  // A zip's clock may go back an hour in autumn.
  return (
    compareTimes(a.downloadedAt, b.downloadedAt, HOUR) || +isMadeAfter(a, b) - +isMadeAfter(b, a)
  );
}

/** True only if something shows that `a` came first, and nothing shows the opposite. */
function isBefore(a: Work, b: Work, key: string): boolean {
  // A row from before there was a store has no hash, and may have another key.
  const [isOldA, isOldB] = [a, b].map(({ attempt }) => attempt.key !== key || attempt.hash === '');
  if (isOldA !== isOldB) return isOldA!;
  const [wordOfA, wordOfB] = [lastWord(a, b), lastWord(b, a)];
  const overruling = compare(wordOfA?.id, wordOfB?.id);
  // A submission that was named by itself is a person's own choice.
  if ((overruling > 0 ? wordOfA : wordOfB)?.inClass === false) return overruling < 0;
  const handIns = compareHandIns(a.attempt, b.attempt);
  const isTimed = a.attempt.handedInAt && b.attempt.handedInAt;
  const signs = isTimed ? [handIns] : [handIns, compareDownloads(a, b), overruling];
  // Attempts of a store of version 1 keep their ranks, unless the course system shows them wrong.
  const [oldA, oldB] = [a, b].map(({ records }) => records.findLast(({ ranksFrom }) => ranksFrom));
  if (oldA && oldB && !(oldA.inClass && oldB.inClass && signs.some(Boolean))) {
    return (compare(oldA.ranksFrom, oldB.ranksFrom) || compare(oldA.id, oldB.id)) < 0;
  }
  return signs.includes(-1) && !signs.includes(1);
}

function describeWork({ records: [first], attempt: { origin, handedInAt } }: Work): string {
  const handedIn = handedInAt ? `handed in at ${describeTime(handedInAt)}, ` : '';
  return `The one from ${origin}, ${handedIn}first marked at ${describeTime(first!.receivedAt.slice(0, 16))} UTC`;
}

/** The work that counts, and then the rest. While a person has yet to choose, the last to arrive stands in. */
export function latestFirst(
  key: string,
  attempts: MarkedAttempt[],
  questions: Questions,
): [Work, ...Work[]] {
  const all = groupBy(attempts, ({ hash }) => hash)
    .map(workOf)
    .sort((a, b) => compare(a.records[0]!.id, b.records[0]!.id));
  const unbeaten = all.filter((a) => !all.some((b) => a !== b && isBefore(a, b, key)));
  const rivals = unbeaten.length > 0 ? unbeaten : all;
  let latest = rivals.at(-1)!;
  if (rivals.length > 1) {
    const hashes = rivals.map(({ attempt }) => attempt.hash).sort();
    const answer = questions.ask(
      {
        about: `order:${latest.attempt.group.toSorted()[0]}:${hashes.join()}`,
        reason: `The store has ${rivals.length} attempts of this student, and nothing shows which is the latest. Choose the one that counts.`,
      },
      Object.fromEntries(rivals.map((work) => [work.attempt.hash, describeWork(work)])),
    );
    latest = rivals.find(({ attempt }) => attempt.hash === answer) ?? latest;
  }
  return [latest, ...all.filter((work) => work !== latest)];
}
