import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { fileFault, namesIn, uniqueName, writeWhole } from '../files';
import type { Journal } from './Journal';
import { migrated, type Migrations } from './migrations';
import { STORE_FORMAT } from './records';

export interface RecordKind<Item> {
  folder: string;
  schema: v.GenericSchema<unknown, Item>;
  migrations?: Migrations;
  /** Words by which a person knows the record, should it be lost. */
  describe(record: Item): string;
}

/** Where a store's files are. A run without `--out` has no such place. */
export interface Disk {
  root: string;
  journal: Journal;
}

/** Completes "The file …". */
function whyUnread(error: unknown): string {
  if (error instanceof RangeError) return error.message;
  if (!v.isValiError(error)) return 'is damaged or only half copied';
  const [issue] = error.issues;
  const isOutOfRange = issue.kind === 'validation' && issue.type !== 'regex';
  const fault = isOutOfRange ? 'is out of range' : 'is missing or wrong';
  return `is damaged: its ${v.getDotPath(issue) ?? 'content'} ${fault}`;
}

/** A folder with one JSON file for each record. Others may be adding to it at the same time. */
export class RecordFolder<Item extends { id: string }> {
  readonly records: Item[] = [];
  /** Why each file could not be read. One may be half copied, so each is tried again. */
  readonly damaged = new Map<string, string>();
  private maybeUnlisted: Item[] = [];
  private readonly seen = new Set<string>();
  /** A program that syncs folders may leave one record under two names. */
  private readonly ids = new Set<string>();
  /** When the folder had last changed, as far as its records have been read. */
  private readUpTo?: number;

  constructor(
    private readonly kind: RecordKind<Item>,
    private readonly disk: Disk | undefined,
    private readonly onRecord: (record: Item) => void,
  ) {}

  /** Takes in the records that have appeared. A folder that shows no change is listed only if `isDue`. */
  refresh(isDue: boolean): void {
    const changedAt = this.changedAt;
    if (!this.disk || (changedAt === this.readUpTo && !isDue && this.damaged.size === 0)) return;
    this.readUpTo = changedAt;
    this.damaged.clear();
    const { folder, schema, migrations = [] } = this.kind;
    for (const name of namesIn(join(this.disk.root, folder), '.json')) {
      if (this.seen.has(name)) continue;
      try {
        const text = new TextDecoder().decode(readFileSync(join(this.disk.root, folder, name)));
        const fields = JSON.parse(text);
        if (fields.version > STORE_FORMAT.version) {
          throw new RangeError('is from a newer version of Breaker');
        }
        this.take(v.parse(schema, migrated(fields, migrations)));
        this.seen.add(name);
      } catch (error) {
        this.damaged.set(`${folder}/${encodeURIComponent(name)}`, whyUnread(error));
      }
    }
  }

  async add(fields: Omit<Item, 'id'>): Promise<Item> {
    const record = { ...fields, id: uniqueName() } as Item;
    // What would not be read back must not be written.
    v.parse(this.kind.schema, record);
    if (this.disk) await this.write(record, this.disk);
    this.take(record);
    return record;
  }

  /** A record's name in the journal and in messages. */
  nameOf(id: string): string {
    return `${this.kind.folder}/${id}.json`;
  }

  /** The records that came with no journal, as those of version 1 did. */
  get unlisted(): Item[] {
    const isListed = ({ id }: Item): boolean =>
      this.disk?.journal.isListed(this.nameOf(id)) ?? true;
    return (this.maybeUnlisted = this.maybeUnlisted.filter((record) => !isListed(record)));
  }

  listAll(): void {
    const { describe } = this.kind;
    this.disk?.journal.list(this.unlisted.map((each) => [this.nameOf(each.id), describe(each)]));
  }

  private get changedAt(): number | undefined {
    if (!this.disk) return undefined;
    return statSync(join(this.disk.root, this.kind.folder), { throwIfNoEntry: false })?.ctimeMs;
  }

  private async write(record: Item, { root, journal }: Disk): Promise<void> {
    const name = this.nameOf(record.id);
    const wasRead = this.changedAt === this.readUpTo;
    try {
      const text = JSON.stringify({ version: STORE_FORMAT.version, ...record });
      await writeWhole(join(root, name), `${text}\n`);
      journal.list([[name, this.kind.describe(record)]]);
    } catch (error) {
      throw fileFault(join(root, this.kind.folder), 'written to', error);
    }
    this.seen.add(`${record.id}.json`);
    // A record that another run wrote in this same moment is told of by its journal.
    if (wasRead) this.readUpTo = this.changedAt;
  }

  private take(record: Item): void {
    if (this.ids.has(record.id)) return;
    this.ids.add(record.id);
    this.disk?.journal.found(this.nameOf(record.id));
    this.records.push(record);
    this.maybeUnlisted.push(record);
    this.onRecord(record);
  }
}
