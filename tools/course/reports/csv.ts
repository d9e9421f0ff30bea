import { stringify } from 'csv-stringify/sync';
import type { GradeLine } from '../grading/Grade';
import { LATE_LINE, type Rubric } from '../rubric/Rubric';
import { decisionsOn, ownReason, stateWord, type Entry } from '../grading/Entry';

type Column = [heading: string, cell: (entry: Entry) => string | number];

/** The cell is empty for a student who has no such line. */
function lineColumn(
  heading: string,
  id: string,
  cell: (line: GradeLine) => string | number,
): Column {
  return [heading, ({ grade }) => grade.lines.filter((line) => line.id === id).map(cell)[0] ?? ''];
}

const pointsOf = ({ value, points }: GradeLine): string | number => (value === null ? '' : points);

function reasons(entry: Entry): string {
  const each = entry.grade.lines.flatMap((line) => {
    const reason = line.finding?.verdict !== 'pass' && ownReason(line, entry);
    return reason ? `${line.id}: ${reason}` : [];
  });
  return [entry.attempt.result.cause ?? [], each].flat().join(' | ');
}

function decisions(entry: Entry): string {
  return entry.grade.lines
    .flatMap((line) => decisionsOn(line, entry).map((text) => `${line.id}: ${text}`))
    .join(' | ');
}

/** The first columns are always there and in this order. The rest come when they have a use. */
function columnsFor(entries: Entry[], rubric: Rubric): Column[] {
  const when = (isWanted: boolean, ...columns: Column[]): Column[] => (isWanted ? columns : []);
  return [
    ['name', ({ attempt }) => attempt.result.name],
    ...rubric.items.map(({ id }) => lineColumn(id, id, stateWord)),
    ['score', ({ grade }) => grade.score],
    ['pending_score', ({ grade }) => grade.pendingScore],
    ['max_score', ({ grade }) => grade.maxScore],
    ['awaiting_instructor', ({ grade }) => grade.awaiting.join(' ')],
    ['reasons', reasons],
    ...when(
      entries.some(({ attempt, grade }) => attempt.system !== 'plain' || grade.isLate),
      ['student_id', ({ attempt }) => attempt.student.id],
      ['student_name', ({ attempt }) => attempt.student.name],
      ['late', ({ grade }) => (grade.isLate ? 'yes' : 'no')],
    ),
    ...rubric.byHand.map(({ id }) => lineColumn(id, id, pointsOf)),
    ...when(rubric.late !== undefined, lineColumn('late_penalty', LATE_LINE, pointsOf)),
    ...when(
      entries.some(({ grade }) => grade.lines.some((line) => line.decisions.length > 0)),
      ['decisions', decisions],
    ),
    ...when(
      entries.some(({ grade }) => grade.holds.length > 0),
      ['held', ({ grade }) => grade.holds.map(({ reason }) => reason).join(' | ')],
    ),
  ];
}

/** Text that a spreadsheet would run as a formula is escaped. */
const csvLine = (cells: (string | number)[]): string =>
  stringify([cells], {
    escape_formulas: true,
    cast: { number: (value) => ({ value: String(value), escape_formulas: false }) },
    quoted_match: /[\r\n;\t]/,
  });

/** A student's line is made again only when their marks or the columns change. */
const made = new WeakMap<Entry, { headings: string; line: string }>();

export function marksCsv(entries: Entry[], rubric: Rubric): string {
  const columns = columnsFor(entries, rubric);
  const headings = csvLine(columns.map(([heading]) => heading));
  const lines = entries.map((entry) => {
    if (made.get(entry)?.headings !== headings)
      made.set(entry, { headings, line: csvLine(columns.map(([, cell]) => cell(entry))) });
    return made.get(entry)!.line;
  });
  // Without the byte order mark, Excel garbles names that are not in ASCII.
  return `\uFEFF${headings}${lines.join('')}`;
}
