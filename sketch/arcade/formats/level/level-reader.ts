import { ArcadeLevel, type LevelData } from '../../rules/breaker/ArcadeLevel';
import { checkText } from '../../rules/refusals';
import { MOST_BYTES } from './level-schema';
import { LevelWalk } from './LevelWalk';
import { NOT_UTF8 } from '../json/lenient-json';
import { describeProblem, LevelError, type Problem } from '../json/problem';
import { Source } from '../json/Source';
import { declaredFormat } from '../json/versioned';

/** Breaker's other downloads are JSON too, and often lie in one folder with levels. */
const NOT_LEVELS = new Map<string | undefined, string>([
  ['breaker-replay', 'this is a replay, not a level: open it by itself, or with breaker replay'],
  ['breaker-save', 'this is a save, not a level: open it by itself in the page'],
  ['breaker-games', 'this is a stored game, not a level: open it by itself in the page'],
  ['breaker-draft', "this is the editor's stored draft, not a level"],
]);

/** A level as read from one file. */
export interface LevelFile {
  file: string;
  level: LevelData;
  warnings: Problem[];
  /** Where `next_level` stands, for a warning about the chain. */
  linkPlace: Pick<Problem, 'line' | 'column'>;
}

export { fileStem } from '../json/Source';

/** Call it with a file's size before reading the file. */
export function checkLevelSize(bytes: number, file: string): void {
  if (bytes > MOST_BYTES) throw LevelError.inFile(file, 'this file is over the limit of 2 MB');
}

/** A level's file as text. Bytes that are not UTF-8 would change a name unseen, so they are refused. */
export function levelText(bytes: Uint8Array, file: string): string {
  checkLevelSize(bytes.length, file);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw LevelError.inFile(file, NOT_UTF8);
  }
}

export function readLevelBytes(bytes: Uint8Array, file: string): LevelFile {
  return readLevel(levelText(bytes, file), file);
}

/** Reads a level as students write them (docs/levels.md), or throws a LevelError. */
export function readLevel(text: string, file = ''): LevelFile {
  checkText(text);
  checkLevelSize(text.length, file);
  checkLevelSize(new TextEncoder().encode(text).length, file);
  const notLevel = NOT_LEVELS.get(declaredFormat(text));
  if (notLevel) throw LevelError.inFile(file, notLevel);
  const source = new Source(text.replace(/^\ufeff/, ''), file);
  const { level, linkOffset } = new LevelWalk(source);
  const { line, column } = source.problem(linkOffset, '');
  const warnings = source.warnings.sort((a, b) => a.line - b.line || a.column - b.column);
  return { file, level, warnings, linkPlace: { line, column } };
}

/**
 * `readLevel` for programs that just want to play: a Level, and the warnings as sentences.
 *
 *     const { level, warnings } = parseLevel(text, 'level1.json');
 */
export function parseLevel(text: string, file = ''): { level: ArcadeLevel; warnings: string[] } {
  const { level, warnings } = readLevel(text, file);
  return {
    level: ArcadeLevel.from(level),
    warnings: warnings.map((each) => describeProblem(each)),
  };
}
