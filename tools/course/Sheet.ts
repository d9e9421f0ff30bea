import { isUtf8 } from 'node:buffer';
import { readFileSync, statSync } from 'node:fs';
import { parse } from 'csv-parse/sync';
import { stringify } from 'csv-stringify/sync';
import { UsageError } from '../common/exit';
import { MEGABYTE } from '../submission/limits';
import { fileFault } from './files';

const LARGEST_SHEET = 50 * MEGABYTE;
/** Excel writes semicolons where a comma is the decimal mark, and Blackboard offers tabs. */
const DELIMITERS = [',', ';', '\t'];
const OPTIONS = {
  // The parser decodes UTF-8, or UTF-16 after its byte order mark.
  bom: true,
  relax_column_count: true,
  relax_quotes: true,
  // Left to itself, it would take the first line's ending for that of all.
  record_delimiter: ['\r\n', '\n', '\r'],
};
/** A title or a `sep=` line may have been put above the headings. */
const MOST_ROWS_ABOVE = 10;

/** `10,50` and `10.50` are the same, and so are `1,000.00` and `1.000,00`. NaN for anything else. */
export function numberIn(cell = ''): number {
  const ungrouped = cell.replace(/^(\d+)(?:,(\d{3}\.\d+)|\.(\d{3},\d+))$/, '$1$2$3');
  return /^\d+([.,]\d+)?$/.test(ungrouped) ? Number(ungrouped.replace(',', '.')) : NaN;
}

const tidied = (cells: string[][]): string[][] =>
  cells.map((row) => row.map((cell) => cell.trim().normalize()));

/** A grade sheet, whose cells go back as they came. */
export class Sheet {
  /** The cells as text to compare and to show. The first row has the headings. */
  readonly rows: string[][];

  private constructor(
    readonly file: string,
    private readonly cells: string[][],
    private readonly hasByteOrderMark: boolean,
  ) {
    this.rows = tidied(cells);
  }

  /** Nothing if no row near the top starts a sheet that `fits`. */
  static read(file: string, fits: (rows: string[][]) => boolean): Sheet | undefined {
    const bytes = bytesOf(file);
    let fault: Error | undefined;
    for (const delimiter of DELIMITERS) {
      let cells: string[][] = [];
      try {
        cells = parse(bytes, { ...OPTIONS, delimiter }).filter((row) => row.join('').trim());
      } catch (error) {
        fault ??= error as Error;
      }
      const spoiled = cells.flat().find((cell) => /[\0\ufffd]/.test(cell));
      if (spoiled && (spoiled.includes('\0') || !isUtf8(bytes))) {
        throw new UsageError(`${file} is not UTF-8 text. Save it as "CSV UTF-8".`);
      }
      const rows = tidied(cells.slice(0, 2 * MOST_ROWS_ABOVE));
      const top = rows.slice(0, MOST_ROWS_ABOVE).findIndex((_, index) => fits(rows.slice(index)));
      if (top >= 0) return new Sheet(file, cells.slice(top), /^(efbb|fffe)/.test(startOf(bytes)));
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

  /** The columns that `isKept`, with commas, which every system reads. */
  toCsv(isKept: (column: number) => boolean): string {
    return stringify(
      this.cells.map((row) => row.filter((_, column) => isKept(column))),
      { bom: this.hasByteOrderMark, record_delimiter: 'windows', quoted_match: /[\r\n]/ },
    );
  }
}

const startOf = (bytes: Buffer): string => bytes.toString('hex', 0, 4);

function bytesOf(file: string): Buffer {
  let bytes: Buffer | undefined;
  try {
    if (statSync(file).size <= LARGEST_SHEET) bytes = readFileSync(file);
  } catch (error) {
    throw fileFault(file, 'read', error);
  }
  if (!bytes) throw new UsageError(`${file} is over the limit of ${LARGEST_SHEET / MEGABYTE} MB.`);
  if (/^(504b0304|d0cf11e0)/.test(startOf(bytes))) {
    throw new UsageError(`${file} is a workbook. Save it as "CSV UTF-8", and name that file.`);
  }
  return bytes;
}
