// `--roster`: what a course system's grade sheet says of each student's hand-in goes into the store.
import { statSync } from 'node:fs';
import { basename } from 'node:path';
import { UsageError } from '../../common/exit';
import { printable } from '../../common/terminal';
import { counted } from '../../common/wording';
import { DAY, msOf } from '../facts/times';
import { offsetsOf } from '../facts/uploads';
import type { MarksFolder } from '../grading/MarksFolder';
import type { Enrolled, Gradebook } from '../systems/Gradebook';
import { Sheet } from '../Sheet';
import type { RosterRow } from '../store/records';
import { blackboard } from '../systems/blackboard/grade-sheet';
import { canvas } from '../systems/canvas/grade-sheet';
import { gradescope } from '../systems/gradescope/grade-sheet';
import { moodle } from '../systems/moodle/grade-sheet';
import { match, type Match } from './match';
import { readMembers, type Members } from './members';

/** Moodle comes last, because its sheet is known by its shape and not by its headings. */
const GRADEBOOKS = [canvas, blackboard, gradescope, moodle];

export const MEMBERS_ADVICE =
  'If work is under the name of a group or of a GitHub account, say whose it is with --members.';

export interface RosterOptions {
  roster: string;
  column?: string;
  members?: string;
}

export interface Roster {
  gradebook: Gradebook;
  sheet: Sheet;
  students: Enrolled[];
  members?: Members;
}

/** It writes nothing, so a wrong file can be refused before a class is played. */
export function readRoster(options: RosterOptions, gradebooks = GRADEBOOKS): Roster {
  let gradebook: Gradebook | undefined;
  const sheet = Sheet.read(options.roster, (rows) => {
    gradebook = gradebooks.find((each) => each.fits(rows));
    return gradebook !== undefined;
  });
  if (!sheet || !gradebook) {
    const titles = gradebooks.map(({ title }) => `${title}'s`).join(' or ');
    const expected = gradebooks.map((each) => each.expected).join('; or ');
    throw new UsageError(
      `${options.roster} is not ${titles} grade sheet. It should be ${expected}.`,
    );
  }
  const students = gradebook.students(sheet, options.column);
  const members =
    options.members === undefined ? undefined : readMembers(options.members, students);
  return { gradebook, sheet, students, members };
}

function rowOf(student: Enrolled, { attempts, namesakes }: Match): RosterRow {
  const { id, otherIds, status, parts, handedInAt, isLocked } = student;
  const keys = attempts.map(({ key }) => key);
  const labels = keys.length > 1 ? attempts.map(({ result }) => result.name) : undefined;
  // In the order of the record's fields, so that the two can be compared as text.
  return { id, otherIds, keys, labels, namesakes, status, parts, handedInAt, isLocked };
}

/** Adds the roster to the store, unless it repeats the last one. Gives each id's marks. */
export async function storeRoster(store: MarksFolder, roster: Roster): Promise<Map<string, Match>> {
  const { gradebook, sheet, students, members } = roster;
  const attempts = store.rows.map(({ attempt }) => attempt);
  const matches = match(students, attempts, gradebook, members);
  if (![...matches.values()].some((each) => each.attempts.length > 0)) {
    throw new UsageError(
      `No student of ${store.folder} is in ${sheet.file}. It has students like "${students[0]?.name} (${students[0]?.id})", and the marks are like "${attempts[0]?.result.name}". ${MEMBERS_ADVICE}`,
    );
  }
  const rows = students.map((student) => rowOf(student, matches.get(student.id)!));
  const last = store.rosters.records
    .filter(({ system }) => system === gradebook.id)
    .sort((a, b) => (a.id < b.id ? -1 : 1))
    .at(-1);
  const savedAt = statSync(sheet.file).mtime.toISOString();
  const offsets = offsetsOf(rows, (key) => store.attemptsOf(key));
  const isSame =
    JSON.stringify([last?.students, last?.offsets ?? {}]) === JSON.stringify([rows, offsets]);
  if (!isSame || msOf(savedAt) > msOf(last?.savedAt) + DAY) {
    await store.rosters.add({
      system: gradebook.id,
      file: basename(sheet.file),
      savedAt,
      students: rows,
      offsets,
    });
  }
  return matches;
}

/** For `mark` and `review`. Gives the lines to print. */
export async function takeRoster(
  store: MarksFolder,
  given: RosterOptions | Roster,
): Promise<string[]> {
  const roster = 'sheet' in given ? given : readRoster(given);
  const matches = [...(await storeRoster(store, roster)).values()];
  const { rows } = store;
  const counts = [
    `${matches.filter(({ attempts }) => attempts.length > 0).length} with work in the store`,
    `${rows.filter(({ grade }) => grade.isLate).length} late`,
    `${rows.filter(({ grade }) => grade.holds.length > 0).length} held`,
  ];
  const { sheet, gradebook } = roster;
  return [
    printable(
      `${sheet.file} is ${gradebook.title}'s sheet of ${counted(matches.length, 'student')}: ${counts.join(', ')}.`,
    ),
  ];
}
