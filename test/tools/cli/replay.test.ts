import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { breaker, ROOT, useFolders } from '../run';

const text = readFileSync(
  join(ROOT, 'test/sketch/arcade/formats/stored-replays/v1-one-player.json'),
  'utf8',
);
const { end } = JSON.parse(text);
const folder = useFolders()({
  'game.json': text,
  'notepad.json': `\ufeff${text.replaceAll('\n', '\r\n')}`,
  'altered.json': JSON.stringify({ ...JSON.parse(text), end: { ...end, lives: 99 } }),
});

test.each(['game.json', 'notepad.json'])('it prints the outcome of %s', (file) => {
  const { status, stdout } = breaker(folder, 'replay', file);
  expect([status, stdout]).toEqual([0, expect.stringMatching(/^Winner! .*exactly/s)]);
});

test('--json gives the outcome, or the fault', () => {
  expect(JSON.parse(breaker(folder, 'replay', '--json', 'game.json').stdout)).toMatchObject({
    ok: true,
    phase: 'won',
    steps: end.steps,
    scores: end.scores,
  });
  const { status, stdout } = breaker(folder, 'replay', '--json', 'altered.json');
  expect([status, JSON.parse(stdout)]).toEqual([
    1,
    {
      ok: false,
      error:
        'altered.json does not end in the recorded state: playing it gives another number of lives.',
    },
  ]);
});

test('a missing file is a wrong call', () => {
  expect(breaker(folder, 'replay', 'gone.json').status).toBe(2);
});

test('a path that cannot be read is a wrong call', () => {
  const { status, stderr } = breaker(ROOT, 'replay', 'package.json/replay.json');
  expect([status, stderr]).toEqual([2, expect.stringMatching(/^error: .*\n$/)]);
});

test("it proves an endless run's score, and names its seed and upgrades", () => {
  const file = 'test/sketch/arcade/formats/stored-replays-2/endless.json';
  const { scores, extras } = JSON.parse(readFileSync(join(ROOT, file), 'utf8')).end;
  expect(JSON.parse(breaker(ROOT, 'replay', '--json', file).stdout)).toMatchObject({
    ok: true,
    seed: 20261225,
    scores,
    upgrades: extras.upgrades,
  });
  expect(breaker(ROOT, 'replay', file).stdout).toMatch(
    /^Endless run of seed 20261225\. Upgrades: \w/,
  );
});
