// Whether a grade sheet and the store speak of the same hand-in.
import type { SystemId } from '../store/records';
import type { Work } from './order';
import type { Questions } from './Questions';
import type { Mention, Status } from './statuses';
import { DAY, describeTime, hasZone, HOUR, MINUTE, msOf, WIDEST_OFFSET } from './times';

/** Some programs give every file of a zip one fixed date, at midnight or years ago. */
const isRealTime = (time: string, handedInAt: string): boolean =>
  !time.endsWith('T00:00:00') && msOf(handedInAt) - msOf(time) < 365 * DAY;
const COUNT_IT = { count: 'Export the grade of the work that was marked' };

/** The sheet's row for a student, what earlier sheets said of them, and their work with the latest first. */
export interface Comparison {
  system: SystemId;
  status: Status;
  mentions: Mention[];
  works: [Work, ...Work[]];
}

/** The ids of records sort by the time at which they were written. */
const arrivalOf = ({ records }: Work): string => records[0]!.id;

/** The last time at which the system is known to have had this work. */
function lastSeen({ records }: Work, handedInAt: string): string {
  const times = records.map(({ downloadedAt, savedAt, receivedAt }) => {
    const time = downloadedAt ?? savedAt;
    return time && isRealTime(time, handedInAt) ? time : receivedAt;
  });
  return times.sort((a, b) => msOf(a) - msOf(b)).at(-1)!;
}

/** Whether the work has files that are newer than the hand-in which the sheet shows. */
function isWrittenAfter(time: string | undefined, work: Work): boolean {
  const { writtenAt } = work.attempt;
  if (!time || !writtenAt) return false;
  // Files that were packed along with the download have its time, and not their own.
  const isRepacked = Math.abs(msOf(lastSeen(work, time)) - msOf(writtenAt)) < HOUR;
  return !isRepacked && msOf(writtenAt) > msOf(time) + WIDEST_OFFSET;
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

/** Whether the sheets' time has moved on since this work was the student's latest. */
function hasMovedOn(time: string, { mentions, works: [work, ...others] }: Comparison): boolean {
  // A download from before that time and one from after it had the same files.
  const [before, after] = [work.records[0]!.downloadedAt, work.downloadedAt];
  if (msOf(before) < msOf(time) && msOf(time) < msOf(after)) return false;
  // A time from before other work was downloaded, or this work was written, was not this work's.
  const first = mentions
    .filter(({ rosterId, lacksWork }) => rosterId > arrivalOf(work) && !lacksWork)
    .flatMap(({ rows }) => (rows.length === 1 && rows[0]!.handedInAt) || [])
    .filter((each) => !isWrittenAfter(each, work))
    .find((each) => !others.some(({ downloadedAt }) => msOf(each) <= msOf(downloadedAt)));
  // A time that cannot be read may be later as well.
  return first !== undefined && first !== time && !(msOf(first) > msOf(time));
}

/** Holds a student whose sheet shows a hand-in that the store does not have yet. */
function checkNoLater(comparison: Comparison, time: string, questions: Questions): void {
  const [work] = comparison.works;
  const { key, hash, system, handedInAt } = work.attempt;
  const hasOwnTime = system === comparison.system && handedInAt !== undefined;
  const seenAt = hasOwnTime ? handedInAt : lastSeen(work, time);
  const after = msOf(time) - msOf(seenAt);
  if (hasOwnTime ? after > MINUTE : after > WIDEST_OFFSET || hasMovedOn(time, comparison)) {
    const reason = `The grade sheet shows a hand-in at ${describeTime(time)}, which is later than the work that was marked. Download the class again, and mark it.`;
    questions.ask({ about: `later:${key}:${hash}:${time}`, reason }, COUNT_IT);
  } else if (!hasOwnTime && after > -WIDEST_OFFSET && !hasZone(seenAt)) {
    // The zip has the server's clock and the sheet has the teacher's, and either may be ahead.
    const reason = `The download is dated ${describeTime(seenAt)}, and the grade sheet shows hand-ins within hours of that. The two clocks may be in different zones. If you downloaded the class before the sheet, download it again.`;
    questions.ask({ about: `clock:${seenAt}`, reason, isForClass: true }, COUNT_IT);
  }
}

export function checkAgreement(comparison: Comparison, questions: Questions): void {
  checkHandedIn(comparison, questions);
  const time = comparison.status.row.handedInAt;
  if (time) checkNoLater(comparison, time, questions);
}

/** Whether the sheet's hand-in came after the student's `other` work, so that it can be about the latest. */
function isAfter(other: Work, { status, mentions, works: [latest] }: Comparison): boolean {
  const time = msOf(status.row.handedInAt);
  // A sheet gave an earlier time while the other work was the latest in the store.
  const isNewTime = mentions.some(
    ({ rosterId, rows: [row] }) =>
      rosterId > arrivalOf(other) && rosterId < arrivalOf(latest) && msOf(row!.handedInAt) < time,
  );
  return isNewTime || time > msOf(other.downloadedAt ?? other.attempt.savedAt) + WIDEST_OFFSET;
}

/** Whether the sheet is older than the download. A copy has a new date, so its rows count too. */
function isOlderSheet({ status, mentions, works: [{ records }] }: Comparison): boolean {
  const { lacksWork } = mentions.find(({ rosterId }) => rosterId === status.rosterId)!;
  const isOlderFile = mentions.every(({ savedAt }) =>
    records.every(
      (each) => msOf(savedAt) + WIDEST_OFFSET < msOf(each.downloadedAt ?? each.savedAt),
    ),
  );
  return lacksWork || isOlderFile;
}

/** Holds a student whose sheet may give the lateness of an attempt that they have since replaced. */
export function checkNoEarlier(comparison: Comparison, questions: Questions): void {
  const { system, status, works } = comparison;
  const [latest, ...others] = works;
  const { attempt } = latest;
  if (!attempt.inClass || attempt.system !== system) return;
  const time = status.row.handedInAt;
  const mayBeEarlier = attempt.handedInAt
    ? msOf(time) < msOf(attempt.handedInAt) - MINUTE
    : others.some(
        (other) =>
          other.attempt.system === system && other.attempt.inClass && !isAfter(other, comparison),
      );
  const labels = { current: 'The sheet is about the work that was marked' };
  if (mayBeEarlier || isWrittenAfter(time, latest)) {
    const about = `earlier:${attempt.key}:${attempt.hash}:${time}:${status.lateBy}`;
    const sign = mayBeEarlier
      ? 'This student has handed in again'
      : `This student's zip has a file of ${describeTime(attempt.writtenAt!)}`;
    const reason = `${sign}, and the grade sheet's "${status.row.status}" may be about their earlier attempt. Give the newest sheet.`;
    questions.ask({ about, reason, line: 'late' }, labels);
  } else if (!attempt.handedInAt && isOlderSheet(comparison)) {
    const reason =
      'The grade sheet seems to have been saved before the class was downloaded, so it may lack late hand-ins. Download the sheet again.';
    questions.ask(
      {
        about: `saved:${attempt.downloadedAt ?? attempt.savedAt}`,
        reason,
        isForClass: true,
        line: 'late',
      },
      labels,
    );
  }
}
