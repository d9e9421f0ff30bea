import fc from 'fast-check';
import { chainLevels } from '../../../../../sketch/arcade/formats/level/level-chain';
import { readLevel } from '../../../../../sketch/arcade/formats/level/level-reader';
import { SEED } from '../../../../games';

type Row = [file: string, link?: string, name?: string];

function chain(...rows: Row[]) {
  const files = rows.map(([file, next_level, name]) => {
    const bricks = [{ x: 0, y: 0, id: 'brick_red' }];
    return readLevel(JSON.stringify({ name, next_level, bricks }), `${file}.json`);
  });
  const { levels, warnings } = chainLevels(files);
  return {
    order: levels.map(({ name }) => name).join(' '),
    warnings: warnings.map(({ file, message }) => `${file}: ${message}`),
  };
}

test.each<[string, Row[], string]>([
  ['no links', [['level10'], ['Level2'], ['level1']], 'level1 Level2 level10'],
  ["a file's name", [['a'], ['b', 'A']], 'b a'],
  ["a file's name with .json", [['a'], ['b', 'a.JSON']], 'b a'],
  ['a path', [['a'], ['b', 'levels/a.json']], 'b a'],
  [
    "a level's name",
    [
      ['a', undefined, 'End'],
      ['b', 'end'],
    ],
    'b End',
  ],
  [
    'a file before a name',
    [
      ['a', undefined, 'c'],
      ['c', undefined, 'File'],
      ['z', 'c'],
    ],
    'c z File',
  ],
  ['two chains', [['a'], ['b', 'd'], ['c', 'a'], ['d']], 'b d c a'],
  ['two heads with one tail', [['a', 'c'], ['b', 'c'], ['c']], 'a c b'],
])('%s', (_, rows, order) => {
  expect(chain(...rows)).toEqual({ order, warnings: [] });
});

test('a link to nothing ends the chain with a warning', () => {
  expect(chain(['a', 'gone'], ['b'])).toEqual({
    order: 'a b',
    warnings: [expect.stringContaining('a.json: "gone" names no level')],
  });
});

test('a loop starts at its first file, and ends with a warning', () => {
  expect(chain(['c', 'b'], ['b', 'a'], ['a', 'c'])).toEqual({
    order: 'a c b',
    warnings: [expect.stringContaining('b.json: "a" loops back')],
  });
  expect(chain(['a', 'a']).warnings).toEqual([expect.stringContaining('loops back')]);
});

test('whatever the links, each level is played once, and the order of opening does not matter', () => {
  fc.assert(
    fc.property(fc.array(fc.option(fc.nat(9)), { minLength: 1, maxLength: 9 }), (links) => {
      const rows = links.map((link, index): Row => [
        `f${index}`,
        link === null ? undefined : `f${link}`,
      ]);
      const { order } = chain(...rows);
      expect(order.split(' ').sort()).toEqual(rows.map(([file]) => file));
      expect(chain(...rows.reverse()).order).toBe(order);
    }),
    { seed: SEED },
  );
});
