import { stringify } from 'csv-stringify/sync';
import type { GradeLine } from '../grading/Grade';
import { LATE_LINE, type Rubric } from '../rubric/Rubric';
import { decisionsOn, ownReason, type Entry } from '../grading/Entry';

type Column = [heading: string, cell: (entry: Entry) => string | number];

const lineOf = ({ grade }: Entry, id: string): GradeLine | undefined =>
  grade.lines.find((line) => line.id === id);

function pointsColumn(heading: string, id: string): Column {
  return [
    heading,
    (entry) => (lineOf(entry, id)?.value === null ? '' : (lineOf(entry, id)?.points ?? '')),
  ];
}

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
    ...rubric.items.map(({ id }): Column => [id, (entry) => lineOf(entry, id)?.state ?? '']),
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
    ...rubric.byHand.map(({ id }) => pointsColumn(id, id)),
    ...when(rubric.late !== undefined, pointsColumn('late_penalty', LATE_LINE)),
    ...when(entries.some(decisions), ['decisions', decisions]),
  ];
}

/** One row for each student. Text that a spreadsheet would run as a formula is escaped. */
export function marksCsv(entries: Entry[], rubric: Rubric): string {
  const columns = columnsFor(entries, rubric);
  const rows = entries.map((entry) => columns.map(([, cell]) => cell(entry)));
  // Without the byte order mark, Excel garbles names that are not in ASCII.
  return stringify([columns.map(([heading]) => heading), ...rows], {
    escape_formulas: true,
    cast: { number: (value) => ({ value: String(value), escape_formulas: false }) },
    bom: true,
    quoted_match: /[\r\n;\t]/,
  });
}
