import { readdirSync, realpathSync } from 'node:fs';
import { readFile, realpath, stat } from 'node:fs/promises';
import { basename, dirname, isAbsolute, join, relative, sep } from 'node:path';
import { MOST_FILES } from './limits';
import { checkSize, IGNORED, Unplayable, type Files } from './Files';

/** Files on disk. A link is followed only if it stays within the folder. */
export class Folder implements Files {
  readonly paths: string[] = [];
  private readonly root: string;
  /** Each path as the disk spells it. macOS writes an accent as a character of its own. */
  private readonly onDisk = new Map<string, string>();

  private constructor(
    root: string,
    private readonly isSealed = false,
  ) {
    this.root = realpathSync(root);
  }

  static of(root: string): Folder {
    const folder = new Folder(root);
    folder.list('');
    return folder;
  }

  /** One page. With `alone`, the files beside it are other students', and it may not read them. */
  static around(page: string, alone: boolean): Folder {
    const folder = new Folder(dirname(page), alone);
    folder.add(basename(page));
    return folder;
  }

  async read(path: string, largest?: number): Promise<Buffer | undefined> {
    if (this.isSealed && !this.onDisk.has(path)) return undefined;
    const file = await realpath(join(this.root, this.onDisk.get(path) ?? path))
      .catch(() => realpath(join(this.root, path.normalize('NFD'))))
      .catch(() => undefined);
    if (!file) return undefined;
    const within = relative(this.root, file);
    if (within.split(sep)[0] === '..' || isAbsolute(within)) return undefined;
    const facts = await stat(file);
    if (!facts.isFile()) return undefined;
    checkSize(path, facts.size, largest);
    return readFile(file);
  }

  close(): void {}

  private list(folder: string): void {
    for (const entry of readdirSync(join(this.root, folder), { withFileTypes: true })) {
      const path = folder + entry.name;
      if (IGNORED.test(entry.name)) continue;
      if (entry.isDirectory()) this.list(`${path}/`);
      else this.add(path);
    }
  }

  private add(path: string): void {
    this.onDisk.set(path.normalize(), path);
    if (this.paths.push(path.normalize()) > MOST_FILES) {
      throw new Unplayable(`The folder is over the limit of ${MOST_FILES} files.`);
    }
  }
}
