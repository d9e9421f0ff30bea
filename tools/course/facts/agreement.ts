// Whether a grade sheet and the store speak of the same hand-in.
import type { SystemId } from '../store/records';
import type { Work } from './order';
import type { Questions } from './Questions';
import type { Mention, Status } from './statuses';
import { DAY, describeTime, hasZone, MINUTE, msOf, WIDEST_OFFSET } from './times';

/** Some programs date every file of a zip 1980. A download this long before a hand-in has no real time. */
const LONGEST_WAIT = 365 * DAY;
const COUNT_IT = { count: 'Export the grade of the work that was marked' };

/** The sheet's row for a student, what earlier sheets said of them, and their work with the latest first. */
export interface Comparison {
  system: SystemId;
  status: Status;
  mentions: Mention[];
  works: [Work, ...Work[]];
}

/** The last time at which the system is known to have had this work. */
function lastSeen({ records }: Work, handedInAt: string): string {
  const times = records.map(({ downloadedAt, savedAt, receivedAt }) => {
    const time = downloadedAt ?? savedAt;
    return time && msOf(handedInAt) - msOf(time) < LONGEST_WAIT ? time : receivedAt;
  });
  return times.sort((a, b) => msOf(a) - msOf(b)).at(-1)!;
}

/** Whether a hand-in came after a download that had other work of this student. */
function isAfterOthers(time: string, [, ...others]: Work[]): boolean {
  return others.every(({ downloadedAt }) => msOf(time) > msOf(downloadedAt) + WIDEST_OFFSET);
}

function checkHandedIn(
  { system, status, works: [{ attempt }] }: Comparison,
  questions: Questions,
): void {
  if (status.isHandedIn) return;
  const isElsewhere = attempt.inClass && attempt.system !== system;
  const question = isElsewhere
    ? {
        about: `elsewhere:${system}`,
        reason: 'The grade sheet says that work which was collected elsewhere was not handed in.',
      }
    : {
        about: `draft:${attempt.key}:${attempt.hash}`,
        reason: `The grade sheet says "${status.row.status}", but the store has work.`,
      };
  questions.ask({ ...question, isForClass: isElsewhere }, COUNT_IT);
}

/** Holds a student whose sheet shows a hand-in that the store does not have yet. */
function checkNoLater(comparison: Comparison, time: string, questions: Questions): void {
  const { system, mentions, works } = comparison;
  const [work] = works;
  const { key, hash, handedInAt } = work.attempt;
  const hasOwnTime = work.attempt.system === system && handedInAt !== undefined;
  const seenAt = hasOwnTime ? handedInAt : lastSeen(work, time);
  const after = msOf(time) - msOf(seenAt);
  // The sheet gave another time while this work was already the student's latest.
  const hasMoved = mentions.some(({ rosterId, rows }) =>
    rows.some(
      ({ handedInAt: before }) =>
        before !== undefined &&
        before !== time &&
        !(msOf(before) > msOf(time)) &&
        rosterId > work.records[0]!.id &&
        !works.slice(1).some(({ downloadedAt }) => msOf(before) <= msOf(downloadedAt)),
    ),
  );
  if (hasOwnTime ? after > MINUTE : hasMoved || after > WIDEST_OFFSET) {
    const reason = `The grade sheet shows a hand-in at ${describeTime(time)}, which is later than the work that was marked. Download the class again, and mark it.`;
    questions.ask({ about: `later:${key}:${hash}:${time}`, reason }, COUNT_IT);
  } else if (after > MINUTE && !hasZone(seenAt)) {
    const reason = `The download is dated ${describeTime(seenAt)}, and the grade sheet shows hand-ins in the hours after that. Download the class again, unless the two clocks are only in different zones.`;
    questions.ask({ about: `clock:${seenAt}`, reason, isForClass: true }, COUNT_IT);
  }
}

export function checkAgreement(comparison: Comparison, questions: Questions): void {
  checkHandedIn(comparison, questions);
  const time = comparison.status.row.handedInAt;
  if (time) checkNoLater(comparison, time, questions);
}

/** Holds a student whose sheet may give the lateness of an attempt that they have since replaced. */
export function checkNoEarlier(comparison: Comparison, questions: Questions): void {
  const { system, status, mentions, works } = comparison;
  const { key, hash, handedInAt, inClass } = works[0].attempt;
  const time = status.row.handedInAt;
  const downloaded = works.filter(({ attempt }) => attempt.system === system);
  if (!inClass || downloaded[0] !== works[0]) return;
  // A new time has appeared since a sheet that was given with the earlier work in the store.
  const isNewTime = mentions.some(
    ({ rosterId, rows: [row] }) =>
      rosterId < works[0].records[0]!.id &&
      downloaded.slice(1).every(({ records }) => records[0]!.id < rosterId) &&
      msOf(row!.handedInAt) < msOf(time),
  );
  const isCurrent = handedInAt
    ? !(msOf(time) < msOf(handedInAt) - MINUTE)
    : isNewTime || isAfterOthers(time ?? '', downloaded);
  if (isCurrent) return;
  questions.ask(
    {
      about: `earlier:${key}:${hash}:${time}:${status.lateBy}`,
      reason: `This student has handed in again, and the grade sheet's "${status.row.status}" may be about their earlier attempt. Give the newest sheet.`,
      line: 'late',
    },
    { current: 'The sheet is about the work that was marked' },
  );
}
