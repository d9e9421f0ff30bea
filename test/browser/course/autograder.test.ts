import { spawnSync } from 'node:child_process';
import { chmodSync, copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { findBrowser } from '../../../tools/marker/browser/launch';
import { inTurn } from '../../../tools/common/lists';
import { Zip } from '../../../tools/submission/Zip';
import { breaker, useFolders } from '../../tools/run';

const makeFolder = useFolders();

test('both scripts of the autograder run, laid out as Gradescope lays them out', async () => {
  const rubric =
    '{ "win": 3, "byHand": [{ "id": "design", "points": 2 }], "late": { "points": 1, "perDay": true } }';
  const folder = makeFolder({ 'rubric.json': rubric });
  expect(breaker(folder, 'autograder', '--out', 'a.zip', '--rubric', 'rubric.json')).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/give the autograder 10 points[^]*design \(2\)/),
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
  expect(tests.map(({ score }: { score: number }) => score)).toEqual([1, 1, 1, 1, 1, 1, 3, 1, -2]);
}, 600_000);
