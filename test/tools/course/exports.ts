// Marking, exporting and settling a class, as the tests of the course systems do them.
import { existsSync, readFileSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { parse } from 'csv-parse/sync';
import { ASSIGNMENTS } from '../../../tools/cli/assignments';
import { exportGrades, type ExportOptions } from '../../../tools/course/export/export-command';
import { MarksFolder } from '../../../tools/course/grading/MarksFolder';
import { settle } from '../../../tools/course/rosters/settle';
import { Zip } from '../../../tools/submission/Zip';
import { useFolders } from '../run';
import { markWith } from './classes';

export const makeFolder = useFolders();
export const fileOf = (name: string, content: string | Buffer) =>
  join(makeFolder({ [name]: content }), name);

/** A zip that a course system made when its clock showed `time`. */
export function zipMadeAt(time: string, entries: Record<string, string | Buffer>) {
  const files = Object.entries(entries).map(([path, text]) => [path, Buffer.from(text)]);
  return fileOf(
    'download.zip',
    Buffer.from(zipSync(Object.fromEntries(files), { mtime: new Date(time) })),
  );
}

/** A download as Moodle makes it, with each file dated by its upload. It may be unzipped in another zone. */
export function uploads(files: [path: string, text: string, time: string][], isUnzipped = false) {
  if (!isUnzipped) {
    const entries = files.map(([path, text, time]) => [
      path,
      [Buffer.from(text), { mtime: new Date(time) }],
    ]);
    return fileOf('download.zip', Buffer.from(zipSync(Object.fromEntries(entries))));
  }
  const folder = makeFolder(Object.fromEntries(files));
  for (const [path, , time] of files) utimesSync(join(folder, path), 0, new Date(`${time}-03:30`));
  return folder;
}

/** A new marks folder. The class is a download, or the entries of a folder. */
export async function marked(download: string | Record<string, string>, rubricText?: string) {
  const out = makeFolder();
  const rubric = rubricText && fileOf('rubric.json', rubricText);
  await markWith({
    class: typeof download === 'string' ? download : makeFolder(download),
    out,
    rubric,
  });
  return out;
}

export async function exported(
  store: string,
  to: ExportOptions['to'],
  sheet: string | Buffer,
  column?: string,
  membersText?: string,
  savedAt = new Date(),
) {
  const out = makeFolder({ 'roster.csv': sheet, 'members.csv': membersText ?? '' });
  const [roster, members] = [join(out, 'roster.csv'), membersText && join(out, 'members.csv')];
  utimesSync(roster, savedAt, savedAt);
  // These classes are written all at once, so their downloads have no upload times.
  const options = { to, roster, column, members, out, yes: true };
  const printed = await exportGrades(store, options, ASSIGNMENTS);
  const zipPath = join(out, 'feedback.zip');
  const zip = existsSync(zipPath) ? await Zip.open(readFileSync(zipPath)) : undefined;
  const grades = readFileSync(join(out, 'grades.csv'), 'utf8')
    .replace('\ufeff', '')
    .replaceAll('\r\n', '\n');
  return { printed: printed.join('\n'), grades, feedback: zip?.paths, zip };
}

/** The cells of one column, below the headings. */
export const columnIn = (grades: string, heading: string) =>
  parse<Record<string, string>>(grades, { columns: true }).map((row) => row[heading]);

export const opened = (folder: string) => new MarksFolder(folder, ASSIGNMENTS);

/** What each question that holds somebody is about, once each. */
export const holdsIn = (folder: string) => [
  ...new Set(opened(folder).rows.flatMap(({ grade }) => grade.holds.map(({ about }) => about))),
];

/** Answers the first hold whose `about` starts so, with the choice that has this label, or with typed text. */
export async function answer(folder: string, start: string, choice: RegExp | string, by = 'Kim') {
  const store = opened(folder);
  const [{ key, about, choices }] = store.rows.flatMap(({ attempt: { key }, grade }) =>
    grade.holds.filter(({ about }) => about.startsWith(start)).map((hold) => ({ key, ...hold })),
  );
  const given =
    typeof choice === 'string' ? choice : choices.find(({ label }) => choice.test(label))!.answer;
  await settle(store, { key, about, answer: given, by });
}
