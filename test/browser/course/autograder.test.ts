import { spawnSync } from 'node:child_process';
import { chmodSync, copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { spaceWars } from '../../../tools/assignments/space-wars/assignment';
import { findBrowser } from '../../../tools/marker/browser/launch';
import { inTurn } from '../../../tools/common/lists';
import { Zip } from '../../../tools/submission/Zip';
import { breaker, useFolders } from '../../tools/run';

const makeFolder = useFolders();

test('both scripts of the autograder run, laid out as Gradescope lays them out', async () => {
  const rubric = `{
    "settings": { "background": "#ffffff" },
    "win": 3, "velocity": 0, "controls": 1,
    "checks": [{ "file": "setting.ts", "points": 2 }],
    "byHand": [{ "id": "design", "points": 8 }],
    "late": { "percent": 5, "perDay": true }
  }`;
  const check =
    'export default async (game) => (await game.start(), game.pass(game.settings.background));';
  const folder = makeFolder({ 'rubric.json': rubric, 'setting.ts': check });
  expect(breaker(folder, 'autograder', '--out', 'a.zip', '--rubric', 'rubric.json')).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/give the autograder 12 points[^]*design \(8\)/),
  });

  const zip = await Zip.open(readFileSync(join(folder, 'a.zip')));
  const root = makeFolder({
    ...Object.fromEntries(
      await inTurn(zip.paths, async (path) => [`source/${path}`, await zip.read(path)]),
    ),
    'submission/port/index.html': readFileSync(join(__dirname, '../mark/ports/arcade.html')),
    'submission_metadata.json': JSON.stringify({
      created_at: '2026-02-12T10:00:00.365935-07:00',
      assignment: { due_date: '2026-02-09T23:00:00.000000-07:00' },
      users: [{ assignment: { due_date: '2026-02-10T23:00:00.000000-07:00' } }],
    }),
  });
  copyFileSync(join(root, 'source/run_autograder'), join(root, 'run_autograder'));
  chmodSync(join(root, 'run_autograder'), 0o755);

  // This machine has Node and a browser, so setup.sh downloads neither.
  const env = { ...process.env, BREAKER_BROWSER: findBrowser(), npm_config_prefer_offline: 'true' };
  expect(
    spawnSync('bash', ['source/setup.sh'], { cwd: root, env, encoding: 'utf8' }),
  ).toMatchObject({ status: 0 });
  expect(spawnSync('./run_autograder', { cwd: root, encoding: 'utf8' })).toMatchObject({
    status: 0,
    stderr: '',
  });
  const { tests } = JSON.parse(readFileSync(join(root, 'results/results.json'), 'utf8'));
  const scores = tests.map(({ extra_data, score }: any) => [extra_data.id, score]);
  expect(Object.fromEntries(scores)).toEqual({
    // The port's background is black, as the brief's is.
    window: 0,
    paddle: 1,
    bricks: 1,
    'brick-hit': 1,
    'paddle-hit': 1,
    win: 3,
    loss: 1,
    // Its ball sets off by itself, and not after Space.
    controls: 0,
    setting: 2,
    late: -2,
  });
  expect(tests.at(-2).output).toBe('#ffffff');
}, 600_000);

test('--assignment travels in the autograder, and may not contradict the rubric', async () => {
  const folder = makeFolder({ 'rubric.json': '{ "assignment": "breaker" }' });
  const args = ['autograder', '--out', 'a.zip', '--assignment', 'space-wars'];
  expect(breaker(folder, ...args, '--rubric', 'rubric.json')).toMatchObject({ status: 2 });
  expect(breaker(folder, ...args).stdout).toContain('give the autograder 6 points');
  const zip = await Zip.open(readFileSync(join(folder, 'a.zip')));
  expect(JSON.parse(String(await zip.read('rubric.json'))).assignment).toBe('space-wars');
  expect(zip.paths).toContain(`breaker/dist/marker/${spaceWars.script}`);
}, 120_000);
