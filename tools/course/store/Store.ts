import { readFile } from 'node:fs/promises';
import { join, relative, resolve } from 'node:path';
import type { Pictures } from '../../marker/Result';
import { fileFault, uniqueName, writeWhole } from '../files';
import type { Rubric } from '../rubric/Rubric';
import { Journal } from './Journal';
import { ATTEMPTS, DECISIONS, EXPORTS, ROSTERS, RUBRICS, SETTLEMENTS } from './kinds';
import { firstRubric } from './migrations';
import { RecordFolder } from './RecordFolder';
import {
  plainKey,
  type Decision,
  type MarkedAttempt,
  type Settlement,
  type StoredExport,
  type StoredRoster,
  type StoredRubric,
} from './records';

export const STORE_FOLDER = 'breaker-store';
/** In place of a folder: the store is kept in memory, as it is for a run without `--out`. */
export const IN_MEMORY = '';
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

/** The rubrics that none has taken the place of, oldest first. In version 1 the latest did so unsaid. */
function inForce(rubrics: StoredRubric[]): StoredRubric[] {
  const replaced = new Set(rubrics.flatMap(({ replaces }) => replaces));
  const inOrder = rubrics.toSorted(byId);
  const lastOfVersion1 = inOrder.findLast(({ folder }) => folder === undefined);
  return inOrder.filter(
    (each) => !replaced.has(each.id) && (each.folder !== undefined || each === lastOfVersion1),
  );
}

/** The records of a class, in the folder of `--out`. They are added, and never changed or removed. */
export class Store {
  readonly attempts: RecordFolder<MarkedAttempt>;
  readonly decisions: RecordFolder<Decision>;
  readonly settlements: RecordFolder<Settlement>;
  readonly rosters: RecordFolder<StoredRoster>;
  readonly exports: RecordFolder<StoredExport>;
  readonly rubrics: RecordFolder<StoredRubric>;
  readonly journal?: Journal;
  /** There is more than one only if copies of the folder were each given a rubric. */
  rubricsInForce: StoredRubric[] = [];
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
    if (this.isOnDisk) this.journal = new Journal(this.path('journal'));
    const disk = this.journal && { root: this.path(), journal: this.journal };
    this.attempts = new RecordFolder(ATTEMPTS, disk, (attempt) => this.takeAttempt(attempt));
    this.decisions = new RecordFolder(DECISIONS, disk, (decision) => {
      this.file(decision, this.decisionsByKey, this.decisions);
    });
    this.settlements = new RecordFolder(SETTLEMENTS, disk, (settlement) => {
      this.file(settlement, this.settlementsByKey, this.settlements);
    });
    this.rosters = new RecordFolder(ROSTERS, disk, () => this.changed([]));
    this.exports = new RecordFolder(EXPORTS, disk, ({ at, restsOn }) => {
      for (const record of restsOn)
        this.journal?.expect(record, `used by the export of ${at.slice(0, 10)}`);
    });
    this.rubrics = new RecordFolder(RUBRICS, disk, () => {
      this.rubricsInForce = inForce(this.rubrics.records);
      this.changed([]);
    });
    this.read();
  }

  get isOnDisk(): boolean {
    return this.folder !== IN_MEMORY;
  }

  /** It rises whenever a record comes in. */
  get revision(): number {
    return this.changes.length;
  }

  get rubric(): Rubric {
    return this.rubricsInForce.at(-1)?.rubric ?? UNWRITTEN_RUBRIC;
  }

  /** A new store has none yet. */
  get hasRubric(): boolean {
    return this.rubricsInForce.length > 0 || this.attemptsByKey.size > 0;
  }

  get keys(): string[] {
    return [...this.attemptsByKey.keys()].filter((key) => !this.heirs.has(key));
  }

  /** Each student's first record, in the order in which they joined the store. */
  get firstAttempts(): MarkedAttempt[] {
    return [...this.attemptsByKey.values()].map((all) => all.toSorted(byId)[0]!).sort(byId);
  }

  get folders(): Pick<RecordFolder<never>, 'refresh' | 'damaged' | 'listAll'>[] {
    const { attempts, decisions, settlements, rosters, exports, rubrics } = this;
    return [attempts, decisions, settlements, rosters, exports, rubrics];
  }

  path(...parts: string[]): string {
    return join(this.folder, STORE_FOLDER, ...parts);
  }

  /** Takes in what other tutors and other runs have added. */
  refresh(): void {
    this.read();
  }

  /** Where a path that the rubric names may be now: moved along with this folder, or where it was. */
  placesOf(path: string): string[] {
    const then = this.rubricsInForce.at(-1)?.folder ?? this.folder;
    return [resolve(this.folder, relative(then, path)), path];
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

  async addRubric(rubric: Rubric): Promise<void> {
    const replaces = this.rubrics.records.map(({ id }) => id);
    await this.rubrics.add({ rubric, replaces, folder: resolve(this.folder) });
  }

  /** Notes the grades that have left the store, and the records that they rest on. */
  async addExport(made: Omit<StoredExport, 'id' | 'restsOn'>): Promise<void> {
    const keys = made.grades.map(({ key }) => key);
    const restsOn = new Set([
      ...this.rubricsInForce.map(({ id }) => this.rubrics.nameOf(id)),
      ...keys.flatMap((key) => this.attemptsOf(key)).map(({ id }) => this.attempts.nameOf(id)),
      ...keys.flatMap((key) => this.decisionsOn(key)).map(({ id }) => this.decisions.nameOf(id)),
    ]);
    await this.exports.add({ ...made, restsOn: [...restsOn] });
  }

  /** Keeps an attempt's evidence, by item. Gives the name by which the attempt refers to it. */
  async addJson(kind: 'pictures' | 'clips', byItem: object): Promise<string> {
    const name = `${uniqueName()}.json`;
    if (!this.isOnDisk) return name;
    await writeWhole(this.path(kind, name), JSON.stringify(byItem)).catch((error) => {
      throw fileFault(this.folder, 'written to', error);
    });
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

  /** The journal comes first, since a record is listed only after it has been written. */
  private read(): void {
    try {
      const hasNews = this.journal?.refresh() ?? false;
      for (const records of this.folders) records.refresh(hasNews);
    } catch (error) {
      throw fileFault(this.path(), 'read', error);
    }
  }

  /** Files a decision or a settlement under its students, and notes the records that it rests on. */
  private file<Item extends Decision | Settlement>(
    record: Item,
    lists: Map<string, Item[]>,
    folder: RecordFolder<Item>,
  ): void {
    const { id, keys, replaces, undoes = [] } = record as Decision;
    for (const key of keys) addTo(lists, key, record);
    for (const earlier of replaces.concat(undoes)) {
      this.journal?.expect(folder.nameOf(earlier), `changed by ${folder.nameOf(id)}`);
    }
    this.changed(keys);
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
}
