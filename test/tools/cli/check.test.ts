import { join } from 'node:path';
import { setLevel } from '../../level-sets';
import { breaker, useFolders } from '../run';

const BRICK = '{ "x": 0, "y": 0, "id": "brick_red" }';
const folder = useFolders()({
  'good/one.json': `{ "name": "One", "next_level": "two", "bricks": [${BRICK},] }`,
  'good/two.JSON': `{ "bricks": [${BRICK}] }`,
  'good/package.json': '{}',
  'loose.json': `{ "bricks": [\n${BRICK}\n${BRICK}] }`,
  'bad.json': '{ "bricks": [\n  { "x": "left", "y": 0 }] }',
  'odd.json': `{ "name": "\\u001b[2J", "bricks": [${BRICK}] }`,
  'sets/T.W.O.': setLevel('One', ['aa'], ['~']) + setLevel('Two', ['a']),
  'sets/README': 'Version: 1\nThese are my sets.',
  'stacked.json': JSON.stringify({
    bricks: [0, 20, 10, 0, 20.5].map((x) => ({ x, y: 0, id: 'brick_red' })),
  }),
  'half.json': JSON.stringify({ bricks: [20, 10, 30].map((x) => ({ x, y: 0, id: 'brick_red' })) }),
  'empty/notes.txt': '',
});

test('a folder of good levels passes, even strictly', () => {
  const { status, stdout } = breaker(folder, 'check', '--strict', 'good');
  expect([status, stdout]).toEqual([0, expect.stringContaining('2 files, 0 errors, 0 warnings')]);
});

test('a warning gives its place, and fails only under --strict', () => {
  expect(breaker(folder, 'check', 'loose.json')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('loose.json:2:38: warning: a comma is missing'),
  });
  expect(breaker(folder, 'check', '--strict', 'loose.json').status).toBe(1);
});

test('an error gives its place, field and cause, and the other files are still checked', () => {
  const { status, stdout } = breaker(folder, 'check', 'bad.json', 'good');
  expect(status).toBe(1);
  expect(stdout).toContain('bad.json:2:10: error: bricks[0].x: must be a number');
  expect(stdout).toContain('3 files, 1 error');
});

test('--json prints only JSON', () => {
  const { stdout } = breaker(folder, 'check', '--json', 'bad.json', join('good', 'two.JSON'));
  expect(JSON.parse(stdout)).toMatchObject({
    ok: false,
    files: [
      { file: 'bad.json', name: null, errors: [{ line: 2, column: 10, field: 'bricks[0].x' }] },
      { name: 'two', bricks: 1, errors: [], warnings: [] },
    ],
  });
});

test('a level set is found in a folder by its first lines, and counted', () => {
  const { status, stdout } = breaker(folder, 'check', 'sets');
  expect([status, stdout]).toEqual([
    0,
    expect.stringContaining('"T.W.O." has 2 levels and 3 playable bricks'),
  ]);
  expect(stdout).toContain('1 file, 0 errors, 1 warning');
});

test('stacked bricks get one warning, and bricks that half overlap get none', () => {
  const { stdout } = breaker(folder, 'check', 'stacked.json', 'half.json');
  expect(stdout).toMatch(/stacked.json:1:\d+: warning: bricks\[2\]: .*3 stacked bricks in all/);
  expect(stdout).toContain('2 files, 0 errors, 1 warning');
});

test("a level's name cannot steer the terminal", () => {
  expect(breaker(folder, 'check', 'odd.json').stdout).toContain('"\\u001b[2J"');
});

test.each([
  [['check'], 'missing required argument'],
  [['check', 'gone.json'], 'gone.json does not exist'],
  [['check', '--json', 'empty'], 'holds no .json file'],
  [['check', '--loud', 'good'], 'unknown option'],
  [['juggle'], 'unknown command'],
])('%j is a wrong call', (args, message) => {
  expect(breaker(folder, ...args)).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(message),
  });
});
