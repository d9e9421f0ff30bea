import { chainLevels } from '../../../../../sketch/arcade/formats/level/level-chain';
import { readLevelSet } from '../../../../../sketch/arcade/formats/level/level-set';
import { readOpenedFile } from '../../../../../sketch/arcade/formats/level/opened-file';
import { LevelError } from '../../../../../sketch/arcade/formats/json/problem';
import { setLevel } from '../../../../level-sets';

const TWO =
  setLevel('Gate', ['b............*', '.E'], ['+............5']) + setLevel('Yard', ['z']);
const size = { width: 37.14, height: 18.57 };

test('each cell becomes a brick with its kind, hit points and bonus, from wall to wall', () => {
  const { levels, warnings } = readLevelSet(TWO, 'sets/Home');
  expect([levels.length, warnings]).toEqual([2, []]);
  expect(levels[0]).toEqual({
    name: 'Gate',
    author: 'Ada',
    set: { name: 'Home', number: 1 },
    bricks: [
      { x: 0, y: 0, id: 'brick_grey', hp: 2, powerup: 'paddleup', ...size },
      { x: 482.82, y: 0, id: 'brick_red', hp: 1, kind: 'explosive', powerup: 'points', ...size },
      { x: 37.14, y: 18.57, id: 'brick_grey', hp: 1, kind: 'wall', ...size },
    ],
  });
});

test.each([
  ['a version', `Version: 1.00\n${TWO}`],
  ['CRLF', TWO.replaceAll('\n', '\r\n')],
  ['a byte order mark', `\ufeff${TWO}`],
  ['blank lines between levels', `${TWO.replaceAll('Level:', '\nLevel:')}\n\n`],
  ['no last line break', TWO.trimEnd()],
  ['a fifteenth cell', TWO.replace(/^.{14}$/gm, '$&a')],
])('a set with %s is the same set', (_, text) => {
  expect(readLevelSet(text, 'Home')).toEqual(readLevelSet(TWO, 'Home'));
  expect(readOpenedFile(Buffer.from(text), 'Home')).toMatchObject(readLevelSet(TWO, 'Home'));
});

test('a stray byte in a title does not stop a set, and a blank title is numbered', () => {
  const bytes = Buffer.from(setLevel('Café', ['a']) + setLevel('', ['a']), 'latin1');
  const { levels } = chainLevels([readOpenedFile(bytes, 'Home')]);
  expect(levels.map(({ name }) => name)).toEqual(['Caf\ufffd', 'Home 2']);
});

test('each thing that is lost gets one warning for the whole set', () => {
  const odd = setLevel('Odd', ['aaaQQ'], ['~~W.}']);
  const { levels, warnings } = readLevelSet(odd + setLevel('Steel', ['#@E']) + odd, 'Home');
  expect(levels.map(({ set }) => set.number)).toEqual([1, 3]);
  expect(warnings.map(({ line, column, message }) => `${line}:${column} ${message}`)).toEqual([
    '5:4 the brick "Q" is not known, so it is left out',
    '24:1 the bonus "~" (ghost paddle) has no counterpart here, so nothing falls',
    '24:3 the bonus "W" (weak ball) has no counterpart here, so nothing falls',
    '42:1 left out 1 level (2) with no brick that a ball can break',
  ]);
});

test.each([
  ['', 'Home:1:1: the file is empty'],
  ['{ "bricks": [] }', 'Home:1:1: expected "Level:"'],
  [TWO.slice(0, -30), 'Home:80:1: the set ends in the middle of a level'],
  [TWO.replace('.E............', '.E'), 'Home:6:1: expected 18 rows of 14 cells (found ".E")'],
  [TWO.replace('.E............\n', ''), 'Home:22:1: expected 18 rows of 14 cells'],
  [TWO.replace('Ada\n', ''), 'Home:4:1: expected "Bricks:"'],
  [setLevel('Steel', ['#']), 'no level has a brick that a ball can break'],
  [setLevel('A', ['a']).repeat(1001), 'limit of 1,000 levels'],
  [TWO.padEnd(2 * 1024 * 1024 + 1), 'limit of 2 MB'],
])('a bad set is refused with its cause (%#)', (text, cause) => {
  expect(() => readLevelSet(text, 'Home')).toThrow(LevelError);
  expect(() => readLevelSet(text, 'Home')).toThrow(cause);
});

test('a set keeps its order among other files', () => {
  const json = Buffer.from('{"bricks": [{"x": 0, "y": 0}]}');
  const opened = [
    readOpenedFile(json, 'z.json'),
    readOpenedFile(Buffer.from(TWO), 'm'),
    readOpenedFile(json, 'a.json'),
  ];
  expect(chainLevels(opened).levels.map(({ name }) => name)).toEqual(['a', 'Gate', 'Yard', 'z']);
});
