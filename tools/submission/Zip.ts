import { statSync } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { fromBufferPromise, openPromise, type Entry, type ZipFile } from 'yauzl';
import { Budget } from './Budget';
import { checkSize, entryPath, IGNORED, Unplayable, type Files } from './Files';

const FILE_TYPE = 0o170000;
const LINK = 0o120000;
/** yauzl would take a name without the flag for UTF-8 as code page 437, and refuse an entry `/`. */
const OPTIONS = { autoClose: false, decodeStrings: false };

/** Files in a zip. They are read from it as they are asked for, and nothing is written to disk. */
export class Zip implements Files {
  readonly paths: string[] = [];
  private readonly entries = new Map<string, Entry>();

  private constructor(private readonly zip: ZipFile) {}

  static async open(source: string | Buffer, budget = new Budget()): Promise<Zip> {
    const isFile = typeof source === 'string';
    budget.admit(isFile ? statSync(source).size : source.length);
    let opened: Zip | undefined;
    try {
      opened = new Zip(
        await (isFile ? openPromise(source, OPTIONS) : fromBufferPromise(source, OPTIONS)),
      );
      await opened.list(budget);
      return opened;
    } catch (error) {
      opened?.close();
      if (error instanceof Unplayable) throw error;
      throw new Unplayable(`The zip cannot be read (${(error as Error).message}). Make it again.`);
    }
  }

  async read(path: string, largest?: number): Promise<Buffer | undefined> {
    const entry = this.entries.get(path);
    if (!entry) return undefined;
    checkSize(path, entry.uncompressedSize, largest);
    try {
      // yauzl stops a stream that runs past the size that its entry states.
      return await buffer(await this.zip.openReadStreamPromise(entry));
    } catch (error) {
      throw new Unplayable(`${path} cannot be read from the zip (${(error as Error).message}).`);
    }
  }

  /** The time of the newest of these entries, by the clock of whoever made the zip, and so with no zone. */
  newestTime(paths = [...this.entries.keys()]): string | undefined {
    const options = { forceDosFormat: true, timezone: 'UTC' } as const;
    const times = paths.flatMap(
      (path) => this.entries.get(path)?.getLastModDate(options).toISOString() ?? [],
    );
    return times.sort().at(-1)?.slice(0, 19);
  }

  close(): void {
    this.zip.close();
  }

  private async list(budget: Budget): Promise<void> {
    for await (const entry of this.zip.eachEntry()) {
      const name = entry.fileNameRaw.toString();
      budget.spendEntry(name);
      const path = entryPath(name);
      const isLink = ((entry.externalFileAttributes >>> 16) & FILE_TYPE) === LINK;
      if (path === '' || path.endsWith('/') || isLink) continue;
      const isNew = !this.entries.has(path);
      this.entries.set(path, entry);
      if (IGNORED.test(path)) continue;
      if (isNew) this.paths.push(path);
      budget.spendBytes(entry.uncompressedSize);
    }
  }
}
