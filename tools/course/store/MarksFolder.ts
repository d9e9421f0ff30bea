import { existsSync, readFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import * as v from 'valibot';
import { parseVersioned, reasonFor } from '../../../sketch/arcade/formats/json/versioned';
import { UsageError } from '../../common/exit';
import type { Pictures } from '../../marker/Result';
import { fileFault, uniqueName, writeWhole } from '../files';
import { gradeOf, type Grade } from '../grading/Grade';
import { PLAIN_RUBRIC, type Rubric } from '../rubric';
import { RecordFolder } from './RecordFolder';
import {
  AttemptSchema,
  DecisionSchema,
  plainKey,
  rankOf,
  STORE_FORMAT,
  StoredRubricSchema,
  type MarkedAttempt,
  type Decision,
} from './records';

export const STORE_FOLDER = 'breaker-store';

/** A student's place in the class: the attempt that counts, and what it comes to. */
export interface Row {
  attempt: MarkedAttempt;
  grade: Grade;
}

const compare = (a: string, b: string): number => (a < b ? -1 : a > b ? 1 : 0);
const byId = (a: { id: string }, b: { id: string }): number => compare(a.id, b.id);
const oldestFirst = (a: MarkedAttempt, b: MarkedAttempt): number =>
  compare(rankOf(a), rankOf(b)) || byId(a, b);
const byName = new Intl.Collator('en', { numeric: true }).compare;

function addTo<Item>(lists: Map<string, Item[]>, key: string, item: Item): Item[] {
  const list = lists.get(key) ?? [];
  if (!list.includes(item)) list.push(item);
  lists.set(key, list);
  return list;
}

/** The marks of a class, in the folder of `--out`. Records are added, and never changed or removed. */
export class MarksFolder {
  readonly attempts: RecordFolder<MarkedAttempt>;
  readonly decisions: RecordFolder<Decision>;
  /** It rises whenever a record comes in. */
  revision = 0;
  private readonly rubrics: RecordFolder<{ id: string; rubric: Rubric }>;
  private latestRubric = { id: '', rubric: PLAIN_RUBRIC };
  private readonly attemptsByKey = new Map<string, MarkedAttempt[]>();
  private readonly attemptsByOrigin = new Map<string, MarkedAttempt>();
  private readonly decisionsByKey = new Map<string, Decision[]>();
  /**
   * A course system's file may have been marked as a plain submission, as it always was before
   * there was a store. This has the keys of such rows, once it is known whose the files are.
   */
  private readonly formerKeys = new Map<string, string[]>();
  private readonly heirs = new Map<string, string[]>();
  private readonly rowsByKey = new Map<string, Row>();

  constructor(readonly folder: string) {
    this.attempts = new RecordFolder(this.path('attempts'), AttemptSchema, (attempt) => {
      const { key, entries = [] } = attempt;
      addTo(this.attemptsByKey, key, attempt).sort(oldestFirst);
      for (const former of entries.map(plainKey)) {
        addTo(this.formerKeys, key, former);
        addTo(this.heirs, former, key);
      }
      if (attempt.system === 'plain') this.attemptsByOrigin.set(attempt.origin, attempt);
      this.changed([key]);
    });
    this.decisions = new RecordFolder(this.path('decisions'), DecisionSchema, (decision) => {
      for (const key of decision.keys) addTo(this.decisionsByKey, key, decision);
      this.changed(decision.keys);
    });
    this.rubrics = new RecordFolder(this.path('rubrics'), StoredRubricSchema, (stored) => {
      if (stored.id > this.latestRubric.id) this.latestRubric = stored;
      this.changed(this.keys);
    });
    if (this.exists) this.checkFormat();
    this.refresh();
  }

  get exists(): boolean {
    return existsSync(this.path('format.json'));
  }

  get rubric(): Rubric {
    return this.latestRubric.rubric;
  }

  get keys(): string[] {
    return [...this.attemptsByKey.keys()].filter((key) => !this.heirs.has(key));
  }

  /** Every student, by name. */
  get rows(): Row[] {
    const rows = this.keys.map((key) => this.row(key)!);
    return rows.sort((a, b) => byName(a.attempt.result.name, b.attempt.result.name));
  }

  /** Each student's first record, in the order in which they joined the store. */
  get firstAttempts(): MarkedAttempt[] {
    return [...this.attemptsByKey.values()].map((all) => all.toSorted(byId)[0]!).sort(byId);
  }

  /** One sentence for each record that could not be read. */
  get faults(): string[] {
    return [this.attempts, this.decisions, this.rubrics]
      .flatMap(({ damaged }) => [...damaged])
      .map((file) => `${file} is damaged or only half copied, and does not count.`);
  }

  path(...parts: string[]): string {
    return join(this.folder, STORE_FOLDER, ...parts);
  }

  async create(): Promise<void> {
    await this.write(this.path('format.json'), `${JSON.stringify(STORE_FORMAT)}\n`);
  }

  /** Takes in what other tutors and other runs have added. */
  refresh(): void {
    for (const records of [this.attempts, this.decisions, this.rubrics]) records.refresh();
  }

  /** Oldest first, so the last is the one that counts. */
  attemptsOf(key: string): MarkedAttempt[] {
    return this.allKeysOf(key).flatMap((each) => this.attemptsByKey.get(each) ?? []);
  }

  /** An attempt that was read from this path, and that no course system vouches for. */
  lastFrom(origin: string): MarkedAttempt | undefined {
    return this.attemptsByOrigin.get(origin);
  }

  decisionsOn(key: string): Decision[] {
    return this.allKeysOf(key)
      .flatMap((each) => this.decisionsByKey.get(each) ?? [])
      .sort(byId);
  }

  /** It is the same object for as long as nothing about the student changes. */
  row(key: string): Row | undefined {
    const attempt = this.attemptsOf(key).at(-1);
    if (attempt && !this.rowsByKey.has(key)) {
      const grade = gradeOf(attempt, this.decisionsOn(key), this.rubric);
      this.rowsByKey.set(key, { attempt, grade });
    }
    return this.rowsByKey.get(key);
  }

  async useRubric(rubric: Rubric): Promise<void> {
    if (!isDeepStrictEqual(rubric, this.rubric)) await this.rubrics.add({ rubric });
  }

  /** Gives the name by which an attempt refers to them. */
  async addPictures(pictures: Pictures): Promise<string> {
    const name = `${uniqueName()}.json`;
    await this.write(this.path('pictures', name), JSON.stringify(pictures));
    return name;
  }

  /** A mark stands without its pictures, so missing ones are no error. */
  picturesOf({ pictures }: MarkedAttempt): Promise<Pictures> {
    return readFile(this.path('pictures', pictures), 'utf8')
      .then(JSON.parse)
      .catch(() => ({}));
  }

  private async write(path: string, text: string): Promise<void> {
    await writeWhole(path, text).catch((error) => {
      throw fileFault(this.folder, 'written to', error);
    });
  }

  private allKeysOf(key: string): string[] {
    return [...(this.formerKeys.get(key) ?? []), key];
  }

  private changed(keys: string[]): void {
    this.revision++;
    for (const key of keys) {
      for (const each of [key, ...(this.heirs.get(key) ?? [])]) this.rowsByKey.delete(each);
    }
  }

  private checkFormat(): void {
    const file = this.path('format.json');
    try {
      const { format, version } = STORE_FORMAT;
      parseVersioned(readFileSync(file, 'utf8'), format, version, v.object({}));
    } catch (error) {
      throw new UsageError(`${file} cannot be used. ${reasonFor(error)}`);
    }
  }
}
