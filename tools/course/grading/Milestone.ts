import { basename } from 'node:path';
import { byKey, groupBy } from '../../common/lists';
import type { Standing } from '../facts/Facts';
import { plainName } from './extensions';
import { isFinal, type Carried, type Grade } from './Grade';

/** A student, or a group that shares one grade. */
type Person = Pick<Standing, 'attempt' | 'otherIds' | 'rosterRows'>;
type Scored = Person & { grade: Grade };

const isFromSystem = ({ attempt }: Person): boolean => attempt.system !== 'plain';
const isMoodle = ({ attempt }: Person): boolean => attempt.system === 'moodle';
const nameOf = ({ attempt }: Person): string => plainName(attempt.student.name);
const emailsOf = ({ otherIds }: Person): string[] =>
  otherIds.filter((id) => id.includes('@')).map(plainName);
const isGroup = ({ rosterRows }: Person): boolean =>
  groupBy(rosterRows, ({ system }) => system).some(({ length }) => length > 1);

/** Ways to know a student again with no address, surest first. Moodle gives new ids for each assignment. */
const LIKENESSES: ((person: Person) => string)[] = [
  (person) => plainName(person.attempt.student.id) + (isMoodle(person) ? nameOf(person) : ''),
  (person) => (isMoodle(person) ? nameOf(person) : ''),
];

function haveOtherEmails(a: Person, b: Person): boolean {
  const [ofA, ofB] = [emailsOf(a), emailsOf(b)];
  return ofA.length > 0 && ofB.length > 0 && !ofA.some((email) => ofB.includes(email));
}

/** The scores of another marks folder, for the students of this one. */
export class Milestone {
  private readonly name: string;
  /** By a student's key here. Null means that some work there is theirs, but not that of all their group. */
  private readonly matches = new Map<string, Scored | null>();
  /** The rows there that are nobody's here, or that may be the work of more students than one. */
  private readonly unclaimed: Set<Scored>;
  /** A row with its student's id but another name is likely a group's, whose other members nothing names. */
  private hasUnknownGroups = false;

  constructor(
    path: string,
    private readonly rows: Scored[],
    students: Person[],
  ) {
    this.name = basename(path);
    this.unclaimed = new Set(rows);
    this.matchByEmail(students);
    for (const likeness of LIKENESSES) this.matchBy(likeness, students);
  }

  scoreOf(student: Person): Carried {
    const { name } = this;
    if (this.rows.length === 0)
      return { share: null, reason: `The marks in ${name} cannot be read.` };
    const row = this.matches.get(student.attempt.key);
    if (!row) {
      const isInDoubt = row === null || this.hasUnknownGroups;
      return isInDoubt || [...this.unclaimed].some((each) => this.couldBe(student, each))
        ? { share: null, reason: `No work in ${name} is known to be this student’s.` }
        : { share: 0, reason: `Nothing was handed in for ${name}.` };
    }
    const { score, maxScore } = row.grade;
    return isFinal(row.grade) && maxScore > 0
      ? { share: score / maxScore, reason: `${score} of ${maxScore} in ${name}.` }
      : { share: null, reason: `The grade in ${name} is not final yet.` };
  }

  private matchByEmail(students: Person[]): void {
    const pairs = this.rows.flatMap((row) => emailsOf(row).map((email) => ({ email, row })));
    const byEmail = byKey(pairs, ({ email }) => email);
    for (const student of students) {
      const rowsOf = (email: string): (Scored | undefined)[] =>
        byEmail.get(email)?.map(({ row }) => row) ?? [undefined];
      const rows = new Set(emailsOf(student).flatMap(rowsOf));
      const [row] = [...rows].filter((each) => each !== undefined);
      if (row) this.claim(student, rows.size === 1 ? row : null);
    }
  }

  private matchBy(likeness: (person: Person) => string, students: Person[]): void {
    const unmatched = students.filter(({ attempt }) => !this.matches.has(attempt.key));
    const theirs = byKey([...this.unclaimed], likeness);
    for (const [student, namesake] of groupBy(unmatched, likeness)) {
      const [row, other] = (likeness(student) && theirs.get(likeness(student))) || [];
      if (!row || other || namesake || haveOtherEmails(student, row)) continue;
      const isOfOneSystem = student.attempt.system === row.attempt.system;
      if (!isOfOneSystem && isFromSystem(student) && isFromSystem(row)) continue;
      const isRenamed = nameOf(student) !== nameOf(row);
      this.hasUnknownGroups ||= isRenamed && isOfOneSystem;
      this.claim(student, isRenamed && isGroup(student) ? null : row);
    }
  }

  private claim({ attempt }: Person, row: Scored | null): void {
    this.matches.set(attempt.key, row);
    if (row && !isGroup(row)) this.unclaimed.delete(row);
  }

  /** Two ids of one system are two people, unless it renumbers them, or a group's other member handed in. */
  private couldBe(student: Person, row: Person): boolean {
    const { system, student: known } = student.attempt;
    const keepsIds = isFromSystem(student) && !isMoodle(student) && !known.id.startsWith('anon');
    const isComparable =
      keepsIds && row.attempt.system === system && !isGroup(row) && !isGroup(student);
    return isComparable ? nameOf(student) === nameOf(row) : !haveOtherEmails(student, row);
  }
}
