// A final that is marked into a milestone's folder looks like a class that has all resubmitted.
import type { HandIn } from '../download/HandIn';
import { msOf } from '../facts/times';
import type { MarksFolder } from '../grading/MarksFolder';
import type { MarkedAttempt } from '../store/records';
import type { Intake } from './Intake';

export interface Turnover {
  /** How many students' work the download would take the place of. */
  replaced: number;
  /** The work of those whom the download does not have, which would go on counting. */
  leftBehind: MarkedAttempt[];
}

/** An old download that is marked after a newer one replaces nothing. */
function isOlder(given: HandIn, stored?: MarkedAttempt): boolean {
  const isEarlier = (a?: string, b?: string): boolean => msOf(a) < msOf(b);
  return (
    (given.uploadId ?? NaN) < (stored?.uploadId ?? NaN) ||
    isEarlier(given.handedInAt, stored?.handedInAt) ||
    isEarlier(given.downloadedAt, stored?.downloadedAt)
  );
}

/** Nothing, unless a class's download has new work for most students, or for some under a new rubric. */
export function turnoverOf(
  marks: MarksFolder,
  intakes: Intake[],
  isNewRubric: boolean,
): Turnover | undefined {
  const stored = marks.rows.map(({ attempt }) => attempt);
  const named = new Set(intakes.flatMap(({ keys }) => keys));
  const owners = intakes
    .filter(({ isNew, handIn }) => isNew && handIn.inClass)
    .flatMap(({ handIn }) =>
      handIn.owners.filter(({ key }) => !isOlder(handIn, marks.row(key)?.attempt)),
    );
  const keys = new Set(owners.map(({ key }) => key));
  // Moodle gives a student another id in each assignment.
  const names = new Set(owners.flatMap(({ key, name }) => (marks.row(key) ? [] : name)));
  const { length: replaced } = stored.filter(
    ({ key, student }) => keys.has(key) || (!named.has(key) && names.has(student.name)),
  );
  if (replaced <= (isNewRubric ? 0 : stored.length / 2)) return undefined;
  return { replaced, leftBehind: stored.filter(({ key }) => !named.has(key)) };
}
