import type { Original } from '../../rules/editor/DraftLevel';
import { checkLevelSize, levelText, readLevel, type LevelFile } from './level-reader';
import { looksLikeLevelSet, readLevelSet, type LevelSetFile } from './level-set';
import { LevelError } from '../json/problem';
import { baseName } from '../json/Source';

/** A level that carries its file, so that the editor can give that file back, or else a set. */
export type OpenedFile = (LevelFile & { level: { original: Original } }) | LevelSetFile;

/** That the page opens at once. */
export const MOST_FILES = 500;

/** What sits in a project's folder or a zip and is certainly no level, by its own name. */
export const NEVER_LEVELS =
  /^(\..*|node_modules|__MACOSX|package(-lock)?\.json|[tj]sconfig\.json|.*\.schema\.json)$/;

/** Every zip archive begins with the letters PK and a byte of 3 or, if it is empty, 5. */
export function looksLikeZip([p, k, third]: Uint8Array): boolean {
  return p === 0x50 && k === 0x4b && (third === 3 || third === 5);
}

/** Reads whichever of the two a user has opened, or throws a LevelError. */
export function readOpenedFile(bytes: Uint8Array, file: string): OpenedFile {
  if (looksLikeZip(bytes)) throw LevelError.inFile(file, 'this is a zip archive: unpack it first');
  checkLevelSize(bytes.length, file);
  // Some sets have a stray byte in a title, which must not stop them from opening.
  if (looksLikeLevelSet(bytes))
    return { file, ...readLevelSet(new TextDecoder().decode(bytes), file) };
  const text = levelText(bytes, file);
  const read = readLevel(text, file);
  return { ...read, level: { ...read.level, original: { file: baseName(file), text } } };
}
