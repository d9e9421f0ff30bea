import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { fileFault, uniqueName, writeWhole } from '../files';
import { migrated, type Migrations } from './migrations';
import { STORE_FORMAT } from './records';

/** A folder with one JSON file for each record. Others may be adding to it at the same time. */
export class RecordFolder<Item extends { id: string }> {
  /** Files that could not be read. One may be half copied, so each is tried again. */
  readonly damaged = new Set<string>();
  readonly records: Item[] = [];
  private readonly seen = new Set<string>();
  /** A program that syncs folders may leave one record under two names. */
  private readonly ids = new Set<string>();

  constructor(
    private readonly path: string,
    private readonly schema: v.GenericSchema<unknown, Item>,
    private readonly onRecord: (record: Item) => void,
    private readonly migrations: Migrations = [],
  ) {}

  /** Takes in the records that have appeared since the last call. */
  refresh(): void {
    this.damaged.clear();
    for (const name of existsSync(this.path) ? readdirSync(this.path) : []) {
      if (name.startsWith('.') || !name.endsWith('.json') || this.seen.has(name)) continue;
      const file = join(this.path, name);
      try {
        this.take(
          v.parse(this.schema, migrated(JSON.parse(readFileSync(file, 'utf8')), this.migrations)),
        );
        this.seen.add(name);
      } catch {
        this.damaged.add(file);
      }
    }
  }

  async add(fields: Omit<Item, 'id'>): Promise<Item> {
    const record = { ...fields, id: uniqueName() } as Item;
    const name = `${record.id}.json`;
    await writeWhole(
      join(this.path, name),
      `${JSON.stringify({ version: STORE_FORMAT.version, ...record })}\n`,
    ).catch((error) => {
      throw fileFault(this.path, 'written to', error);
    });
    this.seen.add(name);
    this.take(record);
    return record;
  }

  private take(record: Item): void {
    if (this.ids.has(record.id)) return;
    this.ids.add(record.id);
    this.records.push(record);
    this.onRecord(record);
  }
}
