import { lstatSync, readdirSync, type Stats } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { LARGEST_FILE } from '../../submission/limits';
import { checkSize, Unplayable, type Files } from '../../submission/Files';
import { isArchive, openPath } from '../../submission/open';
import { fileFault } from '../files';
import { visible, type Download } from './Download';

export class FolderDownload implements Download {
  readonly origin: string;
  readonly files: string[];
  readonly folders: string[];

  /** With `only`, the folder's other entries are left out. */
  constructor(path: string, only?: string[]) {
    this.origin = resolve(path);
    try {
      const entries = readdirSync(path, { withFileTypes: true }).filter(
        ({ name }) => !only || only.includes(name),
      );
      const named = (isFolder: boolean): string[] =>
        visible(entries.filter((each) => each.isDirectory() === isFolder).map(({ name }) => name));
      [this.files, this.folders] = [named(false), named(true)];
    } catch (error) {
      throw fileFault(path, 'read', error);
    }
  }

  timeOf(entries: string[]): string | undefined {
    const paths = entries.flatMap((entry) =>
      this.factsOf(entry)?.isDirectory()
        ? this.inside(entry).files.map((file) => join(entry, file))
        : entry,
    );
    const times = paths.flatMap((path) => this.factsOf(path)?.mtime.toISOString() ?? []);
    return times.sort().at(-1);
  }

  inside(folder: string): Download {
    return new FolderDownload(join(this.origin, folder));
  }

  async read(path: string, largest = LARGEST_FILE): Promise<Buffer | undefined> {
    const facts = this.factsOf(path);
    if (!facts?.isFile()) return undefined;
    checkSize(path, facts.size, largest);
    return readFile(join(this.origin, path));
  }

  async open(entry: string): Promise<Files> {
    if (this.factsOf(entry)?.isSymbolicLink()) {
      throw new Unplayable('It is a link, and links out of a class are not followed.');
    }
    return openPath(join(this.origin, entry), true);
  }

  archiveAt(entry: string): string | undefined {
    return isArchive(entry) && this.factsOf(entry)?.isFile() ? join(this.origin, entry) : undefined;
  }

  private factsOf(path: string): Stats | undefined {
    try {
      return lstatSync(join(this.origin, path));
    } catch {
      return undefined;
    }
  }
}
