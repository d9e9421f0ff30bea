// Moodle's offline worksheet. Its columns are found by their English headings. In another language
// they are found by Moodle's order: the identifier is first, and the maximum follows the grade.
import { UsageError } from '../../../common/exit';
import { MOST_DAYS_LATE } from '../../rubric/Rubric';
import type { Enrolled, Gradebook } from '../../sheets/Gradebook';
import { numberIn, type Sheet } from '../../sheets/Sheet';

const PARTICIPANT = /^\p{L}[^\d]*(\d+)$/u;
const IDENTIFIER = /^Identifier$/i;
const LATE = /^Submitted for \w+ - (?:(\d+) years? )?(?:(\d+) days? )?[\w ]*late\b/;

function gradeColumn({ headings, rows, file }: Sheet, wanted?: string): number {
  const named = headings.findIndex(
    (heading) => heading.toLowerCase() === (wanted ?? 'grade').toLowerCase(),
  );
  if (named >= 0) return named;
  if (wanted !== undefined)
    throw new UsageError(`${file} has no column "${wanted}". It has ${headings.join(', ')}.`);
  const students = rows.slice(1).filter(([first]) => PARTICIPANT.test(first!));
  const isMaximum = (column: number): boolean =>
    students.every(
      (cells) => numberIn(cells[column]) > 0 && cells[column] === students[0]![column],
    );
  const maximum = headings.findLastIndex((_, column) => isMaximum(column));
  if (maximum > 1) return maximum - 1;
  throw new UsageError(
    `${file} has no grade with a maximum beside it. Name the grade's heading with --column.`,
  );
}

/** Moodle writes `Submitted for grading - 1 day 2 hours late`. A day counts once it has begun. */
function daysLateIn(cells: string[]): number {
  const [late, years, days = 0] = cells.map((cell) => LATE.exec(cell)).find(Boolean) ?? [];
  if (!late) return 0;
  return years ? MOST_DAYS_LATE : Math.min(Number(days) + 1, MOST_DAYS_LATE);
}

export const moodle: Gradebook = {
  title: 'Moodle',
  expected: 'the grading worksheet, whose rows start "Participant" and a number',
  fits([headings, first]) {
    const at = Math.max(
      0,
      headings!.findIndex((heading) => IDENTIFIER.test(heading)),
    );
    return (
      headings!.filter(Boolean).length > 3 &&
      !PARTICIPANT.test(headings![at]!) &&
      PARTICIPANT.test(first?.[at] ?? '')
    );
  },

  roster(sheet, wanted) {
    const column = gradeColumn(sheet, wanted);
    const isEnglish = sheet.columnOf(IDENTIFIER) !== undefined;
    const idAt = sheet.columnOf(IDENTIFIER) ?? 0;
    const nameAt = sheet.columnOf(/^Full name$/i) ?? 1;
    const maxAt = sheet.columnOf(/^Maximum grade$/i) ?? column + 1;
    const isAbout = (at: number): boolean =>
      ![idAt, nameAt, column, maxAt].includes(at) && (isEnglish || at < column);
    const students = sheet.rows.flatMap((cells, row): Enrolled[] => {
      const id = PARTICIPANT.exec(cells[idAt] ?? '')?.[1];
      if (row === 0 || id === undefined) return [];
      const about = cells.filter((_, at) => isAbout(at));
      const hasHandedIn = about.some((cell) => /^Submitted for (grading|marking)/.test(cell));
      const name = cells[nameAt] || cells[idAt]!;
      return [
        {
          row,
          id,
          name,
          otherIds: about,
          groups: about,
          hasHandedIn,
          daysLate: hasHandedIn ? daysLateIn(about) : undefined,
        },
      ];
    });
    const max = students.map(({ row }) => numberIn(sheet.rows[row]![maxAt])).find(Boolean);
    if (max) return { column, max, students };
    throw new UsageError(
      `${sheet.file} has no maximum for "${sheet.headings[column]}", in a form such as 20 or 20.00. The assignment must be graded in points, not on a scale.`,
    );
  },

  // Every version of Moodle reads the older form of the folder's name, with its last underscore.
  feedbackName: ({ name, id }, offered) =>
    offered ?? `${name.replace(/[_/\\:]/g, ' ')}_${id}_assignsubmission_file_/feedback.html`,
};
