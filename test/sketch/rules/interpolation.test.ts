import { lerp } from '../../../sketch/rules/interpolation';

test.each([
  [7, 3, 0.25, 6],
  [3, 7, 0.25, 4],
  [7, 3, 0, 7],
  [7, 3, 1, 3],
])('lerp(%d, %d, %d) is %d', (from, to, fraction, expected) => {
  expect(lerp(from, to, fraction)).toBe(expected);
});
