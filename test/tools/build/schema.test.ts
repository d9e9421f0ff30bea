import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
// ESLint brings this validator, which reads draft 7 as code editors do.
import Ajv from 'ajv';
import { readLevel } from '../../../sketch/arcade/formats/level/level-reader';
import { BRICK_IDS } from '../../../sketch/arcade/rules/breaker/ArcadeBrick';
import { POWER_UP_KINDS } from '../../../sketch/arcade/rules/breaker/power-ups';
import { ROOT } from '../run';

const readJson = (...path: string[]) => JSON.parse(readFileSync(join(ROOT, ...path), 'utf8'));
const schema = readJson('dist/level.schema.json');
const fits = new Ajv().compile(schema);
const levelWith = (change) => ({ bricks: [{ x: 0, y: 0, id: 'brick_red', ...change }] });

test('it offers every field, sprite and power-up, with a description', () => {
  const brick = schema.properties.bricks.items.properties;
  expect(Object.keys(schema.properties)).toEqual(['name', 'author', 'next_level', 'bricks']);
  expect(Object.keys(brick)).toEqual(['x', 'y', 'id', 'hp', 'powerup', 'kind', 'width', 'height']);
  for (const field of Object.values(brick)) expect(field).toHaveProperty('description');
  expect(brick.id.anyOf[0].enum).toEqual(BRICK_IDS);
  expect(brick.powerup.enum).toEqual(POWER_UP_KINDS);
});

test.each(readdirSync(join(ROOT, 'levels')))('the campaign level %s fits it', (file) => {
  expect(fits(readJson('levels', file))).toBe(true);
});

test('a level may name the schema, and have sprites of its own', () => {
  const level = { $schema: '../level.schema.json', ...levelWith({ x: 0.5, hp: 1_000_000 }) };
  expect(fits(level)).toBe(true);
  expect(readLevel(JSON.stringify(level)).warnings).toEqual([]);
  expect(fits(levelWith({ id: 'my_gold' }))).toBe(true);
});

test.each([
  ['no list of bricks', {}],
  ['no bricks', { bricks: [] }],
  ['too many bricks', { bricks: new Array(10_001).fill(levelWith({}).bricks[0]) }],
  ['no y', levelWith({ y: undefined })],
  ['a word for x', levelWith({ x: 'left' })],
  ['hp 0', levelWith({ hp: 0 })],
  ['hp 1.5', levelWith({ hp: 1.5 })],
  ['too much hp', levelWith({ hp: 1_000_001 })],
])('it and the reader both refuse a level with %s', (_, level) => {
  expect(fits(level)).toBe(false);
  expect(() => readLevel(JSON.stringify(level))).toThrow();
});
