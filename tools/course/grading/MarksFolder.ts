import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { Markable } from '../../marker/Assignment';
import { Facts, type Standing } from '../facts/Facts';
import { assignmentNamed, type Assignments } from '../rubric/criteria';
import { playedItems } from '../rubric/Rubric';
import { describeFault, faultsOf } from '../store/faults';
import type { MarkedAttempt } from '../store/records';
import { Store, STORE_FOLDER } from '../store/Store';
import { extensionsFor, namesakeHolds } from './extensions';
import { findingOn, gradeOf, type Carried, type Grade } from './Grade';
import { placedHolds } from './holds';
import { Milestone } from './Milestone';

/** A student's place in the class: the attempt that counts, and what it comes to. */
export interface Row {
  attempt: MarkedAttempt;
  grade: Grade;
  standing: Standing;
}

const byName = new Intl.Collator('en', { numeric: true }).compare;
const holdsStore = (folder: string): boolean => existsSync(join(folder, STORE_FOLDER));

/** A store, with the grades that its records come to. No grade is ever stored. */
export class MarksFolder extends Store {
  private readonly rowsByKey = new Map<string, Row>();
  /** The revision up to which `rowsByKey` is right. */
  private graded = 0;
  private known?: { facts: Facts; records: number };
  /** The folders that hand lines take their scores from, by the path that the rubric gives. */
  private readonly sources = new Map<string, MarksFolder | undefined>();
  /** What each student takes from them, and the state of all the folders when that was worked out. */
  private carried = { stamp: '', byKey: new Map<string, Record<string, Carried>>() };

  constructor(
    folder: string,
    readonly assignments: Assignments,
    /** The folders that take scores from this one, so that a circle of them ends. */
    private readonly takers: string[] = [],
  ) {
    super(folder);
  }

  get assignment(): Markable {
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

  /** For each record that is damaged or missing, what is wrong and what to do. */
  get faults(): string[] {
    return faultsOf(this).map((fault) => describeFault(this, fault));
  }

  /** One sentence for each line whose scores cannot be read from its folder. */
  get milestoneFaults(): string[] {
    return this.rubric.byHand.flatMap(({ id, from }) => {
      const source = from === undefined ? undefined : this.sourceAt(from);
      const fault = source ? source.faults[0] : from && `${from} holds no marks.`;
      return fault ? `The line ${id} has no scores yet. ${fault}` : [];
    });
  }

  /** The entries in the table of extensions that are no student's here, as a misspelt one would be. */
  get unusedExtensions(): string[] {
    const { late } = this.rubric;
    if (!late?.extensions) return [];
    const used = new Set(
      this.rows.flatMap(({ attempt, standing }) =>
        extensionsFor(attempt.student, standing.otherIds, late),
      ),
    );
    return late.extensions.filter((each) => !used.has(each)).map(({ student }) => student);
  }

  override refresh(): void {
    super.refresh();
    for (const [path, source] of this.sources) {
      if (source) source.refresh();
      else this.sources.delete(path);
    }
    this.carry();
  }

  /** It is the same object for as long as nothing about the student changes. */
  row(key: string): Row | undefined {
    this.carry();
    for (const changed of this.changedSince(this.graded)) this.rowsByKey.delete(changed);
    this.graded = this.revision;
    const row = this.rowsByKey.get(key) ?? this.makeRow(key);
    if (row) this.rowsByKey.set(key, row);
    return row;
  }

  /** The ids of the items that the attempt has no verdict on, under the rubric as it stands. */
  unplayedItems(attempt?: MarkedAttempt): string[] {
    const items = playedItems(this.rubric).filter((item) => !attempt || !findingOn(attempt, item));
    return items.map(({ id }) => id);
  }

  private standingOf(key: string): Standing {
    return this.facts.standingOf(key, this.attemptsOf(key), this.rubric.late);
  }

  private makeRow(key: string): Row | undefined {
    if (this.attemptsOf(key).length === 0) return undefined;
    const standing = this.standingOf(key);
    const { attempt } = standing;
    const { late } = this.rubric;
    const classmates = (): MarkedAttempt[] => this.firstAttempts;
    const doubts = late && standing.lateBy !== 0 ? namesakeHolds(attempt, late, classmates) : [];
    const grade = gradeOf(attempt, this.decisionsOn(key), this.rubric, {
      ...standing,
      holds: [...standing.holds, ...placedHolds(this, attempt), ...doubts],
      carried: this.carried.byKey.get(key),
    });
    return { attempt, grade, standing };
  }

  private sourceAt(path: string): MarksFolder | undefined {
    if (!this.sources.has(path)) {
      const takers = [...this.takers, resolve(this.folder)];
      const place = this.placesOf(path).find((each) => holdsStore(each) && !takers.includes(each));
      this.sources.set(path, place ? new MarksFolder(place, this.assignments, takers) : undefined);
    }
    return this.sources.get(path);
  }

  /** Brings the scores from other folders up to date. A decision in this one changes none of them. */
  private carry(): void {
    const lines = this.rubric.byHand.flatMap(({ id, from }) =>
      from === undefined ? [] : { id, from, source: this.sourceAt(from) },
    );
    if (lines.length === 0) return;
    const counts = [this.attempts, this.rosters].map(({ records }) => records.length);
    const states = lines.map(({ id, from, source }) => [id, from, source?.state]);
    const stamp = JSON.stringify([counts, states]);
    if (stamp === this.carried.stamp) return;

    const students = this.keys.map((key) => this.standingOf(key));
    const milestones = lines.map(({ id, from, source }) => {
      const rows = source?.faults.length === 0 ? source.rows : [];
      const scored = rows.map(({ standing, grade }) => ({ ...standing, grade }));
      return { id, milestone: new Milestone(from, scored, students) };
    });
    const before = this.carried.byKey;
    this.carried = { stamp, byKey: new Map() };
    for (const student of students) {
      const { key } = student.attempt;
      const scores = milestones.map(({ id, milestone }) => [id, milestone.scoreOf(student)]);
      const carried = Object.fromEntries(scores);
      this.carried.byKey.set(key, carried);
      if (!isDeepStrictEqual(carried, before.get(key))) this.changed([key]);
    }
  }

  /** It differs whenever a grade here may. */
  private get state(): number {
    this.carry();
    return this.revision;
  }
}
