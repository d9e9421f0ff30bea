import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ASSIGNMENTS } from '../../../tools/cli/assignments';
import { published } from '../../../tools/cli/published';
import { openMarks } from '../../../tools/course/grading/open';
import { Code } from '../../../tools/course/similarity/Code';
import { Copies } from '../../../tools/course/similarity/Copies';
import { matchingBlocks } from '../../../tools/course/similarity/evidence';
import { clustersOf } from '../../../tools/course/similarity/PairEvidence';
import { seededRandom } from '../../../tools/marker/driver/random';
import { breaker, ROOT, useFolders } from '../run';
import { markWith, moodleFile } from './classes';
import { disguised } from './disguise';
import { EXERCISE, honestAnswer, MODEL } from './honest-answers';
import { zipOf } from '../marker/samples';

type Files = Record<string, string>;

const makeFolder = useFolders();
const random = seededRandom(7);
const read = (path: string) => readFileSync(join(ROOT, path), 'utf8');
const port = (style: string) => ({ 'index.html': read(`test/browser/mark/ports/${style}.html`) });
const LIBRARY = `(function (make) { typeof define === 'function' && define.amd ? define(make) : make(); })(() => {
${read('node_modules/yazl/index.js')}\n});`;

async function marksOf(students: Record<string, Files>) {
  const files = Object.entries(students).flatMap(([name, own]) =>
    Object.entries(own).map(([path, text]) => [`class/${name}/${path}`, text]),
  );
  const folder = makeFolder(Object.fromEntries(files));
  await markWith({ class: join(folder, 'class'), out: join(folder, 'marks') });
  return join(folder, 'marks');
}

/** With none of our built pages, which take a second to read. */
async function copiesIn(marks: string) {
  const store = await openMarks(marks, ASSIGNMENTS);
  const { exercises, models } = published(store);
  return {
    store,
    copies: new Copies(store, () => ({ exercises, models: models.slice(0, 1) }), []),
  };
}

const namesOf = (pairs: { a: string; b: string }[]) => pairs.map(({ a, b }) => `${a} ${b}`).sort();

test('breaker similar finds each way of handing in a copy, and accuses nobody else', async () => {
  const marks = await marksOf({
    arcade: { 'index.html': read('dist/breaker.html') },
    honest: { ...port('key-steps'), 'tween.js': LIBRARY },
    importer: { 'index.html': '', 'main.ts': `import { Ball, Paddle } from 'breaker-p5';` },
    other: {
      ...port('layers'),
      'tween.js': LIBRARY,
      'read.ts': `import { type Ball, parseLevel } from 'breaker-p5';`,
    },
    renamed: disguised(MODEL, random),
    repeater: disguised(port('p5-sprites'), random),
    'twin 1': port('p5-classes'),
    'twin 2': port('p5-classes'),
    untouched: EXERCISE,
  });
  const old = makeFolder({
    'old/a.html': port('p5-sprites')['index.html'],
    'old/b.html': port('arcade')['index.html'],
  });
  const { status, stdout, stderr } = breaker(old, 'similar', marks, '--json', '--against', 'old');
  const { pairs } = JSON.parse(stdout);
  expect(namesOf(pairs)).toEqual([
    'arcade model answer',
    'importer model answer',
    'renamed model answer',
    `repeater ${join('old', 'a.html')}`,
    'twin 1 twin 2',
  ]);
  expect(pairs[0]).toEqual({ a: expect.any(String), b: expect.any(String), score: 1 });
  const scores = pairs.map(({ score }: { score: number }) => score);
  expect(scores).toEqual(scores.toSorted().reverse());
  expect([status, stderr]).toEqual([0, 'There is too little code to tell for untouched.\n']);
});

test.each(['stripTypes', 'rename', 'addDeadLines', 'reorder', 'reformat'])(
  '%s keeps the fingerprints',
  async (name) => {
    const printsOf = async (files: Files) =>
      (await Code.of(Object.entries(files))).places.map(({ print }) => print);
    const copy = disguised(MODEL, random, (each) => each === name);
    expect(copy).not.toEqual(MODEL);
    const [original, kept] = [await printsOf(MODEL), new Set(await printsOf(copy))];
    expect(original.filter((print) => kept.has(print)).length / original.length).toBeGreaterThan(
      0.94,
    );
  },
);

test('in a class from our exercise, a ring of copies is one cluster and honest answers are in none', async () => {
  const honest = Array.from({ length: 12 }, (_, n) => [`s${n}`, honestAnswer(random)] as const);
  const ring = { x: disguised(honest[3][1], random), y: disguised(honest[3][1], random) };
  const { copies } = await copiesIn(await marksOf({ ...Object.fromEntries(honest), ...ring }));
  expect(clustersOf((await copies.findings()).pairs).map(namesOf)).toEqual([['s3 x', 's3 y']]);
});

test('a group is one author, and last year’s marks folder is compared student by student', async () => {
  const zip = await zipOf(port('layers'));
  const folder = makeFolder({
    [`class/${moodleFile('Team 1-Ann Lee', 1)}`]: zip,
    [`class/${moodleFile('Team 1-Bob Ray', 2)}`]: zip,
  });
  await markWith({ class: join(folder, 'class'), out: join(folder, 'marks') });
  const last = await marksOf({ Zoe: port('layers'), Yan: port('key-steps') });
  const { pairs } = JSON.parse(
    breaker(folder, 'similar', 'marks', '--json', '--against', last).stdout,
  );
  expect(pairs).toEqual([
    { a: expect.stringContaining('Ann Lee'), b: join(last, 'Zoe'), score: 1 },
  ]);
});

test('a flag changes no grade, a hold keeps both back, and the evidence lines the two up', async () => {
  const original = port('p5-classes');
  const { store, copies } = await copiesIn(
    await marksOf({ a: original, b: disguised(original, random) }),
  );
  const [pair] = (await copies.findings()).pairs;
  // The stand-in fails the window of a page that loads p5 from elsewhere.
  const holds = () => store.rows.map(({ grade }) => [grade.score, grade.holds.length]);
  expect(holds()).toEqual([
    [7, 0],
    [7, 0],
  ]);
  await copies.settle(pair, 'hold', 'Tess');
  expect(holds()).toEqual([
    [7, 1],
    [7, 1],
  ]);
  await copies.settle(pair, 'dismiss', 'Tess');
  expect(holds()).toEqual([
    [7, 0],
    [7, 0],
  ]);
  expect((await copies.findings()).pairs[0].answer).toBe('dismiss');

  const blocks = await copies.blocksOf(pair.about);
  const lit = (side: 'a' | 'b') =>
    blocks.flatMap((block) => block[side].lines.filter(({ isLit }) => isLit));
  expect(lit('a').length).toBeGreaterThan(40);
  expect(lit('b').filter(({ text }) => /unused|spare/.test(text))).toEqual([]);
  const { from, lines } = blocks[0].a;
  expect(lines[1].text).toBe(original['index.html'].split('\n')[from]);
});

test('each statement of a run with one form is lit on both sides', async () => {
  const texts = new Map([['game.js', 'ball.x += ball.vx * speed;\nball.y += ball.vy * speed;']]);
  const [{ a, b }] = await matchingBlocks(texts, texts, () => 1);
  expect([...a.lines, ...b.lines].map(({ isLit }) => isLit)).toEqual([true, true, true, true]);
});
