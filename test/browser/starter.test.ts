// A student's whole path, in a project of `breaker new`. It installs from the npm registry.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { STAGES } from '../../tools/assignments/breaker/exercise/stages';
import { withGaps } from '../../tools/starter/gaps';
import { breaker, ROOT, useFolders } from '../tools/run';
import { JAVA_PROJECT } from '../tools/starter/java-project';
import { useBrowser } from './harness';

const LONG = 900_000;
const HANGS =
  /hangs on "Loading..." when it is opened from disk.\s+The page asks for assets\/ball.png/;
const open = useBrowser();
const folderOf = useFolders();
const project = join(folderOf(), 'My Port');
const read = (file: string) => readFileSync(join(project, file), 'utf8');
const solutions: Record<string, string> = {};

/** As in a student's terminal, without what our own `npm run` has put on the path. */
const env = {
  ...process.env,
  PATH: process.env.PATH!.replace(/[^:]*node_modules[^:]*:/g, ''),
  FORCE_COLOR: '0',
  PORT: '0',
};

function run(command: string, cwd = project) {
  const { status, stdout, stderr } = spawnSync(command, { cwd, env, shell: true });
  return { status, output: `${stdout}${stderr}` };
}

/** Starts a command that goes on until it is stopped. */
function start(...args: string[]) {
  const child = spawn(process.execPath, args, { cwd: project, env });
  const ended = once(child, 'exit');
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (output += text));
  return {
    /** What it prints from now until `pattern`. */
    async until(pattern: RegExp) {
      while (!pattern.test(output)) {
        if (child.exitCode !== null) throw new Error(`It ended with: ${output}`);
        await new Promise((resolve) => setTimeout(resolve, 50));
      }
      const printed = output;
      output = '';
      return printed;
    },
    stop: () => (child.kill(), ended),
  };
}

/** Leaves sketch/ as a student has it when `stage` is the next to do. */
function reachStage(stage: number) {
  for (const [file, solution] of Object.entries(solutions)) {
    writeFileSync(join(project, file), withGaps(file, solution, STAGES, stage));
  }
}

/** The finished game, with one more line at the start of a function of main.ts. */
function finishWith(line: string, inside = 'p.draw = () => {') {
  reachStage(9);
  const main = solutions['sketch/main.ts'].replace(inside, `${inside}\n${line}`);
  writeFileSync(join(project, 'sketch/main.ts'), main);
  return `sketch/main.ts:${main.split('\n').indexOf(line) + 1}`;
}

beforeAll(() => {
  const java = folderOf(JAVA_PROJECT);
  const [exercise, solution] = [join(folderOf(), 'made here'), folderOf()];
  breaker(java, 'new', exercise, '--from', '.');
  breaker(java, 'new', solution, '--from', '.', '--solution');
  renameSync(exercise, project);
  for (const { file } of STAGES.flatMap(({ gaps }) => gaps)) {
    solutions[file] = readFileSync(join(solution, file), 'utf8');
  }
  expect(run('npm run mark').output).toContain('Run: npm install');
  // It refuses a lock file that does not fit package.json.
  expect(run('npm ci --prefer-offline --no-audit --no-fund')).toMatchObject({ status: 0 });
}, LONG);

test(
  'the exercise is the solution with its gaps, and it builds and opens a window',
  async () => {
    for (const [file, text] of Object.entries(solutions))
      expect(read(file)).toBe(withGaps(file, text, STAGES));
    expect(run('npm run build')).toMatchObject({ status: 0 });
    const game = await open(pathToFileURL(join(project, 'dist/index.html')).href);
    expect(await game.scene()).toMatchObject({ paddles: [], texts: ['Press Space to launch'] });
  },
  LONG,
);

test(
  '`npm test` stops at the next stage, and fails on a type error',
  () => {
    reachStage(2);
    const { status, output } = run('npm test');
    expect([status, output.match(/^PASS/gm)!.length]).toEqual([1, 1]);
    expect(output.match(/What to do:/g)).toHaveLength(output.match(/^ {2}● /gm)!.length);
    const advice = /You are at stage 2 of 8.*/.exec(output)![0];
    expect(readFileSync(join(ROOT, 'docs/porting.md'), 'utf8')).toContain(advice);

    const place = finishWith('p.pushMatrix();');
    expect(run('npm test -- window')).toEqual({
      status: 1,
      output: expect.stringMatching(
        new RegExp(`^PASS[^]*Type error at ${place}, .*pushMatrix`, 'm'),
      ),
    });
    reachStage(9);
    expect(run('npm test')).toEqual({
      status: 0,
      output: expect.stringMatching(/All 8 stages pass[^]*2 todo/),
    });
  },
  LONG,
);

test(
  '`npm start` reloads on a save, and shows each fault on the page with its file and line',
  async () => {
    writeFileSync(join(project, 'sketch/Ball.ts'), 'class <b> {');
    const server = start('.breaker/main.cjs', 'start', '--no-open');
    // A page of its own, since the harness takes any crash for a failure.
    const { page: other } = await open(pathToFileURL(join(ROOT, 'dist/assignment.html')).href);
    const page = await other.context().browser()!.newPage();
    const shown = (text: string | RegExp) =>
      page.getByRole('alert').filter({ hasText: text }).waitFor({ timeout: 0 });
    try {
      await page.goto(/http:\S+/.exec(await server.until(/http:\S+ /))![0]);
      await shown('sketch/Ball.ts:1:');

      const place = finishWith('p.pushMatrix();', 'p.setup = () => {');
      await shown(new RegExp(`The game crashed: .*pushMatrix.*\\sat ${place}\\s+p.pushMatrix`));
      await shown(`Type error at ${place}`);

      await Promise.all([page.waitForEvent('load'), reachStage(9)]);
      const game = await open(page.url());
      expect((await game.scene()).bricks.map(({ x }) => x)).toEqual([200, 240, 260, 300]);
      expect(await page.getByRole('alert').count()).toBe(0);
    } finally {
      await Promise.all([server.stop(), page.close()]);
    }
  },
  LONG,
);

test(
  '`npm run mark -- --watch` fails what is unwritten, and marks again on a save',
  async () => {
    reachStage(6);
    const marker = start('.breaker/main.cjs', 'mark', '--watch');
    try {
      const milestone = await marker.until(/Waiting for the next save/);
      expect(milestone).toMatch(/5 of 8[^]*fail +velocity/);
      expect(milestone).not.toContain('unsure');

      finishWith("p.loadImage('assets/ball.png');", 'p.preload = () => {');
      expect(await marker.until(/Waiting for the next save/)).toMatch(HANGS);
    } finally {
      await marker.stop();
    }
  },
  LONG,
);

test(
  '`npm run hand-in` names the same cause for a page that hangs from disk, and gives no marks',
  () => {
    finishWith("p.loadImage('assets/ball.png');", 'p.preload = () => {');
    const { status, output } = run('npm run hand-in');
    expect([status, output]).toEqual([1, expect.stringMatching(HANGS)]);
    expect(output).not.toContain('of 8');
  },
  LONG,
);

test(
  'the finished game is handed in as a zip, with their sprites, that is marked 8 of 8',
  () => {
    reachStage(9);
    // esbuild tells the type from these first bytes.
    writeFileSync(join(project, 'assets/hit.wav'), 'RIFF\xff\0\0\0WAVEfmt ', 'latin1');
    expect(run('npm run hand-in -- --out report')).toEqual({
      status: 0,
      output: expect.stringMatching(/hand-in\.zip.*: 8 of 8[^]*README.md still has a TODO/),
    });
    expect(existsSync(join(project, 'report'))).toBe(true);
    const page = read('dist/index.html');
    expect(page.includes(JAVA_PROJECT['src/main/resources/bat.png'].toString('base64'))).toBe(true);
    // The type that browsers play.
    expect(page.includes('data:audio/wav;base64,')).toBe(true);

    const listing = run('unzip -Z1 hand-in.zip').output;
    expect(listing).not.toMatch(/node_modules|hand-in\.zip/);
    expect(listing.split('\n')).toEqual(
      expect.arrayContaining([
        'README.md',
        'sketch/Ball.ts',
        'dist/index.html',
        '.breaker/main.cjs',
      ]),
    );
  },
  LONG,
);

test(
  '`breaker mark --watch` marks again on a save',
  async () => {
    const page = join(folderOf({ 'game.html': '<script>first()</script>' }), 'game.html');
    const marker = start(join(ROOT, 'dist/cli.js'), 'mark', page, '--watch');
    try {
      expect(await marker.until(/Waiting for the next save/)).toContain('first is not defined');
      writeFileSync(page, '<script>second()</script>');
      expect(await marker.until(/Waiting for the next save/)).toContain('second is not defined');
    } finally {
      await marker.stop();
    }
  },
  LONG,
);
