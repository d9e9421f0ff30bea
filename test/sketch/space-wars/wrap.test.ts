import fc from 'fast-check';
import { copiesOf, wrap } from '../../../sketch/space-wars/wrap';
import { distance, gap } from '../../../sketch/arcade/rules/space-wars/contact';

test.each([
  [-0.01, 0.99],
  [-0.25, 0.75],
  [2.5, 0.5],
  [-2.5, 0.5],
  [1, 0],
  [-1, 0],
  [-0, 0],
  [-1e-17, 0],
])('wrap(%p) is %p', (value, wrapped) => {
  expect(wrap(value)).toBe(wrapped);
});

test('every finite number wraps into [0, 1)', () => {
  const finite = fc.double({ noNaN: true, noDefaultInfinity: true });
  fc.assert(
    fc.property(finite, (value) => wrap(value) >= 0 && wrap(value) < 1),
    { seed: 1, numRuns: 2000 },
  );
});

test('the shortest way may cross an edge', () => {
  expect(gap(0.9, 0.1)).toBeCloseTo(0.2);
  expect(gap(0.1, 0.9)).toBeCloseTo(-0.2);
  expect(gap(0.3, 0.6)).toBeCloseTo(0.3);
  expect(distance({ x: 0.99, y: 0.02 }, { x: 0.02, y: 0.98 })).toBeCloseTo(0.05);
});

test('a thing is seen once in the open, twice on an edge and four times in a corner', () => {
  expect(copiesOf({ x: 0.5, y: 0.5 }, 0.05)).toEqual([{ x: 0.5, y: 0.5 }]);
  expect(copiesOf({ x: 0.99, y: 0.5 }, 0.05)).toEqual([
    { x: 0.99, y: 0.5 },
    { x: expect.closeTo(-0.01), y: 0.5 },
  ]);
  expect(copiesOf({ x: 0.01, y: 0.99 }, 0.05)).toHaveLength(4);
});
