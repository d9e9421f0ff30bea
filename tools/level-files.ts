import { closeSync, openSync, readdirSync, readFileSync, readSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { checkLevelSize } from '../sketch/arcade/formats/level/level-reader';
import { looksLikeLevelSet } from '../sketch/arcade/formats/level/level-set';
import {
  NEVER_LEVELS,
  readOpenedFile,
  type OpenedFile,
} from '../sketch/arcade/formats/level/opened-file';
import { LevelError } from '../sketch/arcade/formats/json/problem';
import { UsageError } from './common/exit';

/** A set's name has no extension, so only its first lines tell it from a README or a sprite. */
function isLevelSet(path: string): boolean {
  let descriptor: number | undefined;
  try {
    if (!statSync(path).isFile()) return false;
    descriptor = openSync(path, 'r');
    const start = Buffer.alloc(100);
    readSync(descriptor, start);
    return looksLikeLevelSet(start);
  } catch {
    // A stray file that cannot be read must not stop the levels beside it.
    return false;
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

function levelFilesIn(folder: string): string[] {
  const { compare } = new Intl.Collator('en', { numeric: true });
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => !NEVER_LEVELS.test(entry.name))
    .sort((a, b) => compare(a.name, b.name))
    .flatMap((entry) => {
      const path = join(folder, entry.name);
      if (entry.isDirectory()) return levelFilesIn(path);
      return /\.json$/i.test(entry.name) || isLevelSet(path) ? [path] : [];
    });
}

/** The files named, and the JSON files and sets at any depth in the folders named, each once. */
export function findLevelFiles(paths: readonly string[]): string[] {
  const files = paths.flatMap((path) => {
    let found: string[];
    try {
      found = statSync(path).isDirectory() ? levelFilesIn(path) : [join(path)];
    } catch (error) {
      const { code, message } = error as NodeJS.ErrnoException;
      throw new UsageError(code === 'ENOENT' ? `${path} does not exist.` : message);
    }
    if (found.length === 0) throw new UsageError(`${path} holds no .json file and no level set.`);
    return found;
  });
  return [...new Set(files)];
}

/** The level or the set in a file, or why there is none. */
export function readLevelFile(file: string): OpenedFile | LevelError {
  try {
    checkLevelSize(statSync(file).size, file);
    return readOpenedFile(readFileSync(file), file);
  } catch (error) {
    if (error instanceof LevelError) return error;
    const { code } = error as NodeJS.ErrnoException;
    if (!code) throw error;
    return LevelError.inFile(file, `this file cannot be read (${code})`);
  }
}
