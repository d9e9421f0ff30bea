// A student's whole path, in a project of `breaker new`. It installs from the npm registry.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { withGaps } from '../../tools/starter/exercise';
import { GAPS } from '../../tools/starter/gaps';
import { breaker, ROOT, useFolders } from '../tools/run';
import { JAVA_PROJECT } from '../tools/starter/java-project';
import { useBrowser } from './harness';

const LONG = 900_000;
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
    writeFileSync(join(project, file), withGaps(file, solution, stage));
  }
}

beforeAll(() => {
  const java = folderOf(JAVA_PROJECT);
  const [exercise, solution] = [join(folderOf(), 'made here'), folderOf()];
  breaker(java, 'new', exercise, '--from', '.');
  breaker(java, 'new', solution, '--from', '.', '--solution');
  renameSync(exercise, project);
  for (const { file } of GAPS) solutions[file] = readFileSync(join(solution, file), 'utf8');
  expect(run('npm run mark').output).toContain('Run: npm install');
  expect(run('npm install --prefer-offline --no-audit --no-fund')).toMatchObject({ status: 0 });
}, LONG);

test(
  'the exercise is the solution with its gaps, and it builds and opens a window',
  async () => {
    for (const [file, text] of Object.entries(solutions))
      expect(read(file)).toBe(withGaps(file, text));
    expect(run('npm run build')).toMatchObject({ status: 0 });
    const game = await open(pathToFileURL(join(project, 'dist/index.html')).href);
    expect(await game.scene()).toMatchObject({ paddles: [], texts: ['Press Space to launch'] });
  },
  LONG,
);

test(
  'each stage fails and says what to do, until its gaps are written',
  () => {
    const advice = [1, 2, 3, 4, 5, 6, 7, 8].map((stage) => {
      reachStage(stage);
      const { status, output } = run('npm test');
      expect(status).toBe(1);
      expect(output.match(/^PASS/gm) ?? []).toHaveLength(stage - 1);
      expect(output.match(/What to do:/g)).toHaveLength(output.match(/^ {2}● /gm)!.length);
      expect(output).toMatch(
        new RegExp(`You are at stage ${stage} of 8. Next: .*sketch/\\w+\\.ts`),
      );
      return /You are at .*/.exec(output)![0];
    });
    expect(readFileSync(join(ROOT, 'docs/porting.md'), 'utf8')).toContain(advice[1]);
    reachStage(9);
    expect(run('npm test')).toEqual({
      status: 0,
      output: expect.stringContaining('All 8 stages pass'),
    });
  },
  LONG,
);

test(
  '`npm start` reloads on a save, shows a fault, and names the source of each line',
  async () => {
    reachStage(1);
    const server = start('.breaker/main.cjs', 'start', '--no-open');
    try {
      const game = await open(/http:\S+/.exec(await server.until(/http:\S+ /))![0]);
      const save = (change: () => void) => Promise.all([game.page.waitForEvent('load'), change()]);
      await save(() => writeFileSync(join(project, 'sketch/Ball.ts'), 'class <b> {'));
      expect(await game.alert()).toContain('sketch/Ball.ts:1:');
      await save(() => reachStage(9));
      await game.ready();
      expect((await game.scene()).bricks.map(({ x }) => x)).toEqual([200, 240, 260, 300]);
    } finally {
      await server.stop();
    }
    const map = /sourceMappingURL=data:application\/json;base64,(\S+)/.exec(
      read('dist/index.html'),
    )![1];
    expect(JSON.parse(atob(map)).sources).toContain('sketch/Paddle.ts');
  },
  LONG,
);

test.each([
  ['npm run mark', ['.breaker/main.cjs', 'mark'], () => {}],
  [
    'breaker mark',
    [join(ROOT, 'dist/cli.js'), 'mark', 'dist'],
    () => run('node .breaker/main.cjs build'),
  ],
])(
  '`%s --watch` marks again on a save',
  async (_, command, build) => {
    const save = (stage: number) => (reachStage(stage), build());
    save(6);
    const marker = start(...command, '--watch');
    try {
      expect(await marker.until(/Waiting for the next save/)).toMatch(/fail +velocity/);
      save(9);
      expect(await marker.until(/Waiting for the next save/)).toContain('8 of 8');
    } finally {
      await marker.stop();
    }
  },
  LONG,
);

test(
  'the finished game is handed in as a zip, with their sprites, that is marked 8 of 8',
  () => {
    reachStage(9);
    expect(run('npm run build')).toMatchObject({ status: 0 });
    expect(read('dist/index.html')).toContain(
      JAVA_PROJECT['src/main/resources/bat.png'].toString('base64'),
    );
    expect(run('npm run hand-in -- --out report')).toEqual({
      status: 0,
      output: expect.stringMatching(/hand-in\.zip.*: 8 of 8[^]*README.md still has a TODO/),
    });
    expect(existsSync(join(project, 'report'))).toBe(true);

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
  'a sound in assets/ gets a type that browsers play',
  () => {
    // esbuild tells the type from these first bytes.
    writeFileSync(join(project, 'assets/hit.wav'), 'RIFF\xff\0\0\0WAVEfmt ', 'latin1');
    expect(run('node .breaker/main.cjs build')).toMatchObject({ status: 0 });
    expect(read('dist/index.html').includes('data:audio/wav;base64,')).toBe(true);
  },
  LONG,
);
