import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { zipOf } from '../marker/samples';
import { useFolders } from '../run';
import { game, markWith, moodleFile, zippedGame } from './classes';

const makeFolder = useFolders();
type Entries = Record<string, string | Buffer>;
const prefixed = (prefix: string, entries: Entries) =>
  Object.fromEntries(Object.entries(entries).map(([path, content]) => [prefix + path, content]));
const zipFile = async (entries: Entries) =>
  join(makeFolder({ 'class.zip': await zipOf(entries) }), 'class.zip');

/** Marks the class as a folder, as a zip and as a zip of its folder, which must all agree. */
async function markEveryWay(entries: Entries) {
  const ways = [
    makeFolder(entries),
    await zipFile(entries),
    await zipFile(prefixed('all/', entries)),
  ];
  const runs = [];
  for (const way of ways) runs.push(await markWith({ class: way, out: makeFolder() }));
  const [students, ...others] = runs.map(({ submissions }) =>
    submissions.map(({ student: { id, name, late }, score }) => [id, name, late, score]),
  );
  expect(others).toEqual([students, students]);
  return { ...runs[0], students };
}

test('Canvas: loose files get their own names back, and typed answers are not played', async () => {
  const { system, stderr, students, played } = await markEveryWay({
    'leeana_101_9001_index-1.html': '<script src="js/sketch.js"></script>',
    'leeana_101_9002_sketch-2.js': "load('level-1.json') // win:fail",
    'leeana_101_9003_level-1.json': '{}',
    'leeana_101_9004_report.pdf': '%PDF',
    'müllerbo_LATE_102_9005_my_port_2024_1_final.zip': await zippedGame(),
    'ngcy_103_text.html': '<p>Sorry</p>',
    'anon_aB3xZ_9006_game.html': game(),
    'LATE_anon_Q9r77_9007_game.html': game(),
    'notes.txt': '',
  });
  expect(system).toBe('canvas');
  expect(stderr).toMatch(/This is a Canvas download, with 5 students.\nLeft out.*: notes.txt/);
  expect(students).toEqual([
    ['anon_aB3xZ', 'anon_aB3xZ', false, 8],
    ['anon_Q9r77', 'anon_Q9r77', true, 8],
    ['101', 'leeana', false, 7],
    ['102', 'müllerbo', true, 8],
    ['103', 'ngcy', false, 0],
  ]);
  expect(played.get('leeana (101)')).toEqual([
    'index.html',
    'level-1.json',
    'report.pdf',
    'sketch.js',
  ]);
  expect(played.get('ngcy (103)')).toEqual([]);
});

test('Canvas: a numbered series keeps its numbers', async () => {
  const { played } = await markEveryWay({
    'lee_1_11_index.html': '<script>load(`level-${n}.json`); load("brick-" + n)</script>',
    'lee_1_12_level-1.json': '1',
    'lee_1_13_level-2.json': '2',
    'lee_1_14_brick-1.png': '',
  });
  expect(played.get('lee (1)')).toEqual([
    'brick-1.png',
    'index.html',
    'level-1.json',
    'level-2.json',
  ]);
});

test('Moodle: old, new and flat downloads, with online text and a group', async () => {
  const shared = await zippedGame('loss:fail');
  const { system, students, played } = await markEveryWay({
    [moodleFile('Ana Lee', 101)]: await zippedGame(),
    'Ana Lee_101_assignsubmission_onlinetext/onlinetext.html': game('all:fail'),
    'Bo Müller_102_assignsubmission_file_/index.html': game('win:fail'),
    'Cy Ng_103_assignsubmission_file_index.html': game(),
    [moodleFile('Team 1-Di Ray', 104)]: shared,
    [moodleFile('Team 1-Ed Yu', 105)]: shared,
  });
  expect(system).toBe('moodle');
  expect(students.toSorted()).toEqual([
    ['101', 'Ana Lee', false, 8],
    ['102', 'Bo Müller', false, 7],
    ['103', 'Cy Ng', false, 8],
    ['104', 'Team 1-Di Ray', false, 7],
    ['105', 'Team 1-Ed Yu', false, 7],
  ]);
  expect(played.size).toBe(4);
});

test('Moodle: students whose names start alike are no group for having uploaded nothing', async () => {
  const typed = (name: string, id: number) =>
    `${name}_${id}_assignsubmission_onlinetext/onlinetext.html`;
  const { played } = await markEveryWay({
    [typed('Jean-Luc Roy', 1)]: 'See my repository.',
    [typed('Jean-Paul Gil', 2)]: 'I was ill.',
  });
  expect(played.size).toBe(2);
});

test('Blackboard: the latest attempt counts, whatever underscores the names hold', async () => {
  const stem = (user: string, day: string) =>
    `Task_2_ Breaker_${user}_attempt_2026-02-${day}-10-00-00`;
  const upload = `${stem('a_lee', '09')}_my20game.js`;
  const { system, students, played } = await markEveryWay({
    [`${stem('a_lee', '01')}_index.html`]: game('all:fail'),
    [`${stem('a_lee', '09')}_index.html`]: '<script src="my game.js"></script>',
    [upload]: '// win:fail',
    [`${stem('a_lee', '09')}.txt`]: `Name: Ana Lee (a_lee)\r\n\r\nFiles:\r\n\tOriginal filename: my game.js\r\n\tFilename: ${upload}\r\n`,
    [`${stem('b_00', '02')}_notes.txt`]: '',
    [`${stem('b_00', '02')}_port.zip`]: await zippedGame(),
  });
  expect(system).toBe('blackboard');
  expect(students).toEqual([
    ['a_lee', 'Ana Lee', false, 7],
    ['b_00', 'b_00', false, 8],
  ]);
  expect(played.get('Ana Lee (a_lee)')).toEqual(['index.html', 'my game.js']);
});

const GRADESCOPE = prefixed('assignment_7_export/', {
  'submission_metadata.yml': `---
submission_1:
  :submitters:
  - :name: Ana Lee
    :sid: 0012
    :email: ana@example.edu
  - :name: Bo Ng
    :sid: '34'
  :created_at: 2026-02-09 23:10:11.123456000 -08:00
submission_2:
  :submitters:
  - :name: Cy Yu
    :sid:
    :email: cy@example.edu
  :created_at: 2026-02-01 08:00:00.000000000 Z
`,
  'submission_1/index.html': game('win:fail'),
  'submission_2/index.html': game(),
});

test('Gradescope: ids stay text, and a group is played once and shares its mark', async () => {
  const { system, students, played } = await markEveryWay(GRADESCOPE);
  expect(system).toBe('gradescope');
  expect(students).toEqual([
    ['0012', 'Ana Lee', false, 7],
    ['34', 'Bo Ng', false, 7],
    ['cy@example.edu', 'Cy Yu', false, 8],
  ]);
  expect(played.size).toBe(2);
});

test('a deadline in the rubric finds who was late, and by how many days', async () => {
  const late = '{ "late": { "percent": 10, "perDay": true, "due": "2026-02-08 23:59Z" } }';
  const rubric = join(makeFolder({ 'rubric.json': late }), 'rubric.json');
  const { submissions } = await markWith({ class: makeFolder(GRADESCOPE), rubric });
  expect(submissions.map(({ student, score }) => [student.late, score])).toEqual([
    [true, 5.4],
    [true, 5.4],
    [false, 8],
  ]);
});

test('git clones are known by their usernames', async () => {
  const { system, students } = await markEveryWay({
    'breaker-ana-lee/.git/HEAD': 'ref',
    'breaker-ana-lee/index.html': game(),
    'breaker-bo/.git/HEAD': 'ref',
    'breaker-bo/index.html': game('win:fail'),
    'classroom_roster.csv': '',
  });
  expect(system).toBe('git');
  expect(students).toEqual([
    ['ana-lee', 'ana-lee', false, 8],
    ['bo', 'bo', false, 7],
  ]);
});

test('in a plain class each entry is a row under its own name', async () => {
  const { students, stderr } = await markEveryWay({
    'ana/index.html': game(),
    'bo_2026_1_final.zip': await zippedGame(),
    'notes.txt': '',
  });
  expect(students.map(([id]) => id)).toEqual(['ana', 'bo_2026_1_final.zip', 'notes.txt']);
  expect(stderr).not.toContain('download');
});

test('names that only look like Canvas’s do not make one student of two', async () => {
  const { students } = await markEveryWay({
    'ana_2026_1_final.html': game(),
    'bo_2026_2_final.html': game(),
  });
  expect(students.map(([id]) => id)).toEqual(['ana_2026_1_final.html', 'bo_2026_2_final.html']);
});

test('a download whose archives the instructor has unpacked is still that download', async () => {
  const { students } = await markEveryWay({
    'lee_1_11_port.zip': await zippedGame(),
    'lee_1_11_port/index.html': game(),
  });
  expect(students).toEqual([['1', 'lee', false, 8]]);
});

test('a link in a download is not followed', async () => {
  const folder = makeFolder({ 'lee_1_11_index.html': game() });
  symlinkSync(join(folder, 'lee_1_11_index.html'), join(folder, 'ng_2_12_index.html'));
  const out = makeFolder();
  const { submissions } = await markWith({ class: folder, out });
  expect(submissions[0].hash).not.toBe(submissions[1].hash);
});

test('a class without --class gets a hint, and one student’s zip does not', async () => {
  const port = await zippedGame();
  const moodle = { [moodleFile('Ana', 1)]: port, [moodleFile('Bo', 2)]: port };
  await expect(markWith({}, await zipFile(moodle))).rejects.toThrow(/a Moodle download.*--class/);
  await expect(markWith({}, makeFolder(moodle))).rejects.toThrow(/--class/);
  const plain = await zipFile({ 'ana.zip': port, 'bo.zip': port, 'cy/index.html': game() });
  await expect(markWith({}, plain)).rejects.toThrow(/a whole class.*--class/);
  const own = await zipFile({
    'dist/index.html': game(),
    'docs/index.html': '',
    'assets.zip': port,
  });
  expect((await markWith({}, own)).submissions).toHaveLength(1);
  const saved = makeFolder({ 'download.zip': await zipOf(moodle) });
  expect((await markWith({ class: saved })).submissions).toHaveLength(2);
});

test('a damaged download is a wrong call', async () => {
  const folder = makeFolder({ 'cut.zip': 'PK', 'export/submission_metadata.yml': '[' });
  await expect(markWith({ class: join(folder, 'cut.zip') })).rejects.toThrow(
    /cut.zip: .*cannot be read/,
  );
  await expect(markWith({ class: join(folder, 'export') })).rejects.toThrow(
    /metadata.yml cannot be read/,
  );
});
