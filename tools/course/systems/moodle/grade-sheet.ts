// Moodle's offline worksheet. Its columns are found by their English headings. In another language
// they are found by Moodle's order: the identifier, the name and other ids, the status, the group,
// the grade, its maximum, whether it can be changed, and the times of the hand-in and of the grade.
import { UsageError } from '../../../common/exit';
import type { Enrolled, UploadGradebook } from '../Gradebook';
import { numberIn, type Sheet } from '../../Sheet';
import { partsOf, timeInCell } from './wording';

const PARTICIPANT = /^\p{L}[^\d]*(\d+)$/u;
const IDENTIFIER = /^Identifier$/i;
const STATUS = /^(Status|Statut|Stato|Estado|Estatus|Estat)$/i;
const HAS_TIME = /\d{4}.*\d[:h.]\d\d/;
const NO = /^(n\p{L}{1,3}|ei|hayır|нет|не|ні|όχι|否|いいえ)$/iu;

type Layout = Record<'id' | 'grade' | 'max', number> &
  Partial<Record<'name' | 'status' | 'group' | 'canChange' | 'handedInAt', number>>;

const noPoints = (file: string): Error =>
  new UsageError(
    `${file} has no grade with a maximum beside it, in a form such as 20 or 20.00. The assignment must be graded in points, not on a scale.`,
  );

function namedColumn({ headings, file }: Sheet, wanted?: string): number | undefined {
  const name = (wanted ?? 'grade').toLowerCase();
  const index = headings.findIndex((heading) => heading.toLowerCase() === name);
  if (index >= 0 || wanted === undefined) return index < 0 ? undefined : index;
  throw new UsageError(`${file} has no column "${wanted}". It has ${headings.join(', ')}.`);
}

function englishLayout(sheet: Sheet, id: number, grade: number): Layout {
  return {
    id,
    grade,
    max: sheet.columnOf(/^Maximum (grade|mark)$/i) ?? grade + 1,
    name: sheet.columnOf(/^Full name$/i),
    status: sheet.columnOf(STATUS),
    group: sheet.columnOf(/^Group$/i),
    canChange: sheet.columnOf(/^(Grade|Mark) can be changed$/i),
    handedInAt: sheet.columnOf(/^Last modified \(submission\)$/i),
  };
}

function layoutByOrder(sheet: Sheet, named?: number): Layout {
  const students = sheet.rows.slice(1).filter(([first]) => PARTICIPANT.test(first!));
  const columns = sheet.headings.map((_, at) => students.map((cells) => cells[at] ?? ''));
  const holdsGrades = (cells: string[], at: number): boolean =>
    cells.every((cell) => cell === '' || numberIn(cell) >= 0) &&
    (columns[at + 1]?.every((cell, _, [first]) => numberIn(cell) > 0 && cell === first) ?? false);
  const grade = named ?? columns.findLastIndex(holdsGrades);
  // The status comes before the grade, and is never blank or a number.
  const isAfterStatus = grade > (sheet.columnOf(STATUS) ?? 1);
  // A scale's steps stand on lines of their own. They may be numbers, which look like a maximum.
  const isBeforeScale = columns[grade + 2]?.every((cell) => cell.includes('\n'));
  if (!isAfterStatus || isBeforeScale || !holdsGrades(columns[grade]!, grade))
    throw noPoints(sheet.file);

  const before = columns.slice(0, grade);
  const email = before.findLastIndex((cells) => cells.some((cell) => cell.includes('@')));
  const dashed = before.findIndex(
    (cells, at) => at > email && cells.some((cell) => /\s[-–]\s/.test(cell)),
  );
  const status =
    sheet.columnOf(STATUS) ??
    [dashed, email < 0 ? -1 : email + 1, 2, 1].find((at) => at > 0 && at < grade)!;
  const isTimes = (cells: string[]): boolean =>
    cells.every((cell) => cell === '-' || HAS_TIME.test(cell));
  const [handedInAt, gradedAt] = columns.flatMap((cells, at) =>
    at > grade && isTimes(cells) ? at : [],
  );
  return {
    id: 0,
    grade,
    max: grade + 1,
    name: status > 1 ? 1 : undefined,
    status,
    group:
      status + 1 < grade && !columns[status + 1]!.some((cell) => HAS_TIME.test(cell))
        ? status + 1
        : undefined,
    canChange: handedInAt === undefined ? grade + 2 : handedInAt - 1,
    handedInAt: gradedAt && handedInAt,
  };
}

function layoutOf(sheet: Sheet, wanted?: string): Layout {
  const [id, grade] = [sheet.columnOf(IDENTIFIER), namedColumn(sheet, wanted)];
  if (id === undefined || grade === undefined) return layoutByOrder(sheet, grade);
  return englishLayout(sheet, id, grade);
}

export const moodle: UploadGradebook = {
  id: 'moodle',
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

  students(sheet, wanted) {
    const layout = layoutOf(sheet, wanted);
    const known = Object.values(layout);
    const isOtherId = (at: number): boolean =>
      !known.includes(at) &&
      (at < (layout.status ?? layout.grade) ||
        /^(Email|ID number|Username)/i.test(sheet.headings[at] ?? ''));
    return sheet.rows.flatMap((cells, row): Enrolled[] => {
      const under = (column = -1): string => cells[column] ?? '';
      const id = PARTICIPANT.exec(under(layout.id))?.[1];
      if (row === 0 || id === undefined) return [];
      const [status, time] = [under(layout.status), under(layout.handedInAt)];
      const student = {
        row,
        id,
        name: under(layout.name) || under(layout.id),
        otherIds: cells.filter((_, at) => isOtherId(at)),
        group: under(layout.group) || undefined,
        handedInAt: /\d/.test(time) ? timeInCell(time) : undefined,
        isLocked: NO.test(under(layout.canChange)) || undefined,
      };
      return [
        layout.status === undefined ? student : { ...student, status, parts: partsOf(status) },
      ];
    });
  },

  column(sheet, wanted) {
    const { grade, max } = layoutOf(sheet, wanted);
    // Moodle never separates thousands, so 100.000 is a hundred.
    const points = sheet.rows.map((cells) => numberIn(cells[max])).find(Boolean);
    if (!points) throw noPoints(sheet.file);
    return { index: grade, max: points };
  },

  isUploaded: () => true,

  // Moodle drops the signs that a file's name cannot have, and keeps the underscore for itself.
  inDownload: (group) =>
    group
      .replace(/&?amp;|[&<>"`|':\\/]/g, '')
      .replace(/[_*?\s]+/g, ' ')
      .trim(),

  feedbackName({ name, id, group }, offered, isOwn) {
    // Where groups hand in, Moodle reads the number in a name as a group's id, never as a student's.
    if (group) return offered;
    // Every version of Moodle reads the older form of the folder's name, with its last underscore.
    const folder = `${name.replace(/[_/\\:]/g, ' ')}_${id}_assignsubmission_file_`;
    return (isOwn && offered) || `${folder}/feedback.html`;
  },
};
