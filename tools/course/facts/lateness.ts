// How late an attempt is. Work is on time only if something says so, or if its system has no deadline.
import type { SystemId } from '../store/records';
import type { Work } from './order';
import type { Questions } from './Questions';
import type { Status } from './statuses';
import { overdue, timeIn } from './times';

const NOBODY = { nobody: 'Nobody was late' };

function byDeadline(handedInAt: string, due: string | undefined, questions: Questions): number {
  const known = due === undefined ? undefined : overdue(handedInAt, due);
  if (known !== undefined) return known;
  const lack = due ? 'does not give the time zone of its deadline' : 'has no deadline';
  const answer = questions.ask(
    {
      about: `due:${due ?? ''}`,
      reason: `The download says when work came in, but the rubric ${lack}. Type the deadline here, or give it as "due" in the rubric.`,
      isForClass: true,
      input: 'The deadline with its offset from UTC, such as 2026-02-09 23:59+11:00',
      line: 'late',
    },
    NOBODY,
  );
  const typed = timeIn(answer ?? '');
  return typed ? overdue(handedInAt, typed)! : 0;
}

/** Canvas drops `LATE` from a name once the student has an extension. */
function isSaidLate({ attempt, records }: Work, questions: Questions): boolean {
  const { key, hash, system, uploadId, inClass, student } = attempt;
  const isDisputed =
    system === 'canvas' &&
    inClass &&
    records.some(
      (each) => each.inClass && each.uploadId === uploadId && each.student.late !== student.late,
    );
  if (!isDisputed) return student.late;
  const reason = 'One download from Canvas calls this work late, and another does not.';
  const labels = { late: 'It was late', onTime: 'It was on time' };
  return questions.ask({ about: `flag:${key}:${hash}`, reason, line: 'late' }, labels) !== 'onTime';
}

/** `statuses` are those of each student who gets this work's grade. */
export function latenessOf(
  works: [Work, ...Work[]],
  statuses: Status[],
  due: string | undefined,
  questions: Questions,
): number | null {
  const { system, inClass, handedInAt } = works[0].attempt;
  const isLate = isSaidLate(works[0], questions);
  const told = statuses.flatMap(({ lateBy }) => (lateBy === undefined ? [] : (lateBy ?? Infinity)));
  const lastTime = works.find(({ attempt }) => attempt.handedInAt)?.attempt.handedInAt;
  let lateBy = 0;
  if (told.length > 0) {
    // One member's extension holds for the whole group.
    lateBy = Math.min(...told);
    // A late file that came by mail is not the hand-in that the sheet has timed.
    if (lateBy === Infinity || (isLate && !inClass)) return null;
  } else if (lastTime) {
    lateBy = byDeadline(lastTime, due, questions);
    // What came by mail in place of late work is late as well, by a time that a tutor must give.
    if (lateBy > 0 && !handedInAt) return null;
  } else if (system === 'moodle' && inClass && !isLate && !statuses.some(({ row }) => row.parts)) {
    const reason =
      'Moodle tells of lateness only in the Status column of its grading worksheet. Give the worksheet with --roster.';
    questions.ask({ about: 'worksheet', reason, isForClass: true, line: 'late' }, NOBODY);
  }
  return lateBy === 0 && isLate ? null : lateBy;
}

/** Canvas applies the course's late policy to an uploaded grade, and no file of it shows that policy. */
export function isPenalisedByCanvas(
  works: Work[],
  sheets: SystemId[],
  questions: Questions,
): boolean {
  const isLateThere = works
    .flatMap(({ records }) => records)
    .some(({ system, inClass, student }) =>
      // Gradescope may be linked to Canvas, and pass on the time of each hand-in.
      system === 'gradescope'
        ? sheets.includes('canvas')
        : system === 'canvas' && inClass && student.late,
    );
  if (!isLateThere) return false;
  const answer = questions.ask(
    {
      about: 'canvas-policy',
      reason:
        'If the course has a late policy in Canvas, Canvas takes its own penalty off an uploaded grade. Which of the two should penalise late work?',
      isForClass: true,
    },
    { canvas: 'Canvas, which has a late policy', breaker: 'The rubric, as Canvas has none' },
  );
  return answer === 'canvas';
}
