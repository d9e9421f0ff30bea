import { statSync } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { openPromise, type Entry, type ZipFile } from 'yauzl';
import { LARGEST_ZIP, MEGABYTE, MOST_FILES } from '../limits';
import { checkSize, IGNORED, Unplayable, type Files } from './Files';

const FILE_TYPE = 0o170000;
const LINK = 0o120000;

const tooLarge = (limit: string): Unplayable =>
  new Unplayable(
    `The zip is too large: the limit is ${limit}. Leave out what the game does not load.`,
  );

/** Files in a zip. They are read from it as they are asked for, and nothing is written to disk. */
export class Zip implements Files {
  readonly paths: string[] = [];
  private readonly entries = new Map<string, Entry>();

  private constructor(private readonly zip: ZipFile) {}

  static async open(file: string): Promise<Zip> {
    if (statSync(file).size > LARGEST_ZIP) throw tooLarge(`${LARGEST_ZIP / MEGABYTE} MB`);
    let opened: Zip | undefined;
    try {
      opened = new Zip(await openPromise(file, { autoClose: false }));
      await opened.list();
      return opened;
    } catch (error) {
      opened?.close();
      if (error instanceof Unplayable) throw error;
      throw new Unplayable(`The zip cannot be read (${(error as Error).message}). Make it again.`);
    }
  }

  async read(path: string): Promise<Buffer | undefined> {
    const entry = this.entries.get(path);
    if (!entry) return undefined;
    checkSize(path, entry.uncompressedSize);
    try {
      // yauzl stops a stream that runs past the size that its entry states.
      return await buffer(await this.zip.openReadStreamPromise(entry));
    } catch (error) {
      throw new Unplayable(`${path} cannot be read from the zip (${(error as Error).message}).`);
    }
  }

  close(): void {
    this.zip.close();
  }

  private async list(): Promise<void> {
    if (this.zip.entryCount > MOST_FILES) throw tooLarge(`${MOST_FILES} files`);
    let unpacked = 0;
    for await (const entry of this.zip.eachEntry()) {
      const path = entry.fileName.replace(/^(\.\/)+/, '').normalize();
      const isLink = ((entry.externalFileAttributes >>> 16) & FILE_TYPE) === LINK;
      if (path.endsWith('/') || isLink) continue;
      this.entries.set(path, entry);
      if (IGNORED.test(path)) continue;
      this.paths.push(path);
      unpacked += entry.uncompressedSize;
      if (unpacked > LARGEST_ZIP) throw tooLarge(`${LARGEST_ZIP / MEGABYTE} MB unpacked`);
    }
  }
}
