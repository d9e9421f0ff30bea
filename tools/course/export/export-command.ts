// `breaker export`: the store's marks in the course system's own grade sheet.
import { join } from 'node:path';
import { counted } from '../../common/wording';
import { UsageError } from '../../common/exit';
import { printable } from '../../common/terminal';
import { replaceCarefully, zipped } from '../files';
import { isUnseenZero } from '../grading/Grade';
import { inTurn } from '../../common/lists';
import { feedbackPage, OutFolder } from '../reports/OutFolder';
import type { Assignments } from '../rubric/criteria';
import { openMarks } from '../grading/open';
import type { Row, MarksFolder } from '../grading/MarksFolder';
import { blackboard } from '../systems/blackboard/grade-sheet';
import { canvas } from '../systems/canvas/grade-sheet';
import type { Enrolled } from '../sheets/Gradebook';
import { takeLateness } from './lateness';
import { match } from './match';
import { readMembers } from './members';
import { moodle } from '../systems/moodle/grade-sheet';
import { numberIn, Sheet } from '../sheets/Sheet';

const GRADEBOOKS = { canvas, moodle, blackboard };
/** What Canvas and Blackboard write for a student who is let off. */
const EXCUSED = /^(EX|Exempt)$/i;
const NO_GRADE = /^(-?|N\/A|(Needs (Grading|Marking)|In Progress).*)$/i;

export interface ExportOptions {
  to: keyof typeof GRADEBOOKS;
  roster: string;
  column?: string;
  members?: string;
  out: string;
}

/** The lists that the command prints, each under its heading. */
const LISTS = {
  absent: 'Handed in nothing, so left blank',
  waiting: 'Still await a person, so left blank',
  doubled: 'Have several submissions in the store, so left blank',
  strangers: 'Not on the roster, so not exported',
  shared: 'Get the mark of a submission under another name',
  kept: 'Keep the grade that the sheet already had',
  replaced: 'Had another grade in the sheet, which is replaced',
  zeros: 'Get a zero that no tutor has looked at',
  late: 'Late by the sheet, so given the late penalty',
  noFeedback: 'Have no file in feedback.zip, for want of an upload to attach it to',
};
type Lists = Record<keyof typeof LISTS, string[]>;

interface Graded {
  student: Enrolled;
  row: Row;
  isOwn: boolean;
}

const nameOf = ({ name, id }: Enrolled): string => `${name} (${id})`;

/** The row whose mark is final, or else the student goes on the list that says why there is none. */
function finalRow(student: Enrolled, rows: Row[], lists: Lists): Row | undefined {
  const [row, other] = rows;
  const name = nameOf(student);
  if (!row)
    lists.absent.push(name + (student.hasHandedIn ? ', though the sheet says that they did' : ''));
  else if (other)
    lists.doubled.push(`${name}: ${rows.map(({ attempt }) => attempt.result.name).join(', ')}`);
  else if (row.grade.awaiting.length > 0)
    lists.waiting.push(`${name}: ${row.grade.awaiting.join(', ')}`);
  else {
    if (isUnseenZero(row.grade)) lists.zeros.push(name);
    return row;
  }
  return undefined;
}

async function feedbackZip(
  store: MarksFolder,
  graded: Graded[],
  to: ExportOptions['to'],
  lists: Lists,
): Promise<Buffer> {
  const files = new Map<string, Row>();
  for (const { student, row, isOwn } of graded) {
    // A group's name holds the group's id, and the system would take that for some student's.
    const offered = row.attempt.system === to && isOwn ? row.attempt.feedbackName : undefined;
    const name = GRADEBOOKS[to].feedbackName!(student, offered);
    if (name) files.set(name, row);
    else lists.noFeedback.push(nameOf(student));
  }
  return zipped(
    await inTurn([...files], async ([name, row]): Promise<[string, string]> => [
      name,
      await feedbackPage(store, row),
    ]),
  );
}

/** Gives the lines to print. */
export async function exportGrades(
  folder: string,
  options: ExportOptions,
  assignments: Assignments,
): Promise<string[]> {
  const gradebook = GRADEBOOKS[options.to];
  const sheet = Sheet.read(options.roster, gradebook.fits);
  if (!sheet) {
    throw new UsageError(
      `${options.roster} is not ${gradebook.title}'s grade sheet. It should be ${gradebook.expected}.`,
    );
  }
  const { column, max, students } = gradebook.roster(sheet, options.column);
  const members =
    options.members === undefined ? undefined : readMembers(options.members, students);
  const store = await openMarks(folder, assignments);
  const { rows, faults } = store;
  if (faults[0]) throw new UsageError(`${faults[0]} Copy it again, or remove it, and then export.`);
  if (rows[0]!.grade.maxScore === 0) throw new UsageError('The rubric gives no points to scale.');
  const matches = match(students, rows, options.to, members);
  const matched = new Set([...matches.values()].flatMap((each) => each.rows));
  const advice =
    options.to === 'moodle' && sheet.rows.flat().some((cell) => cell.includes('\ufffd'))
      ? 'The sheet is not UTF-8, so a group with an accent in its name is not found. Save it as "CSV UTF-8".'
      : 'If work is under the name of a group or of a GitHub account, say whose it is with --members.';
  if (matched.size === 0) {
    throw new UsageError(
      `No student of ${folder} is in ${options.roster}. Its ids are like "${students[0]?.id ?? ''}", and the marks have ids like "${rows[0]!.attempt.student.id}". ${advice}`,
    );
  }

  const lists = Object.fromEntries(
    Object.keys(LISTS).map((name) => [name, [] as string[]]),
  ) as Lists;
  lists.strangers = rows
    .filter((row) => !matched.has(row))
    .map(({ attempt }) => attempt.result.name);
  lists.late = await takeLateness(store, matches);
  const graded: Graded[] = [];
  for (const [student, { rows: theirs, isOwn }] of matches) {
    const withLateness = theirs.map(({ attempt }) => store.row(attempt.key)!);
    const row = finalRow(student, withLateness, lists);
    const before = sheet.rows[student.row]![column] ?? '';
    const hadGrade = !NO_GRADE.test(before);
    // An empty cell would wipe out a grade that somebody gave in the system itself.
    if (EXCUSED.test(before) || (hadGrade && !row)) {
      lists.kept.push(`${nameOf(student)}: ${before}`);
      continue;
    }
    const points = row && Number(((row.grade.score / row.grade.maxScore) * max + 1e-9).toFixed(2));
    if (hadGrade && numberIn(before) !== points)
      lists.replaced.push(`${nameOf(student)}: ${before}, now ${points}`);
    sheet.set(student.row, column, String(points ?? ''));
    if (row) graded.push({ student, row, isOwn });
    if (row && !isOwn && members?.has(student))
      lists.shared.push(`${nameOf(student)}: ${row.attempt.result.name}`);
  }

  const written = [await replaceCarefully(join(options.out, 'grades.csv'), sheet.toBytes())];
  if (gradebook.feedbackName) {
    const zip = await feedbackZip(store, graded, options.to, lists);
    written.push(await replaceCarefully(join(options.out, 'feedback.zip'), zip));
  }
  const reports = new OutFolder(store);
  await reports.writeAll();
  return [
    ...(Object.keys(LISTS) as (keyof Lists)[]).flatMap((name) =>
      lists[name].length > 0
        ? [`${LISTS[name]} (${lists[name].length}):`, ...lists[name].map((line) => `  ${line}`)]
        : [],
    ),
    ...(lists.strangers.length > 0 && !members ? [advice] : []),
    `${graded.length} of ${counted(students.length, 'student')} got a grade out of ${max}, in the column "${sheet.headings[column]}".`,
    ...written,
    ...reports.describe(),
  ].map(printable);
}
