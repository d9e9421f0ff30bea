import { UsageError } from '../../common/exit';
import type { RosterRow, SystemId } from '../store/records';
import { numberIn, type Sheet } from '../Sheet';

/** A student's row in a grade sheet. */
export interface Enrolled extends Omit<RosterRow, 'keys' | 'labels' | 'namesakes'> {
  row: number;
  name: string;
  /** The group that hands in for them. */
  group?: string;
}

/** The column that takes the grades. */
export interface Column {
  index: number;
  max: number;
}

/** How one course system lays out its grade sheet. */
export interface Gradebook {
  id: SystemId;
  title: string;
  /** Completes "It should be …". */
  expected: string;
  /** Whether the first of these rows has its headings. */
  fits(rows: string[][]): boolean;
  /** `wanted` is what `--column` names. */
  students(sheet: Sheet, wanted?: string): Enrolled[];
  /** A group's name as the system's download has it. */
  inDownload?(group: string): string;
}

/** The sheet of a system that takes grades back in it. */
export interface UploadGradebook extends Gradebook {
  column(sheet: Sheet, wanted?: string): Column;
  /** Whether a column other than that of the grades may go back. */
  isUploaded(heading: string): boolean;
  /** A file's name in feedback.zip. The system's download of their work, or their group's, offers one. */
  feedbackName?(student: Enrolled, offered: string | undefined, isOwn: boolean): string | undefined;
}

/** One of several assignments in a sheet. Its maximum is as the sheet writes it. */
export interface Candidate {
  index: number;
  title: string;
  id?: string;
  max?: string;
}

/** Those that `--column` names by a title, an id or a whole heading. With no `--column`, all. */
export function columnsNamed(sheet: Sheet, columns: Candidate[], wanted?: string): Candidate[] {
  const plain = (text = ''): string => text.normalize().trim().toLowerCase();
  return columns.filter(
    ({ index, title, id }) =>
      wanted === undefined || [sheet.headings[index], title, id].map(plain).includes(plain(wanted)),
  );
}

function maximumOf({ title, max = '' }: Candidate, file: string): number {
  // Nobody marks out of 100,000, but 1,000 is as likely as 1.
  const isAmbiguous = /^[1-9]\d?[.,]\d{3}$/.test(max);
  if (numberIn(max) > 0 && !isAmbiguous) return numberIn(max);
  const cause = isAmbiguous
    ? `gives "${title}" a maximum of ${max}, which could be ${numberIn(max)} or ${max.replace(/\D/, '')}. Write it`
    : `gives no maximum above 0 for "${title}",`;
  throw new UsageError(`${file} ${cause} in a form such as 20 or 20.00.`);
}

export function chooseColumn(sheet: Sheet, columns: Candidate[], wanted?: string): Column {
  const matching = columnsNamed(sheet, columns, wanted);
  const [column, other] = matching;
  if (column && !other) return { index: column.index, max: maximumOf(column, sheet.file) };
  if (columns.length === 0) throw new UsageError(`${sheet.file} has no column for an assignment.`);
  const list = (other ? matching : columns)
    .map(({ index }) => `"${sheet.headings[index]}"`)
    .join(', ');
  const cause = other ? 'has several columns that could be meant' : `has no column "${wanted}"`;
  throw new UsageError(`${sheet.file} ${cause}. Name one with --column: ${list}.`);
}
