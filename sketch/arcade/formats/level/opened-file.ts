import type { Original } from '../../rules/editor/DraftLevel';
import { checkLevelSize, readLevelBytes, type LevelFile } from './level-reader';
import { looksLikeLevelSet, readLevelSet, type LevelSetFile } from './level-set';
import { baseName } from '../json/Source';

/** A level that carries its file, so that the editor can give that file back, or else a set. */
export type OpenedFile = (LevelFile & { level: { original: Original } }) | LevelSetFile;

/** Reads whichever of the two a user has opened, or throws a LevelError. */
export function readOpenedFile(bytes: Uint8Array, file: string): OpenedFile {
  checkLevelSize(bytes.length, file);
  // This decoder never refuses, since some sets have a stray byte in a title.
  const text = new TextDecoder().decode(bytes);
  if (looksLikeLevelSet(text)) return { file, ...readLevelSet(text, file) };
  const read = readLevelBytes(bytes, file);
  return { ...read, level: { ...read.level, original: { file: baseName(file), text } } };
}
