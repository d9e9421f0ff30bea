import type { UnzipFileInfo } from 'fflate';
import type { Original } from '../../rules/editor/DraftLevel';
import { LevelError } from '../json/problem';
import { distinctPaths } from '../json/Source';
import { checkLevelSize } from './level-reader';
import { looksLikeLevelSet } from './level-set';
import { MOST_FILES, NEVER_LEVELS } from './opened-file';

const MOST_UNPACKED_BYTES = 32 * 1024 * 1024;

/** A zip of level files, each under its own name. */
export async function zipLevels(files: readonly Original[]): Promise<Uint8Array<ArrayBuffer>> {
  const { zipSync } = await import('./zip-library');
  const paths = distinctPaths(files.map(({ file }) => file));
  const entries = files.map(({ text }, index) => [paths[index], new TextEncoder().encode(text)]);
  return new Uint8Array(zipSync(Object.fromEntries(entries)));
}

/** The path and bytes of each level file and set in the zip `file`. Throws a LevelError if there is none. */
export async function unzipLevels(
  zip: Uint8Array,
  file: string,
): Promise<[path: string, bytes: Uint8Array][]> {
  const { unzipSync } = await import('./zip-library');
  const refuse = (why: string): LevelError => LevelError.inFile(file, `this zip ${why}`);
  const isJson = (path: string): boolean => /\.json$/i.test(path);
  const total = { files: 0, bytes: 0 };
  const filter = ({ name, originalSize }: UnzipFileInfo): boolean => {
    const parts = name.split(/[\\/]/);
    // A set's name has no extension.
    const mayBeLevel = isJson(name) || /^[^.]+$/.test(parts.at(-1)!);
    if (!mayBeLevel || parts.some((part) => part !== '.' && NEVER_LEVELS.test(part))) return false;
    if (isJson(name)) checkLevelSize(originalSize, name);
    total.bytes += originalSize;
    if (++total.files <= MOST_FILES && total.bytes <= MOST_UNPACKED_BYTES) return true;
    throw refuse(`is over the limit of ${MOST_FILES} files or 32 MB unpacked`);
  };
  let entries: [string, Uint8Array][];
  try {
    entries = Object.entries(unzipSync(zip, { filter }));
  } catch (error) {
    throw error instanceof LevelError
      ? error
      : refuse('is cut off, damaged or locked with a password');
  }
  const levels = entries.filter(([path, bytes]) => isJson(path) || looksLikeLevelSet(bytes));
  if (levels.length === 0) throw refuse('holds no .json file and no level set');
  return levels;
}
