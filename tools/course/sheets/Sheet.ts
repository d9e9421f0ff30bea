import { readFileSync, statSync } from 'node:fs';
import { parse } from 'csv-parse/sync';
import { stringify } from 'csv-stringify/sync';
import { UsageError } from '../../common/exit';
import { MEGABYTE } from '../../submission/limits';
import { fileFault } from '../files';

const LARGEST_SHEET = 50 * MEGABYTE;
/** Excel writes semicolons where a comma is the decimal mark, and Blackboard offers tabs. */
const DELIMITERS = [',', ';', '\t'];
/** Left to itself, the parser would take the first line's ending for that of all. */
const LINE_ENDS = ['\r\n', '\n', '\r'];
/** A title or a `sep=` line may have been put above the headings. */
const MOST_ROWS_ABOVE = 10;

/** `10,50` and `10.50` are the same. NaN for anything else, and for `1,000`, which could be either. */
export function numberIn(cell = ''): number {
  return /^\d+([.,](?!\d{3}$)\d+)?$/.test(cell) ? Number(cell.replace(',', '.')) : NaN;
}

/**
 * A grade sheet, whose cells go back as they came. Without a byte order mark its encoding is not
 * known, so it is held as Latin-1, which leaves every byte as it is.
 */
export class Sheet {
  /** The cells as text to compare and to show. The first row has the headings. */
  readonly rows: string[][];

  private constructor(
    readonly file: string,
    private readonly cells: string[][],
    private readonly hasMark: boolean,
  ) {
    const textOf = (cell: string): string =>
      hasMark ? cell : Buffer.from(cell, 'latin1').toString();
    this.rows = cells.map((row) => row.map((cell) => textOf(cell).trim().normalize()));
  }

  /** Nothing if no row near the top starts a sheet that `fits`. */
  static read(file: string, fits: (rows: string[][]) => boolean): Sheet | undefined {
    const bytes = bytesOf(file);
    const hasMark = /^(efbbbf|fffe)/.test(bytes.toString('hex', 0, 3));
    let fault: Error | undefined;
    for (const delimiter of DELIMITERS) {
      const options = {
        delimiter,
        bom: true,
        encoding: 'latin1',
        relax_column_count: true,
        relax_quotes: true,
        record_delimiter: LINE_ENDS,
      } as const;
      try {
        const cells = (parse(bytes, options) as string[][]).filter((row) => row.join('').trim());
        const { rows } = new Sheet(file, cells.slice(0, 2 * MOST_ROWS_ABOVE), hasMark);
        const top = rows.slice(0, MOST_ROWS_ABOVE).findIndex((_, index) => fits(rows.slice(index)));
        if (top >= 0) return new Sheet(file, cells.slice(top), hasMark);
      } catch (error) {
        fault ??= error as Error;
      }
    }
    if (fault) throw new UsageError(`${file} cannot be read as CSV (${fault.message}).`);
    return undefined;
  }

  get headings(): string[] {
    return this.rows[0]!;
  }

  /** The index of the first column with such a heading, if there is one. */
  columnOf(heading: RegExp): number | undefined {
    const index = this.headings.findIndex((each) => heading.test(each));
    return index < 0 ? undefined : index;
  }

  set(row: number, column: number, text: string): void {
    const cells = this.cells[row]!;
    while (cells.length < column) cells.push('');
    cells[column] = text;
  }

  /** With commas, which all three systems read, whatever separated the cells before. */
  toBytes(): Buffer {
    const text = stringify(this.cells, {
      bom: this.hasMark,
      record_delimiter: 'windows',
      quoted_match: /[\r\n]/,
    });
    return Buffer.from(text, this.hasMark ? 'utf8' : 'latin1');
  }
}

function bytesOf(file: string): Buffer {
  let bytes: Buffer | undefined;
  try {
    if (statSync(file).size <= LARGEST_SHEET) bytes = readFileSync(file);
  } catch (error) {
    throw fileFault(file, 'read', error);
  }
  if (!bytes) throw new UsageError(`${file} is over the limit of ${LARGEST_SHEET / MEGABYTE} MB.`);
  if (/^(504b0304|d0cf11e0)/.test(bytes.toString('hex', 0, 4))) {
    throw new UsageError(`${file} is a workbook. Save it as "CSV UTF-8", and name that file.`);
  }
  return bytes;
}
