import { UsageError } from '../../common/exit';
import type { Sheet } from './Sheet';

/** A student's row in a grade sheet. */
export interface Enrolled {
  row: number;
  name: string;
  /** The id that the system's own downloads use. */
  id: string;
  /** What else may identify them to a class that was collected elsewhere, such as a username. */
  otherIds: string[];
  /** The cells that may name their group. */
  groups?: string[];
  /** What the sheet says of their work, if it says anything. A day counts once it has begun. */
  hasHandedIn?: boolean;
  daysLate?: number;
}

export interface Roster {
  column: number;
  max: number;
  students: Enrolled[];
}

/** How one course system lays out its grade sheet, and takes feedback. */
export interface Gradebook {
  title: string;
  /** Completes "It should be …". */
  expected: string;
  /** Whether the first of these rows has its headings. */
  fits(rows: string[][]): boolean;
  roster(sheet: Sheet, column?: string): Roster;
  /** A feedback file's name in feedback.zip, given the name that the student's own download offered. */
  feedbackName?(student: Enrolled, offered?: string): string | undefined;
}

export interface Column {
  index: number;
  title: string;
  id?: string;
  max: number;
}

/** The column that `--column` names by its title, its id or its whole heading, or the only one. */
export function chooseColumn(sheet: Sheet, columns: Column[], wanted?: string): Column {
  const plain = (text = ''): string => text.normalize().trim().toLowerCase();
  const matching = columns.filter(
    ({ index, title, id }) =>
      wanted === undefined || [sheet.headings[index], title, id].map(plain).includes(plain(wanted)),
  );
  const [column, other] = matching;
  if (column && !other) {
    if (column.max > 0) return column;
    throw new UsageError(
      `${sheet.file} gives no maximum above 0 for "${column.title}", in a form such as 20 or 20.00.`,
    );
  }
  if (columns.length === 0) throw new UsageError(`${sheet.file} has no column for an assignment.`);
  const list = (other ? matching : columns)
    .map(({ index }) => `"${sheet.headings[index]}"`)
    .join(', ');
  const cause = other ? 'has several columns that could be meant' : `has no column "${wanted}"`;
  throw new UsageError(`${sheet.file} ${cause}. Name one with --column: ${list}.`);
}
