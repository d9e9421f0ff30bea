// The time for one submission, start of the browser included, and the memory over a class of 200.
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { portsOf, STYLES, writePort } from '../browser/mark/ports';
import { percentile, report } from './report';

const CLASS_SIZE = 200;
/** A class of 200 in 10 minutes, on two cores. */
const SECONDS_EACH = 3;
const CORES = 2;
const MARK = [join(__dirname, '../../dist/cli.js'), 'mark'];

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

async function main(folder: string) {
  const ports = STYLES.flatMap(portsOf).map((port) => writePort(join(folder, 'ports'), port));
  const seconds = STYLES.map((style) => {
    const start = performance.now();
    const { status } = spawnSync(process.execPath, [...MARK, join(folder, 'ports', style)]);
    if (status !== 0) throw new Error(`${style} did not pass.`);
    return (performance.now() - start) / 1000;
  });
  report('a sound port by itself, median', percentile(seconds, 0.5), {
    guard: 8,
    goal: 5,
    unit: ' s',
  });

  for (let index = 0; index < CLASS_SIZE; index++) {
    // A stride that shares no factor with the count, so that each part of the class is a like mix.
    cpSync(ports[(index * 10) % ports.length], join(folder, 'class', `student ${index}`), {
      recursive: true,
    });
  }
  const start = performance.now();
  const args = [
    ...MARK,
    '--class',
    join(folder, 'class'),
    '--jobs',
    `${CORES}`,
    '--out',
    join(folder, 'out'),
  ];
  const child = spawn(process.execPath, args, { stdio: ['ignore', 'ignore', 'pipe'] });
  const sizes: number[] = [];
  createInterface(child.stderr).on('line', () => sizes.push(megabytesUnder(child.pid!)));
  await once(child, 'close');
  if (sizes.length !== CLASS_SIZE) throw new Error(`Only ${sizes.length} were marked.`);
  report(
    `a class with --out on ${CORES} cores, for each`,
    (performance.now() - start) / 1000 / CLASS_SIZE,
    { guard: 1.6 * SECONDS_EACH, goal: SECONDS_EACH, unit: ' s' },
  );
  const [early, late] = [sizes.slice(10, 60), sizes.slice(-50)].map((some) =>
    percentile(some, 0.5),
  );
  report(`memory, the last 50 over the 11th to 60th (${early.toFixed()} MB)`, late / early, {
    guard: 1.5,
    goal: 1.2,
    unit: '×',
  });
}

const folder = mkdtempSync(join(tmpdir(), 'breaker-bench-'));
void main(folder).finally(() => rmSync(folder, { recursive: true }));
