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
