// Finds the marks of each student on a roster. It goes by ids, since people's names are not unique.
import { UsageError } from '../../common/exit';
import type { SystemId } from '../store/records';
import type { Row } from '../grading/MarksFolder';
import type { Enrolled } from '../sheets/Gradebook';
import { lookupOf, otherIdsOf } from './ids';
import type { Members } from './members';

/** What Excel makes of a long number. Its last digits are gone for good. */
const ROUNDED_ID = /^\d[.,]\d+E\+\d+$/i;

/** Course systems change the signs in a name when they make a file's name of it. */
const lettersOf = (name: string): string => name.normalize().replace(/[^\p{L}\p{N}]/gu, '');
const wordsOf = (name: string): string[] => name.toLowerCase().match(/\p{L}+/gu) ?? [];
const stemOf = (id: string): string => id.replace(/(\.tar)?\.(zip|gz|tgz|tar|html?)$/i, '');

export interface Match {
  /** More than one is a doubt. */
  rows: Row[];
  /** They have the student's own id, and not a group's. */
  isOwn: boolean;
}

/** Gives a way to find the students whose own id a row has. */
function ownerFinder(
  students: Enrolled[],
  rows: Row[],
  system: SystemId,
  byGroup: (letters: string) => Enrolled[],
): (row: Row) => Enrolled[] {
  const byId = lookupOf(students, ({ id }) => [id]);
  // Only Blackboard's own id, the username, means anything outside its system.
  const byOtherId = lookupOf(students, (student) => [
    ...(system === 'blackboard' ? [student.id] : []),
    ...otherIdsOf(student),
  ]);
  const names = rows.flatMap(({ attempt: { system: from, student } }) =>
    from === system && student.name !== student.id ? student.name : [],
  );
  const isAnonymous = new Set(names).size === 1;

  /** A Moodle group's folder has the group's id, which may be some participant's as well. */
  const isNamesake = ({ name, id }: Row['attempt']['student'], enrolled: Enrolled): boolean => {
    if (system !== 'moodle' || name === id || name === enrolled.name) return true;
    if (byGroup(lettersOf(name)).length > 0) return false;
    // Excel makes question marks of a name that its encoding lacks.
    const words = wordsOf(enrolled.name);
    return isAnonymous || words.length === 0 || wordsOf(name).some((word) => words.includes(word));
  };

  return ({ attempt: { system: from, student } }) => {
    if (from === system) {
      const alike = byId(student.id).filter((enrolled) => isNamesake(student, enrolled));
      const exact = alike.filter(({ id }) => id === student.id);
      return exact.length > 0 || alike.length > 1 ? exact : alike;
    }
    const stem = stemOf(student.id);
    const found = byOtherId(stem).length === 0 && from === 'plain' ? byId(stem) : byOtherId(stem);
    return found.length === 1 ? found : [];
  };
}

/** A student's own work counts. Without any, they share that of their group. */
export function match(
  students: Enrolled[],
  rows: Row[],
  system: SystemId,
  members: Members = new Map(),
): Map<Enrolled, Match> {
  const rounded = students.find(({ id }) => ROUNDED_ID.test(id));
  if (rounded) {
    throw new UsageError(
      `A spreadsheet has rounded the id of ${rounded.name} to ${rounded.id}. Download the sheet again.`,
    );
  }
  const otherNamesOf = (student: Enrolled): string[] => members.get(student) ?? [];
  const byOtherName = lookupOf(students, otherNamesOf);
  const byOtherLetters = lookupOf(students, (student) => otherNamesOf(student).map(lettersOf));
  const byGroup = lookupOf(students, ({ groups = [] }) => groups.map(lettersOf));
  const findOwners = ownerFinder(students, rows, system, byGroup);

  const own = new Map(students.map((student) => [student, [] as Row[]]));
  const shared = new Map(students.map((student) => [student, [] as Row[]]));
  for (const row of rows) {
    const { id, name } = row.attempt.student;
    // An account's name in `members` is better evidence than its likeness to somebody's username.
    const listed = row.attempt.system === system ? [] : byOtherName(stemOf(id));
    const owners = listed.length > 0 ? [] : findOwners(row);
    const groupsOfOwners = owners.flatMap(otherNamesOf).flatMap(byOtherName);
    const named = [
      ...byOtherLetters(lettersOf(stemOf(name))),
      ...(row.attempt.system === system ? byGroup(lettersOf(name)) : []),
    ];
    const sharers = listed.length > 0 ? listed : owners.length > 0 ? groupsOfOwners : named;
    for (const student of owners) own.get(student)!.push(row);
    for (const student of new Set(sharers)) shared.get(student)!.push(row);
  }
  return new Map(
    students.map((student) => {
      const isOwn = own.get(student)!.length > 0;
      return [student, { isOwn, rows: (isOwn ? own : shared).get(student)! }];
    }),
  );
}
