import fc from 'fast-check';
import { readLevel } from '../../../../../sketch/arcade/formats/level/level-reader';
import { levelFileName, writeLevel } from '../../../../../sketch/arcade/formats/level/level-writer';
import { POWER_UP_KINDS } from '../../../../../sketch/arcade/rules/breaker/power-ups';

test("it writes the brief's format, with optional fields only where used", () => {
  const plain = { x: 0, y: 10, id: 'brick_blue', hp: 1, powerup: undefined };
  expect(JSON.parse(writeLevel({ name: 'A', nextLevel: '', bricks: [plain] }))).toStrictEqual({
    name: 'A',
    bricks: [{ x: 0, y: 10, id: 'brick_blue' }],
  });
  const bricks = [plain, { ...plain, x: 20, hp: 2, powerup: 'laser' as const }];
  expect(writeLevel({ name: 'A', nextLevel: 'b', bricks })).toBe(`{
  "name": "A",
  "next_level": "b",
  "bricks": [
    { "x": 0, "y": 10, "id": "brick_blue" },
    { "x": 20, "y": 10, "id": "brick_blue", "hp": 2, "powerup": "laser" }
  ]
}
`);
});

test('the reader gets back all that was written, whatever the text and numbers', () => {
  const awkward = fc.constantFrom(...'"\\“”/*\n\0\u2028\u00a0\ud800<é😀');
  const text = fc.string({ unit: awkward }).map((middle) => `a${middle}z`);
  const place = (min, max) => fc.double({ min, max, noNaN: true }).map((value) => value + 0);
  const brick = fc.record({
    x: place(-19, 519),
    y: place(-9, 350),
    id: text,
    hp: fc.integer({ min: 1, max: 1_000_000 }),
    powerup: fc.constantFrom(undefined, ...POWER_UP_KINDS),
  });
  const anyLevel = fc.record({
    name: text,
    nextLevel: text,
    bricks: fc.array(brick, { minLength: 1 }),
  });
  fc.assert(
    fc.property(anyLevel, (level) => {
      const written = writeLevel(level);
      expect(JSON.parse(written).name).toBe(level.name);
      expect(readLevel(written).level).toEqual(level);
    }),
    { seed: 7 },
  );
});

test.each([
  ['Level1', 'Level1.json'],
  ['Château 1.5 砖块', 'Château 1.5 砖块.json'],
  ['level2.JSON', 'level2.json'],
  ['../../up\\and:away', 'up-and-away.json'],
  ['<b>bold</b>', 'b-bold-b.json'],
  ['.hidden. ', 'hidden.json'],
  ['a\u202eb\nc', 'a-b-c.json'],
  ['???', 'level.json'],
  ['😀'.repeat(99), `${'😀'.repeat(60)}.json`],
])('the level %j is saved as %j', (name, file) => {
  expect(levelFileName(name)).toBe(file);
});
