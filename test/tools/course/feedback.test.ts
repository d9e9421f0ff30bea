import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Ball } from '../../../sketch/Ball';
import { Paddle } from '../../../sketch/Paddle';
import { briefAngle } from '../../../tools/assignments/breaker/returns-plot';
import { feedbackPage } from '../../../tools/course/reports/feedback';
import { OutFolder } from '../../../tools/course/reports/OutFolder';
import { useFolders } from '../run';
import { game, markWith } from './classes';
import { tutor } from './tutors';

const makeFolder = useFolders();
const ANA = 'plain:ana.html';
const LEVELS =
  '[{ "description": "One class does it all", "points": 0.5 }, { "description": "Clear", "points": 2 }]';
const RUBRIC = `{ "byHand": [{ "id": "design", "points": 2, "levels": ${LEVELS} }] }`;

async function marked(files: Record<string, string>) {
  const options = { class: makeFolder(files), out: makeFolder() };
  await markWith({ ...options, rubric: join(makeFolder({ RUBRIC }), 'RUBRIC') });
  return { ...options, kim: tutor('Kim', options.out) };
}

/** The words of a page, in their order. */
const wordsOf = (html: string) =>
  html
    .replace(/^[^]*<body>/, '')
    .replace(/<.*?>/g, ' ')
    .replace(/\s+/g, ' ');

test('feedback leads with the uploaded grade and the overall comment, and says each score once', async () => {
  const { kim } = await marked({ 'ana.html': game('loss:fail win:unsure') });
  await kim.score(ANA, 'win', 1);
  await kim.score(ANA, 'design', 0.25);
  await kim.comment(ANA, 'design', 'Split Game.');
  await kim.comment(ANA, 'overall', 'A good start.');
  await kim.comment(ANA, 'bricks', 'Oops.');
  await kim.comment(ANA, 'bricks', '');
  const place = { path: 'ana.html', line: 12, code: ['function draw() {', '  x += 5;'] };
  await kim.write(ANA, { line: '', place }, 'Name this number.');
  const words = wordsOf(
    await feedbackPage(kim.store, kim.store.row(ANA)!, { points: 75, max: 100 }),
  );
  expect(words).toMatch(
    /^ Feedback for ana.html 75 of 100 A good start. — Kim The lines below are out of 10/,
  );
  expect(words).toMatch(
    /What to mend .* 0 of 1 Seen to be fail. design 0.5 of 2 One class does it all Split Game./,
  );
  expect(words).toMatch(
    /ana.html, line 12 11 function draw\(\) \{ 12 x \+= 5; Name this number. — Kim What lost no/,
  );
  expect(words.split('0.5 of 2')).toHaveLength(2);
  expect(words).not.toMatch(/instructor|wrote|Oops|unsure|gave/i);
});

test('the marker’s trouble is told only until a tutor has settled it', async () => {
  const { kim } = await marked({
    'ana.html/report.pdf': '%PDF',
    'ana.html/App.java': 'class App {}',
  });
  const words = async () => wordsOf(await feedbackPage(kim.store, kim.store.row(ANA)!));
  expect(await words()).toMatch(/0 of 10 so far, with 9 lines still to be marked .* No page./);
  for (const line of kim.store.row(ANA)!.grade.awaiting) await kim.score(ANA, line, 1);
  expect(await words()).not.toMatch(/No page|so far|to mend/);
});

test('a private note is in no file but the store’s, and not in the JSON', async () => {
  const { kim, ...options } = await marked({ 'ana.html': game() });
  await kim.write(ANA, { line: '', isPrivate: true }, 'Suspected copy.');
  await expect(
    kim.write(ANA, { line: 'win', isPrivate: true }, 'Suspected copy.'),
  ).rejects.toThrow();
  expect(JSON.stringify(await markWith(options))).not.toContain('Suspected');
  const holders = readdirSync(options.out, { recursive: true, encoding: 'utf8' }).filter((path) => {
    const file = join(options.out, path);
    return statSync(file).isFile() && readFileSync(file, 'utf8').includes('Suspected');
  });
  expect(holders).toEqual([expect.stringMatching(/^breaker-store.decisions/)]);
});

test('a run of the marker that began before a decision does not leave the old score', async () => {
  const { kim, ...options } = await marked({ 'ana.html': game() });
  const run = new OutFolder(tutor('The marker', options.out).store);
  await kim.score(ANA, 'design', 1);
  await new OutFolder(kim.store).writeAll();
  // The run takes its turn with what it read at its start, and Kim decides again as it writes.
  const picturesOf = run.store.picturesOf.bind(run.store);
  jest.spyOn(run.store, 'picturesOf').mockImplementationOnce(async (attempt) => {
    await kim.score(ANA, 'design', 0.5);
    await new OutFolder(kim.store).writeAll();
    return picturesOf(attempt);
  });
  await run.writeAll();
  const read = (path: string) => readFileSync(join(options.out, path), 'utf8');
  expect(wordsOf(read('ana.html/feedback.html'))).toMatch(/^ Feedback for ana.html 9 of 10/);
  expect(read('report.html')).toContain('9 of 10');
});

test('a decision rewrites the files of its own student, and of no other', async () => {
  const { kim, out } = await marked({ 'ana.html': game(), 'bo.html': game() });
  const reports = new OutFolder(kim.store);
  await reports.writeAll();
  writeFileSync(join(out, 'bo.html/feedback.html'), 'Untouched');
  await kim.score(ANA, 'design', 1);
  await reports.writeStudents();
  const read = (name: string) => readFileSync(join(out, name, 'feedback.html'), 'utf8');
  expect([read('ana.html'), read('bo.html')]).toEqual([
    expect.stringContaining('10 of 10'),
    'Untouched',
  ]);
});

test.each([-1, -0.4, 0, 0.9])('the plot’s curve is the model answer’s at %d', (offset) => {
  const [paddle, ball] = [new Paddle(), new Ball()];
  ball.x = paddle.centreX + (offset * paddle.width - ball.width) / 2;
  paddle.returnBall(ball);
  expect(briefAngle(offset)).toBeCloseTo((Math.atan2(ball.vx, -ball.vy) * 180) / Math.PI);
});
