import { basename } from 'node:path';
import { groupBy } from '../../common/lists';
import type { MarkedAttempt } from '../store/records';
import { plainName } from './extensions';
import { isFinal, type Carried, type Grade } from './Grade';

/** What is known of who a student is. */
export interface Person {
  attempt: Pick<MarkedAttempt, 'key' | 'system' | 'student'>;
  standing: { otherIds?: string[] };
}
type Scored = Person & { grade: Grade };

const isFromSystem = ({ attempt }: Person): boolean => attempt.system !== 'plain';
const isMoodle = ({ attempt }: Person): boolean => attempt.system === 'moodle';
const nameOf = ({ attempt }: Person): string => plainName(attempt.student.name);
const emailOf = ({ standing }: Person): string =>
  plainName(standing.otherIds?.find((id) => id.includes('@')) ?? '');

/** Ways to know a student again, surest first. Moodle gives new ids for each assignment. */
const LIKENESSES: ((person: Person) => string)[] = [
  emailOf,
  (person) => plainName(person.attempt.student.id) + (isMoodle(person) ? nameOf(person) : ''),
  (person) => (isMoodle(person) ? nameOf(person) : ''),
];

function mayBeSame(a: Person, b: Person): boolean {
  const isOtherSystem = isFromSystem(a) && isFromSystem(b) && a.attempt.system !== b.attempt.system;
  return !isOtherSystem && (!emailOf(a) || !emailOf(b) || emailOf(a) === emailOf(b));
}

/** The scores of another marks folder, for the students of this one. */
export class Milestone {
  private readonly name: string;
  private readonly isEmpty: boolean;
  private readonly matches = new Map<string, Scored>();
  /** The rows there that are nobody's here. */
  private readonly unclaimed: Set<Scored>;

  constructor(path: string, rows: Scored[], students: Person[]) {
    this.name = basename(path);
    this.isEmpty = rows.length === 0;
    this.unclaimed = new Set(rows);
    for (const likeness of LIKENESSES) {
      const unmatched = students.filter(({ attempt }) => !this.matches.has(attempt.key));
      const theirs = new Map(
        groupBy([...this.unclaimed], likeness).map((g) => [likeness(g[0]), g]),
      );
      for (const [student, namesake] of groupBy(unmatched, likeness)) {
        const [row, other] = (likeness(student) && theirs.get(likeness(student))) || [];
        if (!row || other || namesake || !mayBeSame(student, row)) continue;
        this.matches.set(student.attempt.key, row);
        this.unclaimed.delete(row);
      }
    }
  }

  scoreOf(student: Person): Carried {
    const { name } = this;
    const { grade } = this.matches.get(student.attempt.key) ?? {};
    if (this.isEmpty) return { share: null, reason: `The marks in ${name} cannot be read.` };
    if (!grade) {
      const likely = [...this.unclaimed].some((row) => this.couldBe(student, row));
      return likely
        ? { share: null, reason: `No work in ${name} is known to be this student’s.` }
        : { share: 0, reason: `Nothing was handed in for ${name}.` };
    }
    const { score, maxScore } = grade;
    return isFinal(grade) && maxScore > 0
      ? { share: score / maxScore, reason: `${score} of ${maxScore} in ${name}.` }
      : { share: null, reason: `The grade in ${name} is not final yet.` };
  }

  /** Two ids of one system are two people, unless it renumbers them, or a group's other member handed in. */
  private couldBe(student: Person, row: Person): boolean {
    const { system, student: known } = student.attempt;
    const keepsIds = isFromSystem(student) && !isMoodle(student) && !known.id.startsWith('anon');
    if (keepsIds && row.attempt.system === system) return nameOf(student) === nameOf(row);
    return !emailOf(student) || !emailOf(row) || emailOf(student) === emailOf(row);
  }
}
