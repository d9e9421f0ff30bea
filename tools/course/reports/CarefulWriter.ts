import { createHash } from 'node:crypto';
import { appendFileSync, existsSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { keepCopy, uniqueName, writeWhole } from '../files';
import type { MarksFolder } from '../grading/MarksFolder';

const hashOf = (bytes: Buffer): string => createHash('sha256').update(bytes).digest('hex');

/** Writes the reports. It overwrites only what a store wrote, and first copies anything else. */
export class CarefulWriter {
  /** The copies that it has made. */
  readonly copies: string[] = [];
  /** The hash of every report that was ever written here. Each run lists its own in a file. */
  private readonly written = new Set<string>();
  private readonly lists: string;
  private readonly name = uniqueName();
  private batch = this.name;

  constructor(private readonly store: MarksFolder) {
    this.lists = store.path('written');
  }

  async write(file: string, text: string): Promise<void> {
    const path = join(this.store.folder, file);
    const after = Buffer.from(text);
    const before = existsSync(path) && readFileSync(path);
    if (before && before.equals(after)) return;
    if (before && !this.wasWritten(hashOf(before))) await this.keep(file);
    this.note(hashOf(after));
    await writeWhole(path, after);
  }

  private async keep(file: string): Promise<void> {
    // A file may be edited twice while one review is running.
    if (this.copies.some((copy) => copy.endsWith(join(this.batch, file))))
      this.batch = uniqueName();
    this.copies.push(await keepCopy(this.store.folder, file, this.batch));
  }

  private note(hash: string): void {
    if (this.written.has(hash)) return;
    mkdirSync(this.lists, { recursive: true });
    appendFileSync(join(this.lists, `${this.name}.txt`), `${hash}\n`);
    this.written.add(hash);
  }

  private wasWritten(hash: string): boolean {
    if (this.written.has(hash) || !existsSync(this.lists)) return this.written.has(hash);
    for (const list of readdirSync(this.lists).filter((name) => name.endsWith('.txt'))) {
      for (const line of readFileSync(join(this.lists, list), 'utf8').split(/\s+/))
        this.written.add(line);
    }
    return this.written.has(hash);
  }
}
