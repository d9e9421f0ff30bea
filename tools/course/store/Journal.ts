import { appendFileSync, mkdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { namesIn, uniqueName } from '../files';

/** In place of a description: a person has chosen to go on without the record. */
const GIVEN_UP = 'given up';

/**
 * The list of every record that a store has held, by which the loss of one is noticed. Each run
 * adds to a file of its own, so that copies of a store still merge by copying.
 */
export class Journal {
  /** The records that are listed but have not been read, each with words for what it was. */
  readonly missing = new Map<string, string>();
  readonly givenUp = new Set<string>();
  private readonly listed = new Set<string>();
  private readonly present = new Set<string>();
  private readonly sizes = new Map<string, number>();
  private readonly own = `${uniqueName()}.txt`;

  constructor(private readonly folder: string) {}

  /** Reads what other runs have listed since, and says whether there was anything. */
  refresh(): boolean {
    const grown = namesIn(this.folder, '.txt').filter((name) => {
      const [known, { size }] = [this.sizes.get(name), statSync(join(this.folder, name))];
      this.sizes.set(name, size);
      return name !== this.own && size !== known;
    });
    for (const name of grown) {
      // A line counts once it has its end, since its run may still be writing it.
      const lines = readFileSync(join(this.folder, name), 'utf8').matchAll(/^(\S+) (.+)\r?\n/gm);
      for (const [, record, about] of lines) this.take(record!, about!);
    }
    return grown.length > 0;
  }

  /** Another record rests on this one. */
  expect(record: string, about: string): void {
    if (!this.present.has(record) && !this.missing.has(record)) this.missing.set(record, about);
  }

  found(record: string): void {
    this.present.add(record);
    this.missing.delete(record);
  }

  isListed(record: string): boolean {
    return this.listed.has(record);
  }

  /** Each entry is a record's name, such as `decisions/ID.json`, and words for what it is. */
  list(entries: [record: string, about: string][]): void {
    if (entries.length === 0) return;
    const lines = entries.map(([record, about]) => `${record} ${about.replace(/\s+/g, ' ')}\n`);
    mkdirSync(this.folder, { recursive: true });
    appendFileSync(join(this.folder, this.own), lines.join(''));
    for (const entry of entries) this.take(...entry);
  }

  giveUp(records: string[]): void {
    this.list(records.map((record) => [record, GIVEN_UP]));
  }

  private take(record: string, about: string): void {
    if (about === GIVEN_UP) this.givenUp.add(record);
    this.listed.add(record);
    this.expect(record, about);
  }
}
