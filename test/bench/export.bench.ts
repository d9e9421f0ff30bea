// The memory that the built `breaker export` takes for 4,000 students, each with pictures.
import { spawnSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ASSIGNMENTS } from '../../tools/cli/assignments';
import { MarksFolder } from '../../tools/course/grading/MarksFolder';
import { game, markWith } from '../tools/course/classes';
import { forEachItem } from '../tools/marker/samples';
import { report } from './report';

const STUDENTS = 4000;
const PRINT_PEAK =
  "data:text/javascript,process.on('exit', () => console.error(process.resourceUsage().maxRSS))";

/** Gives the worksheet of the class. */
async function fillStore(folder: string, out: string) {
  const [port, rubric] = [join(folder, 'port.html'), join(folder, 'rubric.json')];
  writeFileSync(port, game('win:fail'));
  writeFileSync(rubric, '{ "late": { "percent": 10, "perDay": true } }');
  await markWith({ out, rubric }, port);
  const store = new MarksFolder(out, ASSIGNMENTS);
  const { attempt } = store.rows[0];
  const pictures = await store.addJson(
    'pictures',
    forEachItem(() => randomBytes(8000).toString('base64')),
  );
  const lines = ['Identifier,Full name,Status,Grade,Maximum grade,Last modified (submission)'];
  for (let id = 1; id <= STUDENTS; id++) {
    const [key, name] = [`moodle:${id}`, `Student ${id}`];
    const whose = { key, group: [key], student: { id: String(id), name, late: false } };
    const result = { ...attempt.result, name };
    await store.attempts.add({
      ...attempt,
      ...whose,
      system: 'moodle',
      inClass: true,
      pictures,
      result,
    });
    const late = id % 10 === 0 ? ' - 1 day 2 hours late' : '';
    lines.push(
      `Participant ${id},${name},Submitted for grading${late},,100,9 February 2020 9:00 AM`,
    );
  }
  return lines.join('\n');
}

async function main(folder: string) {
  const [marks, roster, out] = ['marks', 'worksheet.csv', 'upload'].map((name) =>
    join(folder, name),
  );
  writeFileSync(roster, await fillStore(folder, marks));
  const cli = join(__dirname, '../../dist/cli.js');
  const args = ['export', marks, '--to', 'moodle', '--roster', roster, '--out', out, '--yes'];
  const { stdout, stderr } = spawnSync(process.execPath, ['--import', PRINT_PEAK, cli, ...args], {
    encoding: 'utf8',
  });
  if (!stdout.includes(`${STUDENTS} of ${STUDENTS} students got a grade`))
    throw new Error(stdout + stderr);
  const size = (statSync(join(out, 'feedback.zip')).size / 1e6).toFixed();
  const label = `the peak memory of an export of 4,000, with ${size} MB of feedback`;
  report(label, (Number(stderr) * 1024) / 1e6, { guard: 400, goal: 300, unit: ' MB' });
}

const folder = mkdtempSync(join(tmpdir(), 'breaker-bench-'));
void main(folder).finally(() => rmSync(folder, { recursive: true }));
