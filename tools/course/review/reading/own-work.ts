// Which lines a student wrote, and which came with the exercise.
import { diffArrays } from 'diff';
import { leastBy } from '../../../common/lists';
import type { SourceFile } from './source';

/** Shorter lines, such as `}`, are in every file and say nothing of where it came from. */
const TELLING_LENGTH = 12;
/** A file began as one of the exercise's if it keeps this share of that file's telling lines. */
const LEAST_KEPT = 0.4;
/** Fewer lines than this may be shared by chance, unless they are the whole of the given file. */
const FEWEST_KEPT = 4;

/** The exercise's texts, by their paths. */
export interface Given {
  /** Those that `breaker new` wrote for this submission, if it says that it was started so. */
  handed: Map<string, string>;
  /** Those that the rubric's exercise has. */
  exercise: Map<string, string>;
}

/** How a file differs from the exercise's. Lines count from 1 in the student's file. */
export interface Changes {
  added: number[];
  removed: { before: number; text: string }[];
}

export interface WrittenFile extends SourceFile {
  /** Only a file that began as one of the exercise's has any. */
  changes?: Changes;
}

/** An editor may indent a line again, or change its quotes and its last sign. That is not writing. */
function essence(line: string): string {
  const bare = line.replace(/\s/g, '').replaceAll('"', "'");
  // Only its sign tells `};` from the `}` above it.
  return /\w/.test(bare) ? bare.replace(/[;,]$/, '') : bare;
}

const wordsOf = (lines: string[]): string => lines.join('').replace(/[,;]/g, '');
const linesOf = ({ text }: SourceFile): string[] => text.trimEnd().split('\n');

/** A file that was renamed, or taken into another project, is known by what it holds. */
function originOf(file: SourceFile, given: SourceFile[]): SourceFile | undefined {
  const own = new Set(linesOf(file).map(essence));
  return leastBy(given, (each) => {
    const telling = linesOf(each)
      .map(essence)
      .filter(({ length }) => length >= TELLING_LENGTH);
    const kept = telling.filter((line) => own.has(line)).length;
    const isOrigin =
      each.text === file.text ||
      (kept >= LEAST_KEPT * telling.length && kept >= FEWEST_KEPT) ||
      (kept === telling.length && kept > 0 && file.path.endsWith(each.path));
    // Of two versions of one file, the nearer has more lines kept and fewer lost.
    return isOrigin ? telling.length - 2 * kept : Infinity;
  });
}

/** `paths` are those of all the submission's files. */
export function withChanges(
  file: SourceFile,
  { handed, exercise }: Given,
  paths: string[],
): WrittenFile {
  const gone =
    handed.size > 0 ? [...handed].filter(([path]) => !paths.includes(path)) : [...exercise];
  const origin = handed.has(file.path)
    ? { ...file, text: handed.get(file.path)! }
    : originOf(
        file,
        gone.map(([path, text]) => ({ path, text })),
      );
  if (!origin) return file;
  const [before, after] = [linesOf(origin), linesOf(file)];
  const changes: Changes = { added: [], removed: [] };
  let [passed, line] = [0, 1];
  const runs = diffArrays(before.map(essence), after.map(essence));
  runs.forEach(({ added, removed, value }, index) => {
    // Lines that an editor has only wrapped anew are removed and then added with the same words.
    const other = runs[removed ? index + 1 : index - 1];
    const isWrapped = (other?.added || other?.removed) && wordsOf(other.value) === wordsOf(value);
    for (const text of value) {
      if (added && text && !isWrapped) changes.added.push(line);
      if (removed && text && !isWrapped)
        changes.removed.push({ before: line, text: before[passed]! });
      if (!added) passed++;
      if (!removed) line++;
    }
  });
  return { ...file, changes };
}

/** `file`, or the scripts in it, with the exercise's lines blanked out. */
export function ownText({ changes }: WrittenFile, { path, text }: SourceFile): SourceFile {
  const own = new Set(changes?.added);
  const lines = text.split('\n').map((line, index) => (!changes || own.has(index + 1) ? line : ''));
  return { path, text: lines.join('\n') };
}
