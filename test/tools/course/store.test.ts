import { spawnSync } from 'node:child_process';
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import fs from 'node:fs/promises';
import { basename, join } from 'node:path';
import { version } from '../../../package.json';
import { ASSIGNMENTS } from '../../../tools/cli/assignments';
import { writeWhole } from '../../../tools/course/files';
import { openMarks } from '../../../tools/course/grading/open';
import { useFolders } from '../run';
import { csvRows, game, markWith, moodleFile, scoresIn, zippedGame } from './classes';
import { tutor } from './tutors';

const makeFolder = useFolders();
const plainClass = () => makeFolder({ 'ana.html': game('win:fail'), 'bo/index.html': game() });
const filesIn = (folder: string) => readdirSync(folder, { recursive: true }).map(String).sort();
const earlierFile = (out: string, name: string) => {
  const folder = join(out, 'earlier-files');
  return readFileSync(
    join(
      folder,
      filesIn(folder).find((file) => file.endsWith(name))!,
    ),
    'utf8',
  );
};

test('an unchanged class is not played again, and adds nothing', async () => {
  const [ports, out] = [plainClass(), makeFolder()];
  const first = await markWith({ class: ports, out });
  expect(first.submissions[0]).toMatchObject({
    hash: expect.stringMatching(/^[\da-f]{64}$/),
    markerVersion: version,
    markedAt: expect.stringMatching(/^20\d\d-/),
  });
  const before = filesIn(out);
  const second = await markWith({ class: ports, out });
  expect([second.played.size, second.status, second.submissions]).toEqual([
    0,
    1,
    first.submissions,
  ]);
  expect(filesIn(out)).toEqual(before);
  expect((await markWith({ class: ports, out, again: true })).played.size).toBe(2);
});

test('a changed submission counts, also when it changes back, and earlier ones are kept', async () => {
  const [ports, out] = [plainClass(), makeFolder()];
  const steps = [];
  for (const verdicts of ['win:fail', '', 'win:fail']) {
    writeFileSync(join(ports, 'ana.html'), game(verdicts));
    const { played } = await markWith({ class: ports, out });
    steps.push([played.has('ana.html'), scoresIn(out)['ana.html']]);
  }
  expect(steps).toEqual([
    [true, 7],
    [true, 8],
    [false, 7],
  ]);
  expect((await openMarks(out, ASSIGNMENTS)).attemptsOf('plain:ana.html')).toHaveLength(3);
});

test('a result that the machine spoiled is played again', async () => {
  const options = { class: makeFolder({ 'ana.html': game('transient') }), out: makeFolder() };
  await markWith(options);
  expect((await markWith(options)).played.size).toBe(1);
});

test('a page is played again when a file that it loads from beside it has changed', async () => {
  const [folder, out] = [
    makeFolder({ 'index.html': '<script src="sketch.js"></script>' }),
    makeFolder(),
  ];
  const scores = [];
  for (const sketch of [undefined, '// win:fail loss:fail', '// fine']) {
    if (sketch) writeFileSync(join(folder, 'sketch.js'), sketch);
    await markWith({ out }, join(folder, 'index.html'));
    scores.push(scoresIn(out));
  }
  expect(scores).toEqual([{ 'index.html': 7 }, { 'index.html': 6 }, { 'index.html': 8 }]);
});

test('a late file updates its student, and the old download does not undo that', async () => {
  const download = makeFolder({
    [moodleFile('Ana', 1)]: await zippedGame('win:fail'),
    [moodleFile('Bo', 2)]: await zippedGame('all:fail'),
  });
  const late = makeFolder({
    [moodleFile('Ana', 1)]: await zippedGame(),
    'mailed.zip': await zippedGame('loss:fail'),
  });
  const out = makeFolder();
  await markWith({ class: download, out });
  await markWith({ out }, join(late, moodleFile('Ana', 1)));
  await markWith({ out, student: '2', late: true }, join(late, 'mailed.zip'));
  await markWith({ out, student: '3' }, join(late, 'mailed.zip'));
  expect((await markWith({ class: download, out })).played.size).toBe(0);
  expect(csvRows(out, 'marks.csv').map((row) => [row.name, row.score, row.late])).toEqual([
    ['3', '7', 'no'],
    ['Ana (1)', '8', 'no'],
    ['Bo (2)', '7', 'yes'],
  ]);
});

test('a file that was given to the wrong student is put right by marking their own again', async () => {
  const own = await zippedGame();
  const download = makeFolder({ [moodleFile('Ana', 1)]: own });
  const mailed = makeFolder({ 'own.zip': own, 'wrong.zip': await zippedGame('all:fail') });
  const out = makeFolder();
  await markWith({ class: download, out });
  await markWith({ out, student: '1', late: true }, join(mailed, 'wrong.zip'));
  const { stderr } = await markWith({ class: download, out });
  expect(stderr).toContain('A later attempt in the store counts for Ana (1).');
  await markWith({ out, student: '1' }, join(mailed, 'own.zip'));
  expect(await markWith({ class: download, out })).toMatchObject({
    stderr: expect.not.stringContaining('later attempt'),
    submissions: [{ score: 8, student: { late: false } }],
  });
});

describe('a single file of a Blackboard class', () => {
  const stem = (user: string, day: string) => `Task_2_${user}_attempt_2026-02-${day}-10-00-00`;
  const DUE = '{ "late": { "points": 1, "perDay": true, "due": "2026-02-09 23:59" } }';
  async function markedClass() {
    const files = {
      [`${stem('a_lee', '08')}_port.zip`]: await zippedGame('win:fail'),
      [`${stem('a_lee', '10')}_notes.pdf`]: '%PDF',
      [`${stem('a_lee', '10')}.txt`]: 'Name: Ana Lee (a_lee)',
      [`${stem('lee', '11')}_port.zip`]: await zippedGame(),
    };
    const rubric = join(makeFolder({ 'rubric.json': DUE }), 'rubric.json');
    const options = { class: makeFolder(files), out: makeFolder(), rubric };
    await markWith(options);
    return options;
  }

  test('goes to its own student, though another’s username is the end of theirs', async () => {
    const { out } = await markedClass();
    const name = `${stem('a_lee', '12')}_port.zip`;
    await markWith({ out }, join(makeFolder({ [name]: await zippedGame() }), name));
    expect(scoresIn(out)).toEqual({ 'Ana Lee (a_lee)': 5, lee: 6 });
  });

  test('counts though it is an earlier attempt, and keeps its time though it has lost its name', async () => {
    const options = await markedClass();
    const { out } = options;
    await markWith({ out }, join(options.class, `${stem('a_lee', '08')}_port.zip`));
    const renamed = join(
      makeFolder({ 'bo.zip': readFileSync(join(options.class, `${stem('lee', '11')}_port.zip`)) }),
      'bo.zip',
    );
    await markWith({ out, student: 'lee' }, renamed);
    expect(scoresIn(out)).toEqual({ 'Ana Lee (a_lee)': 7, lee: 6 });
    const before = filesIn(out);
    await markWith(options);
    expect([scoresIn(out), filesIn(out)]).toEqual([{ 'Ana Lee (a_lee)': 7, lee: 6 }, before]);
  });
});

test('files that were marked as plain submissions become their student’s earlier attempts', async () => {
  const download = makeFolder({
    'lee_1_11_index.html': game('win:unsure'),
    'ng_2_12_index.html': game(),
  });
  const out = makeFolder();
  await markWith({ out }, join(download, 'lee_1_11_index.html'));
  await tutor('Kim', out).score('plain:lee_1_11_index.html', 'win', 0.5);
  await markWith({ class: download, out });
  expect(scoresIn(out)).toEqual({ 'lee (1)': 7.5, 'ng (2)': 8 });
  expect((await openMarks(out, ASSIGNMENTS)).attemptsOf('canvas:1')).toHaveLength(2);
});

test('a late file with the name of a class’s entry is that student’s', async () => {
  const out = makeFolder();
  await markWith({ class: plainClass(), out });
  await markWith({ out }, join(makeFolder({ 'ana.html': game() }), 'ana.html'));
  expect(scoresIn(out)).toEqual({ 'ana.html': 8, bo: 8 });
});

test('two submissions called dist do not replace each other', async () => {
  const folder = makeFolder({
    'ana/dist/index.html': game('win:fail'),
    'bo/dist/index.html': game(),
  });
  const out = makeFolder();
  for (const student of ['ana', 'bo', 'ana', 'bo'])
    await markWith({ out }, join(folder, student, 'dist'));
  expect(scoresIn(out)).toEqual({ dist: 7, 'bo/dist': 8 });
});

test('a report inside a submission is no part of it', async () => {
  const folder = makeFolder({ 'index.html': game() });
  await markWith({ out: join(folder, 'a report') }, folder);
  expect((await markWith({ out: join(folder, 'a report') }, folder)).played.size).toBe(0);
});

test('the store may not be, or lie in, the class', async () => {
  const [ports, elsewhere] = [plainClass(), makeFolder()];
  symlinkSync(ports, join(elsewhere, 'link'));
  for (const out of [ports, join(ports, 'bo', 'new', 'marks'), join(elsewhere, 'link', 'marks')]) {
    await expect(markWith({ class: ports, out })).rejects.toThrow(/lies in, the class/);
  }
  expect(filesIn(ports)).toEqual(['ana.html', 'bo', join('bo', 'index.html')]);
});

test('a file that somebody edited is copied before it is overwritten, and ours are not', async () => {
  const [ports, out] = [plainClass(), makeFolder()];
  await markWith({ class: ports, out });
  writeFileSync(join(ports, 'ana.html'), game());
  await markWith({ class: ports, out });
  expect(existsSync(join(out, 'earlier-files'))).toBe(false);
  writeFileSync(join(out, 'marks.csv'), 'my own marks');
  await markWith({ class: ports, out });
  expect(earlierFile(out, 'marks.csv')).toBe('my own marks');
  expect(scoresIn(out)).toEqual({ 'ana.html': 8, bo: 8 });
});

test('neither a marks.csv that cannot be replaced nor an awkward name stops the run', async () => {
  const out = makeFolder();
  mkdirSync(join(out, 'marks.csv'));
  const ports = makeFolder({ 'marks.csv.part/index.html': game(), 'CON/index.html': game() });
  const { status, stderr } = await markWith({ class: ports, out });
  expect([status, stderr.match(/marks.csv cannot be written to/g)?.length]).toEqual([0, 1]);
  expect(csvRows(out, 'marks-new.csv').map(({ name }) => name)).toEqual(['CON', 'marks.csv.part']);
  expect(existsSync(join(out, 'CON_', 'feedback.html'))).toBe(true);
});

test('the rubric stays with the store until another is given', async () => {
  const [ports, out] = [plainClass(), makeFolder()];
  await markWith({ class: ports, out, rubric: 'brief' });
  const { submissions } = await markWith({ out }, join(ports, 'bo'));
  expect(submissions[0]).toMatchObject({ score: 4.8, pendingScore: 7.2, maxScore: 12 });
});

test('without --out the marks are the same, and nothing is written', async () => {
  const ports = plainClass();
  const before = filesIn(ports);
  const [kept, unkept] = [
    await markWith({ class: ports, out: makeFolder() }),
    await markWith({ class: ports }),
  ];
  const timeless = ({ submissions }: typeof kept) =>
    submissions.map((each) => ({ ...each, markedAt: '' }));
  expect(timeless(unkept)).toEqual(timeless(kept));
  expect([filesIn(ports), existsSync('breaker-store')]).toEqual([before, false]);
});

test('the drafts of a killed run are cleared, and those of a running one are not', async () => {
  const options = { class: plainClass(), out: makeFolder() };
  await markWith(options);
  let own = '';
  await writeWhole(join(options.out, 'x'), '', async (draft) => ((own = basename(draft)), false));
  const { pid: ended } = spawnSync(process.execPath, ['--version']);
  const left = [own.replace(/\d+\.part/, `${ended}.part`), own.replace(/\.\w+-\d+\.part/, '.part')];
  const others = [own, own.replace(/\w+-\d+\.part/, `elsewhere-${ended}.part`), 'my.part'];
  const folders = ['', 'bo', join('breaker-store', 'attempts')];
  const pathsOf = (names: string[]) =>
    folders.flatMap((folder) => names.map((name) => join(folder, name)));
  for (const path of pathsOf([...left, ...others])) writeFileSync(join(options.out, path), '');
  await markWith(options);
  expect(filesIn(options.out).filter((path) => path.endsWith('.part'))).toEqual(
    pathsOf(others).sort(),
  );
});

test('a rename that Windows refuses for a moment is tried again', async () => {
  const file = join(makeFolder({ 'marks.csv': 'old' }), 'marks.csv');
  const busy = Object.assign(new Error('It is open elsewhere.'), { code: 'EPERM' });
  const rename = jest.spyOn(fs, 'rename').mockRejectedValueOnce(busy).mockRejectedValueOnce(busy);
  await writeWhole(file, 'new');
  expect([readFileSync(file, 'utf8'), rename.mock.calls.length]).toEqual(['new', 3]);
  rename.mockRestore();
});
