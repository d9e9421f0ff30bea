// The time for one submission, with the further items and without, and a class of 200: its time,
// its memory and its verdicts.
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { checklist } from '../../tools/assignments/breaker/checklist';
import {
  notRight,
  portsOf,
  STYLES,
  writeFullPort,
  writePort,
  type Port,
} from '../browser/mark/ports';
import { percentile, report } from './report';

const CLASS_SIZE = 200;
/** A class of 200 in 5 minutes, on two cores. */
const SECONDS_EACH = 1.5;
const CORES = 2;
const CLI = join(__dirname, '../../dist/cli.js');
const MARK = [CLI, 'mark'];
/** Enough copies of a port that the start of the browser counts for little. */
const COPIES = 3;
/** Each style sound and with each fault, and some with two faults at once. */
const PORTS: Port[] = [
  ...STYLES.flatMap(portsOf),
  { style: 'p5-sprites', faults: ['win', 'loss'] },
  { style: 'p5-sprites', faults: ['paddle-hit', 'loss'] },
  { style: 'key-steps', faults: ['window', 'velocity'] },
  { style: 'delta-time', faults: ['paddle', 'bricks'] },
  { style: 'layers', faults: ['brick-hit', 'loss'] },
];

/** The resident megabytes of a process and of all that it has started. */
function megabytesUnder(root: number) {
  const table = execFileSync('ps', ['-A', '-o', 'pid=,ppid=,rss='], { encoding: 'utf8' });
  const rows = table
    .trim()
    .split('\n')
    .map((row) => row.trim().split(/\s+/).map(Number));
  const total = (pid: number): number =>
    rows.reduce(
      (sum, [id, parent, size]) => sum + (id === pid ? size : parent === pid ? total(id) : 0),
      0,
    );
  return total(root) / 1024;
}

/** Every submission must pass. */
function secondsToMark(...args: string[]) {
  const start = performance.now();
  const { status } = spawnSync(process.execPath, [...MARK, ...args]);
  if (status !== 0) throw new Error(`${args.join(' ')} did not pass.`);
  return (performance.now() - start) / 1000;
}

/** Half of the ports fetch their levels, and half are built again for each of the marker's. */
function furtherItems(folder: string) {
  const [ports, rubric] = [join(folder, 'full'), join(folder, 'rubric.json')];
  const points = Object.fromEntries(checklist.items.map(({ id }) => [id, 1]));
  writeFileSync(rubric, JSON.stringify({ settings: { lives: 3 }, ...points }));
  for (let copy = 0; copy < COPIES; copy++) {
    writeFullPort(join(ports, `fetches ${copy}`));
    const solution = join(ports, `imports ${copy}`);
    execFileSync(process.execPath, [CLI, 'new', solution, '--solution', '--rubric', rubric]);
  }
  const seconds = (out: string, ...args: string[]) =>
    secondsToMark('--class', ports, '--jobs', `${CORES}`, '--out', join(folder, out), ...args);
  const ratio = seconds('further', '--rubric', rubric) / seconds('plain');
  report('every further item, over the plain checklist', ratio, { guard: 2.4, goal: 2, unit: '×' });
}

function oneAtATime(folder: string) {
  const seconds = STYLES.map((style) =>
    secondsToMark(writePort(join(folder, 'ports'), { style, faults: [] })),
  );
  report('a sound port by itself, median', percentile(seconds, 0.5), {
    guard: 8,
    goal: 5,
    unit: ' s',
  });
}

async function wholeClass(folder: string) {
  const students = Array.from({ length: CLASS_SIZE }, (_, index) => ({
    // A stride that shares no factor with the count, so that each part of the class is a like mix.
    ...PORTS[(index * 11) % PORTS.length],
    student: `student${index}`,
  }));
  for (const port of students) writePort(join(folder, 'class'), port);
  const start = performance.now();
  const args = [
    ...MARK,
    '--class',
    join(folder, 'class'),
    '--jobs',
    `${CORES}`,
    '--json',
    '--out',
    join(folder, 'out'),
  ];
  const child = spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 'pipe'] });
  const sizes: number[] = [];
  createInterface(child.stderr).on('line', () => sizes.push(megabytesUnder(child.pid!)));
  const [json] = await Promise.all([text(child.stdout), once(child, 'close')]);
  if (sizes.length !== CLASS_SIZE) throw new Error(`Only ${sizes.length} were marked.`);
  report(
    `a class with --out on ${CORES} cores, for each`,
    (performance.now() - start) / 1000 / CLASS_SIZE,
    { guard: 3, goal: SECONDS_EACH, unit: ' s' },
  );
  const [early, late] = [sizes.slice(10, 60), sizes.slice(-50)].map((some) =>
    percentile(some, 0.5),
  );
  report(`memory, the last 50 over the 11th to 60th (${early.toFixed()} MB)`, late / early, {
    guard: 1.5,
    goal: 1.2,
    unit: '×',
  });
  const slips = notRight(students, JSON.parse(json).submissions);
  for (const { name, id, reason } of slips) console.log(`    ${name}, ${id}: ${reason}`);
  report('verdicts that are wrong or unsure', slips.length, { guard: 0, goal: 0 });
}

async function main(folder: string) {
  oneAtATime(folder);
  furtherItems(folder);
  await wholeClass(folder);
}

const folder = mkdtempSync(join(tmpdir(), 'breaker-bench-'));
void main(folder).finally(() => rmSync(folder, { recursive: true }));
