// Which students a rubric's table of extensions is for.
import type { Hold } from '../facts/Questions';
import { LATE_LINE, type Extension, type LatePolicy } from '../rubric/Rubric';
import type { MarkedAttempt } from '../store/records';

type Student = Pick<MarkedAttempt['student'], 'id' | 'name'>;

/** A spreadsheet drops an id's first zeros, and a plain folder's entry may be `ana.zip` or `ana`. */
export const plainName = (name: string): string =>
  name
    .normalize()
    .toLowerCase()
    .replace(/\s+/g, ' ')
    .replace(/^0+(?=\d+$)|(\.tar)?\.(zip|t?gz|tar|7z|html?)$/, '');

export function extensionsFor(
  { id, name }: Student,
  otherIds: string[],
  { extensions = [] }: LatePolicy,
): Extension[] {
  if (extensions.length === 0) return [];
  const names = [id, name, ...otherIds].map(plainName);
  return extensions.filter(({ student }) => names.includes(plainName(student)));
}

/** An extension under a name that two students have may be the other's. A group's members may share one. */
export function namesakeHolds(
  attempt: MarkedAttempt,
  late: LatePolicy,
  classmates: () => MarkedAttempt[],
): Hold[] {
  const name = plainName(attempt.student.name);
  const isNamesake = ({ key, student }: MarkedAttempt): boolean =>
    !attempt.group.includes(key) && plainName(student.name) === name;
  const isNamed = late.extensions?.some(({ student }) => plainName(student) === name);
  if (!isNamed || !classmates().some(isNamesake)) return [];
  const reason = `Several students are called ${attempt.student.name}, and one has an extension. Put that student’s id in the table of extensions, or score the late line.`;
  return [
    { about: `namesake:${attempt.key}`, reason, isForClass: false, choices: [], line: LATE_LINE },
  ];
}
