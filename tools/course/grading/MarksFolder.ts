import type { Assignment } from '../../marker/Assignment';
import { Facts, type Standing } from '../facts/Facts';
import { assignmentNamed, type Assignments } from '../rubric/criteria';
import type { MarkedAttempt } from '../store/records';
import { Store } from '../store/Store';
import { gradeOf, type Grade } from './Grade';
import { pairHolds } from './holds';

/** A student's place in the class: the attempt that counts, and what it comes to. */
export interface Row {
  attempt: MarkedAttempt;
  grade: Grade;
  standing: Standing;
}

const byName = new Intl.Collator('en', { numeric: true }).compare;

/** A store, with the grades that its records come to. No grade is ever stored. */
export class MarksFolder extends Store {
  private readonly rowsByKey = new Map<string, Row>();
  /** The revision up to which `rowsByKey` is right. */
  private graded = 0;
  private known?: { facts: Facts; records: number };

  constructor(
    folder: string,
    readonly assignments: Assignments,
  ) {
    super(folder);
  }

  get assignment(): Assignment {
    return assignmentNamed(this.rubric.assignment, this.assignments);
  }

  /** Every student, by name. */
  get rows(): Row[] {
    const rows = this.keys.map((key) => this.row(key)!);
    return rows.sort((a, b) => byName(a.attempt.result.name, b.attempt.result.name));
  }

  get facts(): Facts {
    const [rosters, settlements] = [this.rosters.records, this.settlements.records];
    const records = rosters.length + settlements.length;
    if (this.known?.records !== records) {
      this.known = { facts: new Facts(rosters, settlements), records };
    }
    return this.known.facts;
  }

  /** It is the same object for as long as nothing about the student changes. */
  row(key: string): Row | undefined {
    for (const changed of this.changedSince(this.graded)) this.rowsByKey.delete(changed);
    this.graded = this.revision;
    const row = this.rowsByKey.get(key) ?? this.makeRow(key);
    if (row) this.rowsByKey.set(key, row);
    return row;
  }

  private makeRow(key: string): Row | undefined {
    const attempts = this.attemptsOf(key);
    if (attempts.length === 0) return undefined;
    const standing = this.facts.standingOf(key, attempts, this.rubric.late);
    const { attempt } = standing;
    const holds = [...standing.holds, ...pairHolds(this, key)];
    const grade = gradeOf(attempt, this.decisionsOn(key), this.rubric, { ...standing, holds });
    return { attempt, grade, standing };
  }
}
