import { lerp, rebound } from '../../sketch/algorithms';

const rect = { x: 100, y: 100, width: 20, height: 10 };

test.each([
  ['from below', { x: 105, y: 112, vx: 1, vy: -4 }, true, [1, 4]],
  ['from above', { x: 105, y: 93, vx: 1, vy: 4 }, true, [1, -4]],
  ['from the left', { x: 93, y: 102, vx: 4, vy: 1 }, true, [-4, 1]],
  ['from the right', { x: 122, y: 102, vx: -4, vy: 1 }, true, [4, 1]],
  ['that falls short', { x: 105, y: 114, vx: 0, vy: -4 }, false, [0, -4]],
  ['at a corner, which the brief misses', { x: 94, y: 94, vx: 4, vy: 4 }, false, [4, 4]],
])('a box %s', (_, start, hit, velocity) => {
  const box = { ...start, width: 5, height: 5 };
  expect(rebound(box, rect)).toBe(hit);
  expect([box.vx, box.vy]).toEqual(velocity);
  expect([box.x, box.y]).toEqual([start.x, start.y]);
});

test.each([
  [7, 3, 0.25, 6],
  [3, 7, 0.25, 4],
  [7, 3, 0, 7],
  [7, 3, 1, 3],
])('lerp(%d, %d, %d) is %d', (from, to, fraction, expected) => {
  expect(lerp(from, to, fraction)).toBe(expected);
});
