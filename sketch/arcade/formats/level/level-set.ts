// LBreakout's level sets. docs/levels.md describes the format.
import type { Box } from '../../../algorithms';
import type { BrickData } from '../../rules/breaker/ArcadeBrick';
import type { LevelData } from '../../rules/breaker/ArcadeLevel';
import { checkText } from '../../rules/refusals';
import { needsBreaking } from '../../rules/breaker/brick-kinds';
import { BONUS_LETTERS, BRICK_LETTERS, MISSING_BONUSES } from './lbreakout-letters';
import { checkLevelSize } from './level-reader';
import { LevelError, quote, type Problem } from '../json/problem';
import { baseName } from '../json/Source';
import { counted } from '../wording';

export const MOST_SET_LEVELS = 1000;
const COLUMNS = 14;
const ROWS = 18;
/** In hundredths of a pixel. 14 cells fill the field, and each is twice as wide as it is high. */
const CELL = { width: 3714, height: 1857 };
const EMPTY = /^[.\s]?$/;

export interface LevelSet {
  levels: LevelData[];
  warnings: Problem[];
}

export interface LevelSetFile extends LevelSet {
  file: string;
}

/** Whether a file that begins with these bytes is meant as a set. */
export function looksLikeLevelSet(bytes: Uint8Array): boolean {
  return /^\s*(Version:.*\s+)?Level:/i.test(new TextDecoder().decode(bytes.subarray(0, 100)));
}

/**
 * Reads an LBreakout level set, or throws a LevelError.
 *
 *     const { levels, warnings } = readLevelSet(readFileSync(file, 'utf8'), file);
 */
export function readLevelSet(text: string, file = ''): LevelSet {
  checkText(text);
  checkLevelSize(text.length, file);
  if (text.trim() === '') throw LevelError.inFile(file, 'the file is empty');
  return new SetReader(text, file).read();
}

class SetReader {
  private readonly lines: string[];
  private readonly name: string;
  /** By their message, so that a set gives each warning once. */
  private readonly warnings = new Map<string, Problem>();
  /** How many lines have been taken, which is also the number of the last one. */
  private line = 0;

  constructor(
    text: string,
    private readonly file: string,
  ) {
    this.lines = text.trimEnd().split(/\r\n?|\n/);
    this.name = baseName(file) || 'Untitled';
  }

  read(): LevelSet {
    this.passBlankLines();
    if (/^\s*Version:/i.test(this.lines[this.line] ?? '')) this.line++;
    const levels: LevelData[] = [];
    const unbreakable: { number: number; line: number }[] = [];
    for (let number = 1; number === 1 || this.line < this.lines.length; number++) {
      this.heading('Level:');
      if (number > MOST_SET_LEVELS) throw this.error('the set is over the limit of 1,000 levels');
      const { line } = this;
      const level = this.readLevel(number);
      if (level.bricks.some(needsBreaking)) levels.push(level);
      else unbreakable.push({ number, line });
    }
    if (levels.length === 0) throw this.error('no level has a brick that a ball can break');
    if (unbreakable[0]) {
      const numbers = unbreakable.map(({ number }) => number).join(', ');
      const what = `${counted(unbreakable.length, 'level')} (${numbers})`;
      this.warn(unbreakable[0].line, 1, `left out ${what} with no brick that a ball can break`);
    }
    return { levels, warnings: [...this.warnings.values()].sort((a, b) => a.line - b.line) };
  }

  private readLevel(number: number): LevelData {
    const author = this.take().trim();
    const name = this.take().trim() || `${this.name} ${number}`;
    const brickRows = this.rows('Bricks:');
    const bonusRows = this.rows('Bonus:');
    const bricks: BrickData[] = [];
    for (let row = 0; row < ROWS; row++) {
      for (let column = 0; column < COLUMNS; column++) {
        const look = this.brickAt(brickRows[row]!, column);
        if (!look) continue;
        const powerup = this.bonusAt(bonusRows[row]!, column);
        bricks.push({ ...boxAt(column, row), hp: 1, ...look, ...(powerup && { powerup }) });
      }
    }
    return { name, ...(author && { author }), set: { name: this.name, number }, bricks };
  }

  private brickAt({ text, line }: Row, column: number): (typeof BRICK_LETTERS)[string] | undefined {
    const letter = text.charAt(column);
    const look = BRICK_LETTERS[letter];
    if (!look && !EMPTY.test(letter)) {
      this.warn(line, column + 1, `the brick ${quote(letter)} is not known, so it is left out`);
    }
    return look;
  }

  private bonusAt({ text, line }: Row, column: number): BrickData['powerup'] {
    const letter = text.charAt(column);
    const powerup = BONUS_LETTERS[letter];
    if (!powerup && !EMPTY.test(letter)) {
      const name = MISSING_BONUSES[letter];
      const fault = name ? `(${name}) has no counterpart here` : 'is not known';
      this.warn(line, column + 1, `the bonus ${quote(letter)} ${fault}, so nothing falls`);
    }
    return powerup;
  }

  /** A row may be too long, as in some of LBreakout's own sets. Only its first cells count. */
  private rows(heading: string): Row[] {
    this.heading(heading);
    return Array.from({ length: ROWS }, () => {
      const text = this.take();
      if (text.length >= COLUMNS) return { text, line: this.line };
      throw this.error(`expected ${ROWS} rows of ${COLUMNS} cells (found ${quote(text)})`);
    });
  }

  private heading(expected: string): void {
    this.passBlankLines();
    const found = this.take().trim();
    if (found.toLowerCase() === expected.toLowerCase()) return;
    throw this.error(`expected ${quote(expected)} (found ${quote(found)})`);
  }

  private passBlankLines(): void {
    while (this.lines[this.line]?.trim() === '') this.line++;
  }

  private take(): string {
    if (this.line < this.lines.length) return this.lines[this.line++]!;
    throw this.error('the set ends in the middle of a level, so it is cut off');
  }

  private warn(line: number, column: number, message: string): void {
    if (this.warnings.has(message)) return;
    this.warnings.set(message, { file: this.file, line, column, message });
  }

  private error(message: string): LevelError {
    return new LevelError({ file: this.file, line: this.line, column: 1, message });
  }
}

interface Row {
  text: string;
  line: number;
}

function boxAt(column: number, row: number): Box {
  const { width, height } = CELL;
  return {
    x: (column * width) / 100,
    y: (row * height) / 100,
    width: width / 100,
    height: height / 100,
  };
}
