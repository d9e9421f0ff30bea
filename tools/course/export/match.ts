// Finds the marks of each student on a roster. It goes by ids alone, since names are not unique.
import { CallError } from '../../exit';
import { groupBy } from '../lists';
import type { SystemId } from '../store/records';
import type { Row } from '../store/MarksFolder';
import type { Enrolled } from './Gradebook';

/** Excel takes the zeros off the front of a number, and systems differ in letter case. */
const plain = (id: string): string =>
  id
    .normalize()
    .toLowerCase()
    .replace(/^0+(?=\d+$)/, '');
/** Moodle changes the signs in a name when it makes a folder of it. */
const lettersOf = (name: string): string => name.replace(/[^\p{L}\p{N}]/gu, '');
/** What Excel makes of a long number. Its last digits are gone for good. */
const ROUNDED_ID = /^\d[.,]\d+E\+\d+$/i;

function indexOf(
  students: Enrolled[],
  idsOf: (student: Enrolled) => string[],
): Map<string, Enrolled[]> {
  const pairs = students.flatMap((student) =>
    [...new Set(idsOf(student).filter(Boolean).map(plain))].map((id) => ({ id, student })),
  );
  return new Map(
    groupBy(pairs, ({ id }) => id).map((same) => [same[0].id, same.map(({ student }) => student)]),
  );
}

/** For each student on the roster, the rows of the store that are theirs. More than one is a doubt. */
export function match(students: Enrolled[], rows: Row[], system: SystemId): Map<Enrolled, Row[]> {
  const rounded = students.find(({ id }) => ROUNDED_ID.test(id));
  if (rounded) {
    throw new CallError(
      `A spreadsheet has rounded the id of ${rounded.name} to ${rounded.id}. Download the sheet again.`,
    );
  }
  const byId = indexOf(students, ({ id }) => [id]);
  const byGroup = indexOf(students, ({ groups = [] }) => groups.map(lettersOf));
  const byAnyId = indexOf(students, ({ id, otherIds }) =>
    // Only Blackboard's own id, the username, means anything outside its system.
    [...(system === 'blackboard' ? [id] : []), ...otherIds].flatMap((each) => [
      each,
      each.split('@')[0]!,
    ]),
  );

  const ownersOf = ({ attempt }: Row): Enrolled[] => {
    const { id, name } = attempt.student;
    if (attempt.system === system) {
      const named = byId.get(plain(id)) ?? [];
      const group = byGroup.get(plain(lettersOf(name)));
      // A Moodle group's folder has the group's id, which may be some participant's as well.
      if (group && name !== id && !named.some((student) => student.name === name)) {
        return group;
      }
      const exact = named.filter((student) => student.id === id);
      return exact.length > 0 ? exact : named.length === 1 ? named : [];
    }
    const stem = plain(id.replace(/(\.tar)?\.(zip|gz|tgz|tar|html?)$/i, ''));
    const found =
      byAnyId.get(stem) ?? (attempt.system === 'plain' ? byId.get(stem) : undefined) ?? [];
    return found.length === 1 ? found : [];
  };
  const matches = new Map(students.map((student) => [student, [] as Row[]]));
  for (const row of rows) for (const student of ownersOf(row)) matches.get(student)!.push(row);
  return matches;
}
