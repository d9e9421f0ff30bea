import { readdirSync, realpathSync } from 'node:fs';
import { readFile, realpath, stat } from 'node:fs/promises';
import { basename, dirname, isAbsolute, join, relative, sep } from 'node:path';
import { MOST_FILES } from '../limits';
import { checkSize, IGNORED, Unplayable, type Files } from './Files';

/** Files on disk. A link is followed only if it stays within the folder. */
export class Folder implements Files {
  readonly paths: string[] = [];
  private readonly root: string;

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
    folder.paths.push(basename(page));
    return folder;
  }

  async read(path: string): Promise<Buffer | undefined> {
    if (this.isSealed && !this.paths.includes(path)) return undefined;
    const file = await realpath(join(this.root, path)).catch(() => undefined);
    if (!file) return undefined;
    const within = relative(this.root, file);
    if (within.split(sep)[0] === '..' || isAbsolute(within)) return undefined;
    const facts = await stat(file);
    if (!facts.isFile()) return undefined;
    checkSize(path, facts.size);
    return readFile(file);
  }

  close(): void {}

  private list(folder: string): void {
    for (const entry of readdirSync(join(this.root, folder), { withFileTypes: true })) {
      const path = folder + entry.name;
      if (IGNORED.test(entry.name)) continue;
      if (entry.isDirectory()) this.list(`${path}/`);
      else if (this.paths.push(path) > MOST_FILES) {
        throw new Unplayable(`The folder is over the limit of ${MOST_FILES} files.`);
      }
    }
  }
}
