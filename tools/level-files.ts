import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import {
  checkLevelSize,
  readLevelBytes,
  type LevelFile,
} from '../sketch/arcade/formats/level-reader';
import { LevelError } from '../sketch/arcade/formats/problem';
import { CallError } from './exit';

/** JSON that sits in a project's folder and is certainly no level. */
const NOT_LEVELS =
  /^(\..*|node_modules|__MACOSX|package(-lock)?\.json|[tj]sconfig\.json|.*\.schema\.json)$/;

function jsonFilesIn(folder: string): string[] {
  const { compare } = new Intl.Collator('en', { numeric: true });
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => !NOT_LEVELS.test(entry.name))
    .sort((a, b) => compare(a.name, b.name))
    .flatMap((entry) => {
      const path = join(folder, entry.name);
      if (entry.isDirectory()) return jsonFilesIn(path);
      return /\.json$/i.test(entry.name) ? [path] : [];
    });
}

/** The files named, and the JSON files at any depth in the folders named, each once. */
export function findLevelFiles(paths: readonly string[]): string[] {
  const files = paths.flatMap((path) => {
    let found: string[];
    try {
      found = statSync(path).isDirectory() ? jsonFilesIn(path) : [join(path)];
    } catch (error) {
      const { code, message } = error as NodeJS.ErrnoException;
      throw new CallError(code === 'ENOENT' ? `${path} does not exist.` : message);
    }
    if (found.length === 0) throw new CallError(`${path} holds no .json file.`);
    return found;
  });
  return [...new Set(files)];
}

/** The level in a file, or why there is none. */
export function readLevelFile(file: string): LevelFile | LevelError {
  try {
    checkLevelSize(statSync(file).size, file);
    return readLevelBytes(readFileSync(file), file);
  } catch (error) {
    if (error instanceof LevelError) return error;
    const { code } = error as NodeJS.ErrnoException;
    if (!code) throw error;
    return LevelError.inFile(file, `this file cannot be read (${code})`);
  }
}
