// Finds the marks of each student on a roster. It goes by ids, since people's names are not unique.
import { UsageError } from '../../common/exit';
import { groupBy } from '../../common/lists';
import type { Enrolled, Gradebook } from '../systems/Gradebook';
import type { MarkedAttempt } from '../store/records';
import { lookupOf, otherIdsOf } from './ids';
import type { Members } from './members';

/** What Excel makes of a long number. Its last digits are gone for good. */
const ROUNDED_ID = /^\d[.,]\d+E\+\d+$/i;

/** A group's code, or its repository, has `_` or `-` for each space. No sign is ever dropped. */
const spaced = (name: string): string => name.replace(/[\s_-]+/g, ' ');
const wordsOf = (name: string): string[] => name.toLowerCase().match(/\p{L}+/gu) ?? [];
const stemOf = (id: string): string => id.replace(/(\.tar)?\.(zip|gz|tgz|tar|html?)$/i, '');

export interface Match {
  /** More than one is a doubt. */
  attempts: MarkedAttempt[];
  /** They have the student's own id, and not a group's. */
  isOwn: boolean;
  /** By key: the name of the student's group, where the download would give another group the same. */
  namesakes?: Record<string, string>;
}

interface Member {
  student: Enrolled;
  group: string;
}

/** Gives a way to find the students whose own id an attempt has. */
function ownerFinder(
  students: Enrolled[],
  attempts: MarkedAttempt[],
  system: Gradebook['id'],
  isGroup: (name: string) => boolean,
): (attempt: MarkedAttempt) => Enrolled[] {
  const byId = lookupOf(students, ({ id }) => [id]);
  // Canvas's and Moodle's own ids mean nothing outside them.
  const byOtherId = lookupOf(students, (student) => [
    ...(system === 'canvas' || system === 'moodle' ? [] : [student.id]),
    ...otherIdsOf(student),
  ]);
  const names = attempts.flatMap(({ system: from, student }) =>
    from === system && student.name !== student.id ? student.name : [],
  );
  const isOneName = new Set(names).size === 1;

  /** A Moodle group's folder has the group's id, which may be some participant's as well. */
  const isNamesake = ({ name, id }: MarkedAttempt['student'], enrolled: Enrolled): boolean => {
    if (system !== 'moodle' || name === id || name === enrolled.name) return true;
    if (isGroup(name)) return false;
    const isAnonymous = isOneName && (names.length > 1 || !enrolled.group);
    // The sheet may have no names, and Excel makes question marks of a name that its encoding lacks.
    const words = enrolled.name.endsWith(enrolled.id) ? [] : wordsOf(enrolled.name);
    const isNameless = words.length === 0 && !enrolled.group;
    return isAnonymous || isNameless || wordsOf(name).some((word) => words.includes(word));
  };

  return ({ system: from, student }) => {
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

/** By the student's id. Their own work counts, and without any they share that of their group. */
export function match(
  enrolled: Enrolled[],
  attempts: MarkedAttempt[],
  { id: system, inDownload = spaced }: Gradebook,
  members: Members = new Map(),
): Map<string, Match> {
  const rounded = enrolled.find(({ id }) => ROUNDED_ID.test(id));
  if (rounded) {
    throw new UsageError(
      `A spreadsheet has rounded the id of ${rounded.name} to ${rounded.id}. Download the sheet again.`,
    );
  }
  const students = groupBy(enrolled, ({ id }) => id).map(([first]) => first);
  const groupsOf = ({ id }: Enrolled): string[] => members.get(id) ?? [];
  const listed = students.flatMap((student) =>
    groupsOf(student).map((group) => ({ student, group })),
  );
  const inSheet = students.flatMap((student) =>
    student.group ? { student, group: student.group } : [],
  );
  const byListed = lookupOf(listed, ({ group }) => [group]);
  const bySpaced = lookupOf(listed, ({ group }) => [spaced(group)]);
  const byGroup = lookupOf(inSheet, ({ group }) => [inDownload(group)]);
  const findOwners = ownerFinder(
    students,
    attempts,
    system,
    (name) => byGroup(inDownload(name)).length > 0,
  );

  const membersNamed = ({ system: from, student: { name } }: MarkedAttempt): Member[] =>
    [
      byListed(stemOf(name)),
      bySpaced(spaced(stemOf(name))),
      from === system ? byGroup(inDownload(name)) : [],
    ].find((found) => found.length > 0) ?? [];

  const own = new Map(students.map(({ id }) => [id, { attempts: [], isOwn: true } as Match]));
  const shared = new Map(students.map(({ id }) => [id, { attempts: [], isOwn: false } as Match]));
  for (const attempt of attempts) {
    // An account's name in `members` is better evidence than its likeness to somebody's username.
    const accounts = attempt.system === system ? [] : byListed(stemOf(attempt.student.id));
    const owners = accounts.length > 0 ? [] : findOwners(attempt);
    const named = owners.length > 0 ? [] : accounts.length > 0 ? accounts : membersNamed(attempt);
    for (const { id } of owners) own.get(id)!.attempts.push(attempt);
    const isInDoubt = named.some(({ group }) => group !== named[0]!.group);
    for (const { student, group } of [...named, ...owners.flatMap(groupsOf).flatMap(byListed)]) {
      const theirs = shared.get(student.id)!;
      if (!theirs.attempts.includes(attempt)) theirs.attempts.push(attempt);
      if (isInDoubt) theirs.namesakes = { ...theirs.namesakes, [attempt.key]: group };
    }
  }
  return new Map(
    [...own].map(([id, each]) => [id, each.attempts.length > 0 ? each : shared.get(id)!]),
  );
}
