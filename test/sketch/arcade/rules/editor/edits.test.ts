import {
  brickAt,
  erase,
  finished,
  flip,
  isSameLevel,
  paint,
} from '../../../../../sketch/arcade/rules/editor/edits';

const red = (x, y) => ({ x, y, id: 'brick_red' });
const blue = (x, y) => ({ x, y, id: 'brick_blue' });
const levelOf = (...bricks) => Object.freeze({ name: 'A', bricks: Object.freeze(bricks) });
const box = (x, y, width = 20, height = 10) => ({ x, y, width, height });
const second = box(20, 0);

test('painting replaces a stack of bricks with one, in its place in the list', () => {
  const level = levelOf(red(20, 0), red(0, 0), red(20, 0));
  const painted = paint(level, [second, second, box(40, 30)], { id: 'brick_blue' });
  expect(painted.bricks).toEqual([blue(20, 0), red(0, 0), blue(40, 30)]);
});

test('painting leaves a brick that is off the grid where it is', () => {
  const painted = paint(levelOf(red(25, 0.5)), [second], { id: 'brick_blue' });
  expect(painted.bricks).toEqual([red(25, 0.5), blue(20, 0)]);
});

test('a large brick replaces all that it covers, and a small one replaces the large', () => {
  const large = { id: 'brick_blue', width: 40, height: 20 };
  const level = levelOf(red(0, 0), red(20, 10), red(40, 0));
  const painted = paint(level, [box(0, 0, 40, 20), box(20, 0, 40, 20)], large);
  expect(painted.bricks).toEqual([{ x: 0, y: 0, ...large }, red(40, 0)]);
  expect(paint(painted, [second], { id: 'brick_red' }).bricks).toEqual([red(40, 0), red(20, 0)]);
});

test('a flip allows for the width', () => {
  expect(flip(levelOf({ ...red(0, 0), width: 130 })).bricks[0].x).toBe(390);
});

test('erasing takes what overlaps the cell, and not what only touches it', () => {
  const touching = [red(0, 0), red(40, 0), red(20, 10)];
  const level = levelOf(...touching, red(20, 0), red(0.5, 9.5), red(39, -9));
  expect(erase(level, [second]).bricks).toEqual(touching);
});

test('a flip keeps every field, and a second flip undoes it', () => {
  const level = levelOf({ ...red(0.1, 7), hp: 3, powerup: 'laser' }, red(500, 0), red(-5, 0));
  expect(flip(level).bricks.map(({ x }) => x)).toEqual([499.9, 0, 505]);
  expect(flip(flip(level))).toEqual(level);
});

test('the brick in a cell is the one drawn last', () => {
  expect(brickAt(levelOf(red(20, 0), blue(30, 5), red(40, 0)), second)).toEqual(blue(30, 5));
  expect(brickAt(levelOf(red(0, 0)), second)).toBeUndefined();
});

test('levels differ by any field, but not by spelling out a default', () => {
  const level = levelOf(red(0, 0));
  expect(isSameLevel(level, { ...levelOf({ ...red(0, 0), hp: 1 }), nextLevel: '' })).toBe(true);
  for (const change of [
    { x: 1 },
    { y: 1 },
    { id: 'b' },
    { hp: 2 },
    { powerup: 'laser' },
    { kind: 'steel' },
    { width: 40 },
    { height: 5 },
  ]) {
    expect(isSameLevel(level, levelOf({ ...red(0, 0), ...change }))).toBe(false);
  }
  for (const change of [{ name: 'B' }, { author: 'B' }, { nextLevel: 'B' }, { bricks: [] }]) {
    expect(isSameLevel(level, { ...level, ...change })).toBe(false);
  }
});

test('a finished level has a name, and no blank link', () => {
  expect(finished({ name: ' ', nextLevel: ' ', bricks: [] })).toStrictEqual({
    name: 'Untitled',
    bricks: [],
  });
  expect(finished({ name: ' A ', nextLevel: 'b ', bricks: [] })).toMatchObject({
    name: 'A',
    nextLevel: 'b',
  });
});
