import fs, { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ASSIGNMENTS } from '../../../tools/cli/assignments';
import { openMarks } from '../../../tools/course/grading/open';
import { game, markWith } from './classes';
import { exported, makeFolder, marked } from './exports';
import { tutor } from './tutors';

const ANA = 'plain:ana.html';
const RUBRIC = '{ "win": 3 }';
const rubricFile = (text: string) => join(makeFolder({ 'r.json': text }), 'r.json');
const scoreIn = async (out: string) => (await openMarks(out, ASSIGNMENTS)).row(ANA)!.grade.score;

/** Ana has 7 of 10, by a tutor's decision. `fileOf` gives the one record of a kind. */
async function decided() {
  const out = await marked({ 'ana.html': game() }, RUBRIC);
  await tutor('Kim', out).score(ANA, 'win', 0);
  const nameOf = (kind: string) => `${kind}/${readdirSync(join(out, 'breaker-store', kind))[0]}`;
  return { out, nameOf, fileOf: (kind: string) => join(out, 'breaker-store', nameOf(kind)) };
}

test.each([
  ['decisions', /is missing. It was a decision on win for plain:ana.html, by Kim. Copy it back/],
  ['attempts', /is missing. It was an attempt of ana.html/],
  ['rubrics', /is missing. It was a rubric/],
])(
  'a record that is lost from %s is named, and counts again once it is back',
  async (kind, message) => {
    const { out, fileOf } = await decided();
    const file = fileOf(kind);
    const bytes = readFileSync(file);
    rmSync(file);
    await expect(scoreIn(out)).rejects.toThrow(message);
    await expect(markWith({ out })).rejects.toThrow(file);
    writeFileSync(file.replace('.json', ' (conflicted copy).json'), bytes);
    expect(await scoreIn(out)).toBe(7);
  },
);

test('a decision that an export rests on is missed even with the journal gone', async () => {
  const { out, fileOf } = await decided();
  await exported(
    out,
    'canvas',
    'Student,ID,SIS Login ID,Task (1)\nPoints Possible,,,10\nAna,1,ana,\n',
  );
  rmSync(fileOf('decisions'));
  rmSync(join(out, 'breaker-store', 'journal'), { recursive: true });
  await expect(scoreIn(out)).rejects.toThrow('is missing. It was used by the export of 20');
});

test('a person can go on without a lost decision, but not without the rubric or a sound record', async () => {
  const { out, nameOf, fileOf } = await decided();
  const [decision, rubric] = [nameOf('decisions'), nameOf('rubrics')];
  await expect(markWith({ out, without: [decision] })).rejects.toThrow('is no record that');
  rmSync(fileOf('decisions'));
  await markWith({ out, without: [decision] });
  expect(await scoreIn(out)).toBe(10);
  rmSync(fileOf('rubrics'));
  await expect(markWith({ out, without: [rubric] })).rejects.toThrow('is no record that');
  await markWith({ out, rubric: rubricFile(RUBRIC) });
  expect(await scoreIn(out)).toBe(10);
});

test.each([
  ['decisions', '"value":0', '"value":7', /its value is out of range/],
  ['rubrics', '"points":3', '"points":-3', /its rubric.items.6.points is out of range/],
  ['attempts', '"verdict":"pass"', '"verdict":1', /window.verdict is missing or wrong/],
  ['attempts', '"version":2', '"version":3', /from a newer version/],
  ['attempts', /"result".*/, '', /is damaged or only half copied/],
])('a record of %s with %s changed to %s is refused', async (kind, from, to, message) => {
  const { out, fileOf } = await decided();
  writeFileSync(fileOf(kind), readFileSync(fileOf(kind), 'utf8').replace(from, to));
  await expect(scoreIn(out)).rejects.toThrow(message);
});

test('format.json is written again if it is lost, and a newer one is refused', async () => {
  const { out } = await decided();
  const format = join(out, 'breaker-store', 'format.json');
  rmSync(format);
  expect(await scoreIn(out)).toBe(7);
  writeFileSync(format, readFileSync(format, 'utf8').replace('2', '3'));
  await expect(scoreIn(out)).rejects.toThrow(/newer version/);
});

test('no marks are read back from the reports of a store that is gone', async () => {
  const { out } = await decided();
  rmSync(join(out, 'breaker-store'), { recursive: true });
  await expect(scoreIn(out)).rejects.toThrow('breaker-store is missing');
});

test('copies that were each given another rubric give no grade until one is chosen', async () => {
  const [{ out }, copy] = [await decided(), makeFolder()];
  cpSync(out, copy, { recursive: true });
  await markWith({ out, rubric: rubricFile('{ "loss": 2 }'), yes: true });
  await markWith({ out: copy, rubric: rubricFile('{ "loss": 5 }'), yes: true });
  cpSync(copy, out, { recursive: true });
  await expect(scoreIn(out)).rejects.toThrow('are different rubrics');
  await markWith({ out, rubric: rubricFile('{ "loss": 2 }'), yes: true });
  expect(await scoreIn(out)).toBe(8);
});

test('an open store lists no folder of records again until another run has added to one', async () => {
  const { out } = await decided();
  const [kim, raj] = [tutor('Kim', out), tutor('Raj', out)];
  await kim.score(ANA, 'loss', 0);
  const listing = jest.spyOn(fs, 'readdirSync');
  kim.look();
  expect(listing.mock.calls.map(([path]) => path)).toEqual([kim.store.path('journal')]);
  listing.mockRestore();
  const { revision } = kim.store;
  await raj.score(ANA, 'bricks', 0);
  kim.look();
  expect([kim.store.changedSince(revision), kim.store.row(ANA)!.grade.score]).toEqual([[ANA], 5]);
});
