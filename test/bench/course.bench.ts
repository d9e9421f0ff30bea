// Marking a class again when nothing has changed, and opening the review of a very large class.
// The stores are filled by a stand-in for the marker. What is timed is the built command.
import { spawnSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { launchBrowser } from '../../tools/marker/browser/launch';
import { zipped } from '../../tools/course/files';
import { ASSIGNMENTS } from '../../tools/cli/assignments';
import { markCommand } from '../../tools/course/marking/mark-command';
import { MarksFolder } from '../../tools/course/grading/MarksFolder';
import { unsure } from '../../tools/marker/Result';
import { startReview } from '../browser/course/review';
import { resultOf, forEachItem } from '../tools/marker/samples';
import { report } from './report';

const ROOT = join(__dirname, '../..');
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

/** Ten times the students, with a decision on each. */
async function growStore(out: string) {
  const store = new MarksFolder(out, ASSIGNMENTS);
  const { attempt } = store.rows[0];
  for (let id = store.keys.length; id < 2000; id++) {
    const [key, name] = [`moodle:${id}`, `Student ${id}`];
    const student = { id: String(id), name, late: false };
    await store.attempts.add({
      ...attempt,
      key,
      group: [key],
      entries: [`${name}_${id}_assignsubmission_file`],
      student,
      result: { ...attempt.result, name },
    });
  }
  for (const key of store.keys) {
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

async function main(folder: string) {
  const [download, out] = [join(folder, 'moodle.zip'), join(folder, 'marks')];
  await fillStore(download, out);
  let start = performance.now();
  const args = [join(ROOT, 'dist/cli.js'), 'mark', '--class', download, '--out', out];
  const { stdout } = spawnSync(process.execPath, args, { encoding: 'utf8' });
  if (!stdout.includes('200 submissions had not changed'))
    throw new Error('Some were played again.');
  report('an unchanged class of 200, of 1 MB each', seconds(start), {
    guard: 20,
    goal: 10,
    unit: ' s',
  });

  await growStore(out);
  const browser = await launchBrowser();
  const page = await browser.newPage();
  start = performance.now();
  const { url, stop } = await startReview(out, 'Kim');
  try {
    await page.goto(url);
    await page.getByText('0 of 2000 finished').waitFor();
    report('the review of 2,000, from the command to its table', seconds(start), {
      guard: 4,
      goal: 2,
      unit: ' s',
    });
  } finally {
    await browser.close();
    await stop();
  }
}

const folder = mkdtempSync(join(tmpdir(), 'breaker-bench-'));
void main(folder).finally(() => rmSync(folder, { recursive: true }));
