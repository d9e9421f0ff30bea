import { once } from 'node:events';
import { cpSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import type { Browser, Page } from 'playwright-core';
import { launchBrowser } from '../../../tools/marker/browser/launch';
import { Zip } from '../../../tools/submission/Zip';
import { csvRows, game, markWith, moodleFile } from '../../tools/course/classes';
import { zipOf } from '../../tools/marker/samples';
import { breaker, useFolders } from '../../tools/run';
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

async function review(folder: string, tutor: string) {
  const { url, stop } = await startReview(folder, tutor);
  const page = await browser.newPage();
  page.setDefaultTimeout(100_000);
  const finish = () => page.close().then(stop);
  stops.push(finish);
  await page.goto(url);
  await page.getByRole('table').waitFor();
  return { page, url, finish };
}

async function openStudent(page: Page, name: string) {
  await page.keyboard.press('Escape');
  await page.getByRole('table').waitFor();
  await page.keyboard.press('/');
  await page.keyboard.type(`${name}\n`);
  await page.getByRole('heading', { name }).waitFor();
}

const totalIs = (page: Page, total: string) =>
  page.getByLabel('Total').getByText(total, { exact: true }).waitFor();

const RUBRIC = '{ "byHand": [{ "id": "design", "points": 2 }], "late": { "percent": 10 } }';
const WORKSHEET = `Identifier,Full name,Status,Grade,Maximum Grade,Last modified (grade)
Participant 1,Ana Lee,Submitted,,100.00,-
Participant 2,Bo Müller,Submitted,,100.00,-
Participant 3,Cy Ng,Submitted,,100.00,-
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
    'mailed.zip': port,
    'rubric.json': RUBRIC,
    'worksheet.csv': WORKSHEET,
  });
  const [marks, copy] = [join(folder, 'marks'), join(folder, 'copy')];
  const marking = breaker(
    folder,
    ...'mark --class moodle.zip --out marks --rubric rubric.json'.split(' '),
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
  expect(
    breaker(folder, ...'mark mailed.zip --student 2 --late --out marks'.split(' ')).status,
  ).toBe(0);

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
    ...'export marks --to moodle --roster worksheet.csv --out upload'.split(' '),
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

test('a student who only typed an answer has it shown, and gets none with one key', async () => {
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
