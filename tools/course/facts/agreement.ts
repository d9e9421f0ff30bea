// Whether a grade sheet and the store speak of the same hand-in.
import type { SystemId } from '../store/records';
import type { Work } from './order';
import type { Questions } from './Questions';
import type { Mention, Status } from './statuses';
import { DAY, describeTime, hasZone, HOUR, MINUTE, msOf, WIDEST_OFFSET } from './times';
import { downloadOf, lastUpload, placeHandIn, type Placing } from './uploads';

/** Some programs give every file of a zip one fixed date, at midnight or years ago. */
const isRealTime = (time: string, handedInAt: string): boolean =>
  !time.endsWith('T00:00:00') && msOf(handedInAt) - msOf(time) < 365 * DAY;
const SUBMITTED_LATER = ' If the work is the same, the student only pressed "Submit" then.';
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

const sheetOf = ({ status, mentions }: Comparison): Mention =>
  mentions.find(({ rosterId }) => rosterId === status.rosterId)!;

const placingOf = (comparison: Comparison): Placing | undefined =>
  placeHandIn(comparison.status.row.handedInAt, comparison.works[0], sheetOf(comparison).offsets);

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
  const placing = placingOf(comparison);
  if (placing === 'at' || placing === 'before') return;
  const isPastDownload = placing ? placing === 'after' : after > WIDEST_OFFSET;
  if (hasOwnTime ? after > MINUTE : isPastDownload || hasMovedOn(time, comparison)) {
    const reason = `The grade sheet shows a hand-in at ${describeTime(time)}, which is later than the work that was marked. Download the class again, and mark it.${placing ? SUBMITTED_LATER : ''}`;
    questions.ask({ about: `later:${key}:${hash}:${time}`, reason }, COUNT_IT);
  } else if (!hasOwnTime && !placing) {
    checkDownloadDate(comparison, time, seenAt, questions);
  }
}

/** Holds the class if the date of a download that has no matching upload times leaves a hand-in in doubt. */
function checkDownloadDate(
  comparison: Comparison,
  time: string,
  seenAt: string,
  questions: Questions,
): void {
  const [work] = comparison.works;
  if (msOf(time) - msOf(seenAt) > -WIDEST_OFFSET && (!hasZone(seenAt) || lastUpload(work))) {
    // The zip has the server's clock and the sheet has the teacher's, and either may be ahead.
    const reason = `The download is dated ${describeTime(seenAt)}, and the grade sheet shows hand-ins within hours of that. The two clocks may be in different zones. If you downloaded the class before the sheet, download it again.`;
    questions.ask({ about: `clock:${seenAt}`, reason, isForClass: true }, COUNT_IT);
  } else if (work.attempt.savedAt && !work.downloadedAt) {
    // A copy of a folder has a new date, but it is older than the first hand-in that it lacks.
    const { firstMissed } = sheetOf(comparison);
    if (!(msOf(time) > msOf(firstMissed))) return;
    const reason = `The download lacks work that was handed in at ${describeTime(firstMissed!)}, so it may lack later hand-ins too. Download the class again, and mark it.`;
    questions.ask({ about: `missed:${seenAt}:${firstMissed}`, reason, isForClass: true }, COUNT_IT);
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
function isOlderSheet(comparison: Comparison): boolean {
  const { mentions, works } = comparison;
  const [{ records }] = works;
  const isOlderFile = mentions.every(({ savedAt }) =>
    records.every(
      (each) => msOf(savedAt) + WIDEST_OFFSET < msOf(each.downloadedAt ?? each.savedAt),
    ),
  );
  return sheetOf(comparison).lacksWork || isOlderFile;
}

/** What shows that the sheet's hand-in may be one that the student has since replaced. */
function signOfEarlier(comparison: Comparison): string | undefined {
  const { system, status, works } = comparison;
  const [latest, ...others] = works;
  const { handedInAt, writtenAt } = latest.attempt;
  const time = status.row.handedInAt;
  const placing = placingOf(comparison);
  const uploadedAt = lastUpload(latest)?.uploadedAt;
  if (placing === 'before') return `This student uploaded a file at ${describeTime(uploadedAt!)}`;
  // To take a file away is to hand in again with no new upload.
  const isOwnUpload = others.every((other) => lastUpload(other)?.uploadedAt !== uploadedAt);
  if (placing === 'at' && isOwnUpload) return undefined;
  const hasReplaced = handedInAt
    ? msOf(time) < msOf(handedInAt) - MINUTE
    : others.some(
        (other) =>
          other.attempt.system === system && other.attempt.inClass && !isAfter(other, comparison),
      );
  if (hasReplaced) return 'This student has handed in again';
  return !placing && isWrittenAfter(time, latest)
    ? `This student's zip has a file of ${describeTime(writtenAt!)}`
    : undefined;
}

/** Holds a student whose sheet may give the lateness of an attempt that they have since replaced. */
export function checkNoEarlier(comparison: Comparison, questions: Questions): void {
  const { system, status, works } = comparison;
  const [{ attempt }] = works;
  if (!attempt.inClass || attempt.system !== system) return;
  const time = status.row.handedInAt;
  const labels = { current: 'The sheet is about the work that was marked' };
  const askClass = (about: string, reason: string): unknown =>
    questions.ask({ about, reason, isForClass: true, line: 'late' }, labels);
  const sign = signOfEarlier(comparison);
  const upload = lastUpload(works[0]);
  if (sign) {
    const about = `earlier:${attempt.key}:${attempt.hash}:${time}:${status.lateBy}`;
    const reason = `${sign}, and the grade sheet's "${status.row.status}" may be about their earlier attempt. Give the newest sheet.`;
    questions.ask({ about, reason, line: 'late' }, labels);
  } else if (!attempt.handedInAt && isOlderSheet(comparison)) {
    askClass(
      `saved:${downloadOf(attempt)}`,
      'The grade sheet seems to have been saved before the class was downloaded, so it may lack late hand-ins. Download the sheet again.',
    );
  } else if (upload && time && !placingOf(comparison)) {
    askClass(
      `unmatched:${downloadOf(upload)}:${status.rosterId}`,
      "The grade sheet's times have not been matched with those of the download's files, so the two may be about different hand-ins. Download both again, and give the sheet with --roster.",
    );
  }
}
