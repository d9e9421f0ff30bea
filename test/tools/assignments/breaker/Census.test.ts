import { Census } from '../../../../tools/assignments/breaker/bricks/Census';
import { box, rows } from './ToyGame';

test.each([
  ['of its size are balls, whatever their colour', 8, '#fff', 0],
  ['of its colour are balls too', 10, '#f00', 0],
  ['that are larger and of another colour may be bricks', 10, '#fff', 1],
])('beside a ball, nine still things %s', (_, size, paint, families) => {
  const census = new Census(box(260, 375, 56, 10), box(260, 300, 8, 8, '#f00'));
  const things = rows(1, 9).map(({ x, y }) => box(x, y, size, size, paint));
  census.take(things, things, 520);
  expect(census.families).toHaveLength(families);
});

test('a pickup that an ending freezes is no brick, and a wall that comes later is', () => {
  const census = new Census(box(260, 375, 56, 10), box(260, 300, 8, 8, '#f00'));
  const pickupAt = (y: number) => [box(100, y, 20, 10, '#0f0')];
  for (let look = 0; look < 4; look++) census.take([], [], 520);
  census.take(pickupAt(100), pickupAt(124), 520);
  census.take(pickupAt(124), pickupAt(124), 520);
  expect(census.families).toHaveLength(0);

  const wall = rows(1, 9).map(({ x, y }) => box(x, y, 20, 10, '#0f0'));
  census.take(wall, wall, 520);
  expect(census.families).toHaveLength(1);
});

test('a round ball is not one of the square bricks of its size, though it is drawn first', () => {
  const ball = { ...box(260, 300, 32, 32, '#f00'), round: true };
  const census = new Census(box(260, 375, 120, 16), ball);
  const bricks = rows(2, 10, 32, 32, 40).map(({ x, y }) => box(x, y, 32, 32, '#808'));
  census.take([ball, ...bricks], [ball, ...bricks], 520);
  expect(census.familyOf(bricks[0])).toBeDefined();
  expect(census.familyOf(ball)).toBeUndefined();
});
