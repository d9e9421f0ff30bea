// A final that is marked into a milestone's folder looks like a class that has all resubmitted.
import type { MarksFolder } from '../grading/MarksFolder';
import type { MarkedAttempt } from '../store/records';
import type { Intake } from './Intake';

export interface Turnover {
  /** How many students' work the download would take the place of. */
  replaced: number;
  /** The work of those whom the download does not have, which would go on counting. */
  leftBehind: MarkedAttempt[];
}

/** Nothing, unless the class's download has new work for most of the students in the store. */
export function turnoverOf(marks: MarksFolder, intakes: Intake[]): Turnover | undefined {
  const stored = marks.rows.map(({ attempt }) => attempt);
  const named = new Set(intakes.flatMap(({ keys }) => keys));
  const owners = intakes
    .filter(({ isNew, handIn }) => isNew && handIn.inClass)
    .flatMap(({ handIn }) => handIn.owners);
  const keys = new Set(owners.map(({ key }) => key));
  // Moodle gives a student another id in each assignment.
  const names = new Set(owners.flatMap(({ key, name }) => (marks.row(key) ? [] : name)));
  const { length: replaced } = stored.filter(
    ({ key, student }) => keys.has(key) || (!named.has(key) && names.has(student.name)),
  );
  if (replaced * 2 <= stored.length) return undefined;
  return { replaced, leftBehind: stored.filter(({ key }) => !named.has(key)) };
}
