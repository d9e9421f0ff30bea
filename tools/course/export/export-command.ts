// `breaker export`: the store's marks in the course system's own grade sheet.
import { join } from 'node:path';
import { UsageError } from '../../common/exit';
import { printable } from '../../common/terminal';
import { counted } from '../../common/wording';
import { confirm } from '../confirm';
import { replaceCarefully } from '../files';
import type { MarksFolder } from '../grading/MarksFolder';
import { openMarks } from '../grading/open';
import { OutFolder } from '../reports/OutFolder';
import { readRoster, storeRoster, type RosterOptions } from '../rosters/roster';
import type { Assignments } from '../rubric/criteria';
import { blackboard } from '../systems/blackboard/grade-sheet';
import { canvas } from '../systems/canvas/grade-sheet';
import { moodle } from '../systems/moodle/grade-sheet';
import { warn } from '../warn';
import { feedbackZip } from './feedback-zip';
import { Upload } from './Upload';

const GRADEBOOKS = { canvas, moodle, blackboard };

export interface ExportOptions extends RosterOptions {
  to: keyof typeof GRADEBOOKS;
  out: string;
  yes?: boolean;
}

const UNDATED =
  "Moodle's download does not show when each file was uploaded, so it cannot be checked against the worksheet's hand-ins. Go on only if you downloaded the two together. Otherwise download both again, and mark the zip as it is.";

/** Whether a hand-in between the download and the worksheet could change a grade, and leave no sign. */
function isUndated({ rows, rubric }: MarksFolder): boolean {
  return rows.some(({ attempt: { system, inClass, uploadedAt, downloadedAt } }) => {
    return system === 'moodle' && inClass && !uploadedAt && (rubric.late || !downloadedAt);
  });
}

/** Gives the lines to print. */
export async function exportGrades(
  folder: string,
  options: ExportOptions,
  assignments: Assignments,
): Promise<string[]> {
  const gradebook = GRADEBOOKS[options.to];
  const roster = readRoster(options, [gradebook]);
  const { sheet } = roster;
  const column = gradebook.column(sheet, options.column);
  const store = await openMarks(folder, assignments);
  if (store.rows[0]!.grade.maxScore === 0)
    throw new UsageError('The rubric gives no points to scale.');

  if (gradebook === moodle && !options.yes && isUndated(store)) {
    warn(UNDATED);
    await confirm();
  }

  const upload = new Upload(store, roster, await storeRoster(store, roster), column);
  const heading = sheet.headings[column.index]!;
  const csv = sheet.toCsv(
    (at) => at === column.index || gradebook.isUploaded(sheet.headings[at] ?? ''),
  );
  const written = [await replaceCarefully(join(options.out, 'grades.csv'), csv)];
  await store.addExport({
    at: new Date().toISOString(),
    system: gradebook.id,
    column: heading,
    max: column.max,
    grades: upload.grades.map(({ student, row, points }) => ({
      student: student.id,
      key: row.attempt.key,
      points,
    })),
  });
  if (gradebook.feedbackName) {
    const zip = feedbackZip(store, upload.feedbackFiles(gradebook), column.max);
    written.push(await replaceCarefully(join(options.out, 'feedback.zip'), zip));
  }
  const reports = new OutFolder(store);
  await reports.writeAll();
  return [
    ...upload.describe(),
    `${upload.grades.length} of ${counted(upload.studentCount, 'student')} got a grade out of ${column.max}, in the column "${heading}".`,
    ...written,
    ...reports.describe(),
  ].map(printable);
}
