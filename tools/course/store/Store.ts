import { existsSync, readFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { UsageError } from '../../common/exit';
import type { Pictures } from '../../marker/Result';
import { fileFault, uniqueName, writeWhole } from '../files';
import type { Rubric } from '../rubric/Rubric';
import { ATTEMPT_MIGRATIONS, firstRubric, RUBRIC_MIGRATIONS } from './migrations';
import { RecordFolder } from './RecordFolder';
import {
  AttemptSchema,
  DecisionSchema,
  ExportSchema,
  plainKey,
  RosterSchema,
  SettlementSchema,
  STORE_FORMAT,
  StoredRubricSchema,
  type Decision,
  type MarkedAttempt,
  type Settlement,
  type StoredExport,
  type StoredRoster,
  type StoredRubric,
} from './records';

export const STORE_FOLDER = 'breaker-store';
/** Version 1 wrote no rubric unless it was given one. */
const UNWRITTEN_RUBRIC = firstRubric(() => 1);

const compare = (a: string, b: string): number => (a < b ? -1 : a > b ? 1 : 0);
const byId = (a: { id: string }, b: { id: string }): number => compare(a.id, b.id);

function addTo<Item>(lists: Map<string, Item[]>, key: string, item: Item): Item[] {
  const list = lists.get(key) ?? [];
  if (!list.includes(item)) list.push(item);
  lists.set(key, list);
  return list;
}

/** The records of a class, in the folder of `--out`. They are added, and never changed or removed. */
export class Store {
  readonly attempts: RecordFolder<MarkedAttempt>;
  readonly decisions: RecordFolder<Decision>;
  readonly settlements: RecordFolder<Settlement>;
  readonly rosters: RecordFolder<StoredRoster>;
  readonly exports: RecordFolder<StoredExport>;
  private readonly rubrics: RecordFolder<StoredRubric>;
  private latestRubric?: StoredRubric;
  /** The students whom each record concerned, in the order of reading. None means all. */
  private readonly changes: string[][] = [];
  private readonly attemptsByKey = new Map<string, MarkedAttempt[]>();
  private readonly attemptsByOrigin = new Map<string, MarkedAttempt>();
  private readonly decisionsByKey = new Map<string, Decision[]>();
  private readonly settlementsByKey = new Map<string, Settlement[]>();
  /**
   * A course system's file may have been marked as a plain submission, as it always was before
   * there was a store. This has the keys of such rows, once it is known whose the files are.
   */
  private readonly formerKeys = new Map<string, string[]>();
  private readonly heirs = new Map<string, string[]>();

  constructor(readonly folder: string) {
    this.attempts = new RecordFolder(
      this.path('attempts'),
      AttemptSchema,
      (attempt) => this.takeAttempt(attempt),
      ATTEMPT_MIGRATIONS,
    );
    this.decisions = new RecordFolder(this.path('decisions'), DecisionSchema, (decision) => {
      for (const key of decision.keys) addTo(this.decisionsByKey, key, decision);
      this.changed(decision.keys);
    });
    this.settlements = new RecordFolder(this.path('settlements'), SettlementSchema, (settled) => {
      for (const key of settled.keys) addTo(this.settlementsByKey, key, settled);
      this.changed(settled.keys);
    });
    this.rosters = new RecordFolder(this.path('rosters'), RosterSchema, () => this.changed([]));
    this.exports = new RecordFolder(this.path('exports'), ExportSchema, () => {});
    this.rubrics = new RecordFolder(
      this.path('rubrics'),
      StoredRubricSchema,
      (stored) => {
        if (stored.id > (this.latestRubric?.id ?? '')) this.latestRubric = stored;
        this.changed([]);
      },
      RUBRIC_MIGRATIONS,
    );
    if (this.exists) this.checkFormat();
    for (const records of this.folders) records.refresh();
  }

  get exists(): boolean {
    return existsSync(this.path('format.json'));
  }

  /** It rises whenever a record comes in. */
  get revision(): number {
    return this.changes.length;
  }

  get rubric(): Rubric {
    return this.latestRubric?.rubric ?? UNWRITTEN_RUBRIC;
  }

  get keys(): string[] {
    return [...this.attemptsByKey.keys()].filter((key) => !this.heirs.has(key));
  }

  /** Each student's first record, in the order in which they joined the store. */
  get firstAttempts(): MarkedAttempt[] {
    return [...this.attemptsByKey.values()].map((all) => all.toSorted(byId)[0]!).sort(byId);
  }

  /** One sentence for each record that could not be read. */
  get faults(): string[] {
    return this.folders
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
    for (const records of this.folders) records.refresh();
  }

  /** The students whose grades may differ from what they were at that revision. */
  changedSince(revision: number): string[] {
    const changes = this.changes.slice(revision);
    return changes.some((keys) => keys.length === 0) ? this.keys : [...new Set(changes.flat())];
  }

  /** In the order in which they were recorded. */
  attemptsOf(key: string): MarkedAttempt[] {
    return this.gather(this.attemptsByKey, key);
  }

  /** An attempt that was read from this path, and that no course system vouches for. */
  lastFrom(origin: string): MarkedAttempt | undefined {
    return this.attemptsByOrigin.get(origin);
  }

  decisionsOn(key: string): Decision[] {
    return this.gather(this.decisionsByKey, key).sort(byId);
  }

  /** Those that name the student, and not those that are for the whole class. */
  settlementsOn(key: string): Settlement[] {
    return this.gather(this.settlementsByKey, key).sort(byId);
  }

  async useRubric(rubric: Rubric): Promise<void> {
    if (isDeepStrictEqual(rubric, this.latestRubric?.rubric)) return;
    const replaces = this.rubrics.records.map(({ id }) => id);
    await this.rubrics.add({ rubric, replaces, folder: resolve(this.folder) });
  }

  /** Keeps an attempt's evidence, by item. Gives the name by which the attempt refers to it. */
  async addJson(kind: 'pictures' | 'clips', byItem: object): Promise<string> {
    const name = `${uniqueName()}.json`;
    await this.write(this.path(kind, name), JSON.stringify(byItem));
    return name;
  }

  picturesOf({ pictures }: MarkedAttempt): Promise<Pictures> {
    return this.readJson('pictures', pictures);
  }

  clipsOf<Clip>({ clips }: MarkedAttempt): Promise<Record<string, Clip>> {
    return this.readJson('clips', clips);
  }

  /** With no keys, the change is to every student. */
  protected changed(keys: string[]): void {
    this.changes.push(keys.flatMap((key) => [key, ...(this.heirs.get(key) ?? [])]));
  }

  private get folders(): Pick<RecordFolder<never>, 'refresh' | 'damaged'>[] {
    const { attempts, decisions, settlements, rosters, exports, rubrics } = this;
    return [attempts, decisions, settlements, rosters, exports, rubrics];
  }

  private takeAttempt(attempt: MarkedAttempt): void {
    const { key, entries = [] } = attempt;
    addTo(this.attemptsByKey, key, attempt).sort(byId);
    for (const former of entries.map(plainKey)) {
      addTo(this.formerKeys, key, former);
      addTo(this.heirs, former, key);
    }
    if (attempt.system === 'plain') this.attemptsByOrigin.set(attempt.origin, attempt);
    this.changed([key]);
  }

  private gather<Item>(lists: Map<string, Item[]>, key: string): Item[] {
    return [...(this.formerKeys.get(key) ?? []), key].flatMap((each) => lists.get(each) ?? []);
  }

  /** A mark stands without its evidence, so a missing file is no error. */
  private readJson<Value>(kind: string, name = ''): Promise<Record<string, Value>> {
    return readFile(this.path(kind, name), 'utf8')
      .then(JSON.parse)
      .catch(() => ({}));
  }

  private async write(path: string, text: string): Promise<void> {
    await writeWhole(path, text).catch((error) => {
      throw fileFault(this.folder, 'written to', error);
    });
  }

  private checkFormat(): void {
    const file = this.path('format.json');
    const { version } = JSON.parse(readFileSync(file, 'utf8'));
    if (version > STORE_FORMAT.version) {
      throw new UsageError(`${file} is from a newer version of Breaker (format ${version}).`);
    }
  }
}
