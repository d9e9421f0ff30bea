import { lastAtMost } from '../../rules/lists';
import { LevelError, type Problem } from './problem';

const MOST_WARNINGS = 1000;

/** `levels/Level1.json` gives `Level1.json`. */
export function baseName(file: string): string {
  return file.split(/[\\/]/).pop() ?? '';
}

/** `levels/Level1.json` gives `Level1`. */
export function fileStem(file: string): string {
  return baseName(file).replace(/\.json$/i, '');
}

/** Tells files of one name apart. Renaming would break a chain, so the second is `2/level.json`. */
export function distinctPaths(files: readonly string[]): string[] {
  const taken = new Set<string>();
  return files.map((file) => {
    let path = file;
    for (let copy = 2; taken.has(path.toLowerCase()); copy++) path = `${copy}/${file}`;
    taken.add(path.toLowerCase());
    return path;
  });
}

/** A file being read. It turns offsets into lines and columns, and collects the warnings. */
export class Source {
  readonly warnings: Problem[] = [];
  private readonly lineStarts = [0];

  constructor(
    readonly text: string,
    readonly file: string,
  ) {
    for (const lineBreak of text.matchAll(/\r\n?|\n/g)) {
      this.lineStarts.push(lineBreak.index + lineBreak[0].length);
    }
  }

  warn(offset: number, message: string, field?: string): void {
    const count = this.warnings.length;
    if (count < MOST_WARNINGS) this.warnings.push(this.problem(offset, message, field));
    if (count === MOST_WARNINGS) {
      this.warnings.push(
        this.problem(offset, `only the first ${MOST_WARNINGS} warnings are shown`),
      );
    }
  }

  error(offset: number, message: string, field?: string): LevelError {
    return new LevelError(this.problem(offset, message, field));
  }

  problem(offset: number, message: string, field?: string): Problem {
    const index = lastAtMost(this.lineStarts, offset);
    const column = offset - this.lineStarts[index]! + 1;
    return { file: this.file, line: index + 1, column, ...(field && { field }), message };
  }
}
