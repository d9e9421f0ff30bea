// Moodle's offline worksheet. Its headings and the word "Participant" are in the site's language,
// but its order is fixed: the identifier is first, and the maximum comes just after the grade.
import { CallError } from '../../exit';
import type { Enrolled, Gradebook } from './Gradebook';
import { numberIn, type Sheet } from './Sheet';

const PARTICIPANT = /^\p{L}[^\d]*(\d+)$/u;

function gradeColumn({ headings, rows, file }: Sheet, wanted?: string): number {
  const named = headings.findIndex(
    (heading) => heading.toLowerCase() === (wanted ?? 'grade').toLowerCase(),
  );
  if (named >= 0) return named;
  if (wanted !== undefined)
    throw new CallError(`${file} has no column "${wanted}". It has ${headings.join(', ')}.`);
  const students = rows.slice(1).filter(([first]) => PARTICIPANT.test(first!));
  const isMaximum = (column: number): boolean =>
    students.every(
      (cells) => numberIn(cells[column]) > 0 && cells[column] === students[0]![column],
    );
  const maximum = headings.findLastIndex((_, column) => isMaximum(column));
  if (maximum > 1) return maximum - 1;
  throw new CallError(
    `${file} has no grade with a maximum beside it. Name the grade's heading with --column.`,
  );
}

export const moodle: Gradebook = {
  title: 'Moodle',
  expected: 'the grading worksheet, whose rows start "Participant" and a number',
  fits: ([headings, first]) =>
    headings!.filter(Boolean).length > 3 &&
    !PARTICIPANT.test(headings![0]!) &&
    PARTICIPANT.test(first?.[0] ?? ''),

  roster(sheet, wanted) {
    const column = gradeColumn(sheet, wanted);
    const students = sheet.rows.flatMap((cells, row): Enrolled[] => {
      const id = PARTICIPANT.exec(cells[0]!)?.[1];
      if (row === 0 || id === undefined) return [];
      const about = cells.slice(2, column);
      const isLate = about.some((cell) => / - .* late\b/.test(cell));
      return [{ row, id, name: cells[1] || cells[0]!, otherIds: about, groups: about, isLate }];
    });
    const max = students.map(({ row }) => numberIn(sheet.rows[row]![column + 1])).find(Boolean);
    if (max) return { column, max, students };
    throw new CallError(
      `${sheet.file} has no maximum after "${sheet.headings[column]}". The assignment must be graded in points, not on a scale.`,
    );
  },

  // Every version of Moodle reads the older form of the folder's name, with its last underscore.
  feedbackName: ({ name, id }, offered) =>
    offered ?? `${name.replace(/[_/\\:]/g, ' ')}_${id}_assignsubmission_file_/feedback.html`,
};
