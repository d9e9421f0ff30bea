import { once } from 'node:events';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import type { Browser, Page } from 'playwright-core';
import { launchBrowser } from '../../../tools/marker/browser/launch';
import { Zip } from '../../../tools/submission/Zip';
import { csvRows, game, markWith, moodleFile, zippedGame } from '../../tools/course/classes';
import { tutor } from '../../tools/course/tutors';
import { zipOf } from '../../tools/marker/samples';
import { breaker, ROOT, useFolders } from '../../tools/run';
import { startReview } from './review';

const makeFolder = useFolders();
let browser: Browser;
let stops: (() => Promise<unknown>)[] = [];
beforeAll(async () => void (browser = await launchBrowser()));
afterEach(async () => {
  await Promise.all(stops.map((stop) => stop()));
  stops = [];
});
afterAll(() => browser.close());

async function review(folder: string, name: string, ...more: string[]) {
  const { url, stop } = await startReview(folder, name, ...more);
  const page = await browser.newPage();
  page.setDefaultTimeout(100_000);
  const finish = () => page.close().then(stop);
  stops.push(finish);
  await page.goto(url);
  await page.getByRole('searchbox').waitFor();
  const shows = (text: string | RegExp) => page.getByText(text).first().waitFor();
  return { page, url, stop, finish, shows };
}

async function openStudent(page: Page, name: string) {
  await page.keyboard.press('Escape');
  await page.getByRole('searchbox').waitFor();
  await page.keyboard.press('/');
  await page.keyboard.type(`${name}\n`);
  await page.getByRole('heading', { name, level: 1 }).waitFor();
}

const totalIs = (page: Page, total: string) =>
  page.getByLabel('Total').getByText(total, { exact: true }).waitFor();

const RUBRIC = '{ "byHand": [{ "id": "design", "points": 2 }], "late": { "percent": 10 } }';
const WORKSHEET = `Identifier,Full name,Status,Grade,Maximum Grade,Last modified (grade)
Participant 1,Ana Lee,Submitted for grading,,100.00,-
Participant 2,Bo Müller,Submitted for grading,,100.00,-
Participant 3,Cy Ng,Submitted for grading,,100.00,-
Participant 4,Di Ray,No submission,,100.00,-
`;

test('a Moodle zip goes through marking, two tutors, a late resubmission and an export', async () => {
  const port = await zipOf({
    'port/index.html': readFileSync(join(__dirname, '../mark/ports/arcade.html')),
  });
  const java = await zipOf({ 'App.java': 'class App extends PApplet {}' });
  const folder = makeFolder({
    'moodle.zip': await zipOf({
      [moodleFile('Ana Lee', 1)]: port,
      [moodleFile('Bo Müller', 2)]: java,
      [moodleFile('Cy Ng', 3, 'report.pdf')]: '%PDF',
    }),
    'mailed.zip': await zippedGame(),
    'rubric.json': RUBRIC,
    'worksheet.csv': WORKSHEET,
  });
  const [marks, copy] = [join(folder, 'marks'), join(folder, 'copy')];
  const marking = breaker(
    folder,
    ...'mark --class moodle.zip --out marks --rubric rubric.json --roster worksheet.csv'.split(' '),
  );
  expect(marking).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(/a Moodle download, with 3 students/),
  });
  cpSync(marks, copy, { recursive: true });

  const kim = await review(marks, 'Kim');
  expect(await kim.page.locator('tbody th button').allInnerTexts()).toEqual([
    'Bo Müller',
    'Cy Ng',
    'Ana Lee',
  ]);
  await openStudent(kim.page, 'Ana');
  await kim.page.keyboard.type('p');
  await totalIs(kim.page, '10');
  await openStudent(kim.page, 'Bo');
  await kim.page.keyboard.type('jjjjjjjjs1,5\ncGood use of classes.\n');
  await kim.page.getByText('Kim gave 1.5 of 2: Good use of classes.').waitFor();
  expect(await kim.finish()).toBe(0);

  // Raj works on a copy, and disagrees about Ana's design.
  const raj = await review(copy, 'Raj');
  await openStudent(raj.page, 'Ana');
  await raj.page.keyboard.type('fuh');
  await totalIs(raj.page, '9');
  await raj.finish();
  cpSync(copy, marks, { recursive: true });
  const mailed = await markWith(
    { student: '2', late: true, out: marks },
    join(folder, 'mailed.zip'),
  );
  expect(mailed.status).toBe(0);

  const { page, finish } = await review(marks, 'Kim');
  expect(await page.locator('tbody .needs').allInnerTexts()).toEqual([
    'Conflict',
    'Resubmitted',
    'UnsureUnmarked',
  ]);
  await page.keyboard.press('Enter');
  await page.getByText('Tutors disagree').waitFor();
  await page.keyboard.type('hcgood');
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await page.getByText('Kim gave 1 of 2: Good use of classes.').waitFor();
  await page.keyboard.type('n');
  await page.getByText('decided on an earlier attempt').waitFor();
  await page.keyboard.type('y');
  await page.getByText('Every line is marked').waitFor();
  await page.reload();
  await totalIs(page, '8.5');
  await finish();
  expect(csvRows(marks, 'marks.csv').map((row) => [row.score, row.late_penalty])).toEqual([
    ['9', '0'],
    ['8.5', '-1'],
    ['0', '0'],
  ]);

  const { status, stdout } = breaker(
    folder,
    ...'export marks --to moodle --roster worksheet.csv --out upload --yes'.split(' '),
  );
  expect([status, stdout]).toEqual([
    0,
    expect.stringMatching(/nothing.*\n.*Di Ray.*\n.*await a person.*\n.*Cy Ng/),
  ]);
  expect(csvRows(folder, 'upload', 'grades.csv').map(({ Grade }) => Grade)).toEqual([
    '90',
    '85',
    '',
    '',
  ]);
  const feedback = await Zip.open(readFileSync(join(folder, 'upload', 'feedback.zip')));
  expect(String(await feedback.read(moodleFile('Bo Müller', 2, 'feedback.html')))).toMatch(
    /85 of 100[^]*1.5 of 2[^]*Good use of classes.[^]*Kim[^]*Late penalty[^]*−1/,
  );
}, 600_000);

test('a student who only typed an answer has it shown, and one key gives none or takes that back', async () => {
  const out = makeFolder();
  const download = makeFolder({
    'Ana_1_assignsubmission_onlinetext/onlinetext.html': '<p>I was ill.</p>',
  });
  await markWith({ class: download, out, rubric: 'brief' });
  const { page, finish } = await review(out, 'Kim');
  await openStudent(page, 'Ana');
  await page.getByText('I was ill.').waitFor();
  await page.keyboard.press('F');
  await page.getByText('Every line is marked').waitFor();
  await page.keyboard.press('u');
  await page.getByText('13 still to decide').waitFor();
  await page.keyboard.press('F');
  await page.getByText('Every line is marked').waitFor();
  await finish();
  expect(csvRows(out, 'marks.csv')).toMatchObject([{ score: '0', pending_score: '0' }]);
}, 300_000);

test('a game plays in the page, and reaches neither the marks nor another server', async () => {
  let connections = 0;
  const other = createServer((_, response) => response.end()).on('connection', () => connections++);
  await once(other.listen(0, '127.0.0.1'), 'listening');
  stops.push(async () => other.close());
  const elsewhere = `http://127.0.0.1:${(other.address() as AddressInfo).port}/`;
  const out = makeFolder();
  const script = `localStorage.best = 1; onkeydown = ({ key }) => document.body.append(key + typeof p5)`;
  const p5 = '<script src=https://cdn.jsdelivr.net/npm/p5@1.9.0/lib/p5.js></script>';
  await markWith({
    class: makeFolder({ 'ana.html': `<!doctype html><body>${p5}<script>${script}</script>` }),
    out,
  });

  const { page, url } = await review(out, 'Kim');
  await openStudent(page, 'ana');
  await page.keyboard.press('g');
  await page.getByText('The game has the keys').waitFor();
  const frame = page.frames().at(-1)!;
  await frame.waitForFunction(() => window.onkeydown);
  await page.keyboard.press('f');
  await frame.getByText('ffunction').waitFor();
  expect(new URL(frame.url()).origin).not.toBe(new URL(url).origin);

  const attempts = await frame.evaluate(
    ([marks, server]) => {
      const tries = [
        () => fetch(`${marks}class`, { mode: 'no-cors' }),
        () => fetch(server, { mode: 'no-cors' }),
        () => top!.location.href,
        () => open(server)!.closed,
      ];
      return Promise.allSettled(tries.map((each) => Promise.resolve().then<unknown>(each)));
    },
    [url, elsewhere],
  );
  expect(attempts.map(({ status }) => status)).toEqual(Array(4).fill('rejected'));
  await page.keyboard.press('Escape');
  await page.getByText('gives the keys to the game').waitFor();
  await totalIs(page, '8');
  await Promise.all([
    page.waitForEvent('framenavigated'),
    frame.evaluate((server) => void setTimeout(() => location.assign(server)), elsewhere),
  ]);
  expect(connections).toBe(0);

  const statusOf = async (address: string, options?: RequestInit) =>
    (await fetch(address, options)).status;
  const body = JSON.stringify({ key: 'plain:ana.html', by: 'Kim' });
  expect(await statusOf(`${new URL(url).origin}/class`)).toBe(403);
  expect(
    await statusOf(`${url}undo`, {
      method: 'POST',
      body,
      headers: { origin: elsewhere.slice(0, -1) },
    }),
  ).toBe(403);
  expect(await statusOf(`${url}undo`, { method: 'POST', body })).toBe(409);
}, 300_000);

test('names, READMEs, source and comments stay text, and a decision that is not saved says so', async () => {
  const NASTY = '<img src=x id=nasty>';
  const out = makeFolder();
  const entries = {
    [`${NASTY}/index.html`]: game(NASTY),
    [`${NASTY}/README.md`]: `# Hi\n${NASTY} [x](javascript:alert(1))`,
  };
  await markWith({
    class: join(makeFolder({ 'class.zip': await zipOf(entries) }), 'class.zip'),
    out,
  });
  const { url, stop } = await startReview(out, 'Kim');
  stops.push(stop);
  const page = await browser.newPage();
  await page.goto(`${url}#${new URLSearchParams({ student: `plain:${NASTY}` })}`);
  await page.getByRole('heading', { name: NASTY }).waitFor();
  await page.keyboard.type(`c${NASTY}\n`);
  for (const tab of '347') {
    await page.keyboard.press(tab);
    await page.getByRole('tabpanel').getByText(NASTY).waitFor();
    expect(await page.locator('#nasty, a[href^=javascript]').count()).toBe(0);
  }
  await stop();
  await page.keyboard.press('f');
  await page.getByRole('alert').getByText('Nothing was saved').waitFor();
  await totalIs(page, '8');
}, 300_000);

test('what a tutor types is saved or kept, whatever they do next, until they cancel it', async () => {
  const out = makeFolder();
  const port = game('win:unsure');
  await markWith({ class: makeFolder({ 'ana.html': port, 'bo.html': port }), out });
  await tutor('Raj', out).comment('plain:bo.html', 'win', 'No message. It never ends.');
  const { page, url, stop, shows } = await review(out, 'Kim');
  const { keyboard } = page;
  const box = page.getByRole('textbox', { name: 'Comment' });
  await keyboard.press('Enter');
  await shows('1 still to decide');

  // Down and Enter in a comment of two lines, though Raj's has all of its words.
  await keyboard.type('cNo message.');
  await keyboard.press('Shift+Enter');
  await keyboard.type('It');
  for (const key of ['ArrowUp', 'ArrowDown', 'Enter']) await keyboard.press(key);
  await shows(/Kim wrote: No message.\sIt [A-Z\d]/);

  await keyboard.type('c stalls');
  await keyboard.press('Escape');
  await keyboard.type('c');
  expect(await box.inputValue()).toBe('No message.\nIt');
  await page.getByRole('button', { name: 'Bring back' }).click();
  await page.reload();
  await shows('Kim wrote: No message. It stalls');

  await keyboard.type('c at the end.');
  await page.getByRole('button', { name: 'Next to mark' }).click();
  await shows('Raj wrote');
  await keyboard.type('b');
  await shows('Kim wrote: No message. It stalls at the end.');

  await keyboard.type('hf');
  await shows('Kim gave 0 of 1');
  await page.getByRole('button', { name: 'Undo' }).click();
  await keyboard.type(' jf');
  await totalIs(page, '6.5');

  await stop();
  await keyboard.type('cTyped with no server.\n');
  await shows(/not saved yet.*Typed with no server/);
  await keyboard.type('c Or not.');
  await keyboard.press('Escape');
  const again = await startReview(out, 'Somebody else');
  stops.push(again.stop);
  expect(again.url).toBe(url);
  await shows(/Kim gave 0 of 1: Typed with no server. (?!Or)/);
  await page.getByRole('alert').locator('p').first().waitFor({ state: 'detached' });
}, 300_000);

test('a roster shows who is late and why a grade is held, and a tutor settles both', async () => {
  const statuses = [
    'Submitted for grading - 2 days 3 hours late',
    'Draft (not submitted)',
    'Eingereicht',
    'Eingereicht',
  ];
  const names = ['Ana', 'Bo', 'Cy', 'Di'];
  const folder = makeFolder({
    'rubric.json': '{ "late": { "points": 1, "perDay": true } }',
    'sheet.csv': [
      WORKSHEET.split('\n')[0],
      ...names.map((name, id) => `Participant ${id},${name},${statuses[id]},,100.00,-`),
    ].join('\n'),
  });
  const out = makeFolder();
  const download = Object.fromEntries(
    names.map((name, id) => [moodleFile(name, id, 'a.html'), game()]),
  );
  await markWith({ class: makeFolder(download), out, rubric: join(folder, 'rubric.json') });
  const { page, finish, shows } = await review(out, 'Kim', '--roster', join(folder, 'sheet.csv'));
  await shows('1 of 4 finished');
  await page.getByRole('row', { name: /Ana.*3 days late/ }).waitFor();
  expect(await page.getByLabel('Holds').getByText('Eingereicht').count()).toBe(1);
  await page.keyboard.type('o');
  await page.keyboard.press('Enter');
  await shows('3 of 4 finished');

  await openStudent(page, 'Bo');
  await page.getByLabel('Holds').getByText('Draft (not submitted)').waitFor();
  await page.getByLabel('Holds').getByRole('button').first().click();
  await shows('4 of 4 finished');
  await page.getByRole('button', { name: 'Reopen' }).click();
  await shows('Marked, but held');

  await openStudent(page, 'Ana');
  await page.keyboard.type('f');
  await shows('Kim decided on 3 days late');
  await page.keyboard.type('pf');
  await page.keyboard.type('0e2\n');
  await shows('Kim gave an extension of 2 days. It is 1 day late.');
  await totalIs(page, '7');
  await finish();
  expect(csvRows(out, 'marks.csv').map(({ score, held }) => [score, held])).toEqual([
    ['7', ''],
    ['8', expect.stringContaining('Draft')],
    ['8', ''],
    ['8', ''],
  ]);
}, 300_000);

test('a tutor sees only the student’s own work, and marks it by the keyboard', async () => {
  const levels = [
    { description: 'Each class has one job', points: 2 },
    { description: 'One class does it all', points: 0.5 },
  ];
  const folder = makeFolder({
    'rubric.json': JSON.stringify({ byHand: [{ id: 'design', points: 2, levels }] }),
  });
  expect(breaker(folder, 'new', 'class/ana').status).toBe(0);
  const inProject = (path: string) => join(folder, 'class/ana', path);
  const add = (path: string, text: string) => writeFileSync(inProject(path), text, { flag: 'a' });
  add('sketch/Ball.ts', "export class Comet extends Ball {\n  tail: number = 'long';\n}\n");
  add('test/comet.test.ts', "test('it has a tail', () => {});\n");
  add(
    'README.md',
    '\n![A shot](<my shots/Ball.png>) <img src="./my%20shots/ball.png" width=9> ![Far](http://127.0.0.1:1/a.png)\n',
  );
  cpSync(join(ROOT, 'assets/ball.png'), inProject('my shots/ball.png'));
  const out = makeFolder();
  await markWith({ class: join(folder, 'class'), out, rubric: join(folder, 'rubric.json') });

  const { page, finish, shows } = await review(out, 'Kim');
  await page.keyboard.press('Enter');
  await shows('1 class and 0 interfaces of their own');
  await shows('1 type error');
  expect(await page.getByLabel('Facts').getByRole('button').allInnerTexts()).toEqual([
    '4 lines of their own',
    '1 test of their own',
    expect.stringMatching(/^README still TODO: .*Extension$/),
    '1 type error',
  ]);
  await page.keyboard.type('3');
  await shows('is not in the submission');
  const widths = await page
    .locator('.readme img')
    .evaluateAll((images: HTMLImageElement[]) =>
      Promise.all(images.map((image) => image.decode().then(() => image.naturalWidth > 0))),
    );
  expect(widths).toEqual([true, true]);

  await page.keyboard.type('4');
  await shows("Type 'string' is not assignable to type 'number'.");
  expect(await page.locator('.code-line.own').count()).toBe(3);
  await page.keyboard.type('JJCA tail has a length.\n');
  await page.locator('.remark').getByText('A tail has a length.').waitFor();
  await page.keyboard.type('mSuspected copy.\nw');
  await shows('Kim gave 0.5 of 2');
  await page.keyboard.press('Escape');
  await page.getByRole('row', { name: 'Kim 0.5 (1)' }).waitFor();
  await page.getByRole('row', { name: /ana.*Note/ }).waitFor();
  await finish();
  const feedback = readFileSync(join(out, 'ana/feedback.html'), 'utf8');
  expect(feedback).toMatch(
    /One class does it all[^]*tail: number = 'long';\s<\/b><\/pre><blockquote>A tail has/,
  );
  expect(feedback).not.toContain('Suspected');
}, 300_000);
