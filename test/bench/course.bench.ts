// Marking a class again when nothing has changed, and reviewing a very large class.
// The stores are filled by a stand-in for the marker. What is timed is the built command.
import { spawnSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { existsSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { launchBrowser } from '../../tools/marker/browser/launch';
import { zipped } from '../../tools/course/files';
import { ASSIGNMENTS } from '../../tools/cli/assignments';
import { markCommand } from '../../tools/course/marking/mark-command';
import { MarksFolder } from '../../tools/course/grading/MarksFolder';
import { ClassList } from '../../tools/course/reports/ClassList';
import { unsure } from '../../tools/marker/Result';
import { startReview } from '../browser/course/review';
import { resultOf, forEachItem } from '../tools/marker/samples';
import { report } from './report';

const ROOT = join(__dirname, '../..');
const WINDOW_MS = 25_000;
/** Node tidies its memory a few seconds after a burst of work, such as the start of a review. */
const SETTLING_MS = 10_000;
const seconds = (start: number) => (performance.now() - start) / 1000;

/** A Moodle zip of 200, each with its own copy of p5 as most have, marked once into `out`. */
async function fillStore(download: string, out: string) {
  const p5 = readFileSync(join(ROOT, 'node_modules/p5/lib/p5.js'));
  const port = await zipped([
    ['index.html', '<canvas></canvas>'],
    ['p5.js', p5],
  ]);
  const entries = Array.from({ length: 200 }, (_, id): [string, Buffer] => [
    `Student ${id}_${id}_assignsubmission_file/port.zip`,
    port,
  ]);
  writeFileSync(download, await zipped(entries));

  const pictures = forEachItem(() => randomBytes(8000).toString('base64'));
  const returns = Array.from({ length: 30 }, (_, index) => ({ offset: index / 30, angle: index }));
  const mark = async ({ name }: { name: string }) => ({
    result: { ...resultOf(name, { win: unsure('Not cleared.') }), details: { returns } },
    pictures,
  });
  const { log, error } = console;
  console.log = console.error = () => {};
  await markCommand([], { class: download, out, rubric: 'brief' }, ASSIGNMENTS, {
    start: async () => {},
    mark,
  });
  Object.assign(console, { log, error });
}

/** More students, up to `size`, each with a decision. Their pictures are left out, to spare the disk. */
async function growStore(out: string, size: number) {
  const store = new MarksFolder(out, ASSIGNMENTS);
  const { attempt } = store.rows[0];
  const pictures = await store.addJson('pictures', {});
  for (let id = store.keys.length; id < size; id++) {
    const [key, name] = [`moodle:${id}`, `Student ${id}`];
    const student = { id: String(id), name, late: false };
    const entries = [`${name}_${id}_assignsubmission_file`];
    const result = { ...attempt.result, name };
    await store.attempts.add({ ...attempt, key, group: [key], entries, student, pictures, result });
    const made = { by: 'Kim', at: attempt.markedAt, hash: attempt.hash, replaces: [] };
    await store.decisions.add({
      keys: [key],
      line: 'design',
      value: 0.5,
      comment: 'Fair.',
      ...made,
    });
  }
}

/**
 * The server's processor time for one decision, with the page's requests and the writing of every
 * report. A tutor makes a decision each second. The time counts until the reports show them all, and
 * for WINDOW_MS at least, so that both classes pay for about as much waiting.
 */
async function costOfDecision(out: string, [warmUp, ...measured]: number[]) {
  // A review begins with every student's files and rows, which is no part of a decision. These show its end.
  const store = new MarksFolder(out, ASSIGNMENTS);
  const list = new ClassList(store);
  const results = store.keys.map((key) => join(out, list.folderOf(key), 'results.json'));
  results.push(join(out, 'report.html'));
  for (const file of results) rmSync(file, { force: true });
  const { url, stop, used } = await startReview(out, 'Kim');
  const ask = async (path: string, body?: object): Promise<any> =>
    (await fetch(url + path, body && { method: 'POST', body: JSON.stringify(body) })).json();
  let { version } = await ask('class');
  const markStudent = async (id: number) => {
    const key = `moodle:${id}`;
    const { attempt, grade } = await ask(`student?key=${key}`);
    for (const line of grade.awaiting) {
      const about = { key, line, by: 'Kim', hash: attempt.hash, seen: [] };
      await ask('decide', { ...about, action: 'score', value: 1 });
      ({ version } = await ask(`class?since=${version}`));
      await ask(`student?key=${key}`);
      await sleep(1000);
    }
    return grade.awaiting.length as number;
  };
  try {
    await markStudent(warmUp);
    while (!results.every((file) => existsSync(file))) await sleep(1000);
    await sleep(SETTLING_MS);
    const before = await used();
    const window = sleep(WINDOW_MS);
    let decisions = 0;
    for (const id of measured) decisions += await markStudent(id);
    const finished = new RegExp(`Student ${measured.at(-1)}\\b.*>12 of 12<`);
    await window;
    while (!finished.test(readFileSync(join(out, 'report.html'), 'utf8'))) await sleep(500);
    return ((await used()) - before) / decisions;
  } finally {
    await stop();
  }
}

async function secondsToTable(out: string, size: number) {
  const browser = await launchBrowser();
  const page = await browser.newPage();
  const start = performance.now();
  const { url, stop } = await startReview(out, 'Kim');
  try {
    await page.goto(url);
    await page.getByText(`of ${size} finished`).waitFor();
    return seconds(start);
  } finally {
    await browser.close();
    await stop();
  }
}

async function main(folder: string) {
  const [download, out] = [join(folder, 'moodle.zip'), join(folder, 'marks')];
  await fillStore(download, out);
  const start = performance.now();
  const args = [join(ROOT, 'dist/cli.js'), 'mark', '--class', download, '--out', out];
  const { stdout } = spawnSync(process.execPath, args, { encoding: 'utf8' });
  if (!stdout.includes('200 submissions had not changed'))
    throw new Error('Some were played again.');
  report('an unchanged class of 200, of 1 MB each', seconds(start), {
    guard: 20,
    goal: 10,
    unit: ' s',
  });

  await growStore(out, 400);
  const small = await costOfDecision(out, [1, 2, 3]);
  await growStore(out, 2000);
  report('the review of 2,000, from the command to its table', await secondsToTable(out, 2000), {
    guard: 4,
    goal: 2,
    unit: ' s',
  });
  await growStore(out, 4000);
  const large = await costOfDecision(out, [4, 5, 6]);
  const label = `a decision at 4,000 (${large.toFixed()} ms), against one at 400 (${small.toFixed()} ms)`;
  report(label, large / small, { guard: 2, goal: 1.5, unit: '×' });
  const megabytes = statSync(join(out, 'report.html')).size / 1e6;
  report('report.html of 4,000', megabytes, { guard: 5, goal: 3, unit: ' MB' });
}

const folder = mkdtempSync(join(tmpdir(), 'breaker-bench-'));
void main(folder).finally(() => rmSync(folder, { recursive: true }));
