import fc from 'fast-check';
import { Rock } from '../../../../../sketch/arcade/rules/space-wars/Rock';
import { Shot } from '../../../../../sketch/arcade/rules/space-wars/Shot';
import { distance, timeToHit } from '../../../../../sketch/arcade/rules/space-wars/contact';

const shot = (fields) => Object.assign(new Shot(), fields);
const rock = (fields) => Object.assign(new Rock('small'), fields);

test('circles touch across an edge and across a corner', () => {
  expect(timeToHit(shot({ x: 0.01 }), rock({ x: 0.99, radius: 0.05 }))).toBe(0);
  expect(timeToHit(shot({ x: 0.005, y: 0.995 }), rock({ x: 0.995, y: 0.005 }))).toBe(0);
});

test('a path that crosses a rock within a step hits it, at its near side', () => {
  expect(timeToHit(shot({ x: 0.4, vx: 0.2 }), rock({}))).toBeCloseTo(0.375);
  expect(timeToHit(shot({ x: 0.9, vx: 0.2 }), rock({ x: 0 }))).toBeCloseTo(0.375);
});

test.each([
  ['passes beside it', { x: 0.4, y: 0.526, vx: 0.2 }],
  ['stops short', { x: 0.4, vx: 0.07 }],
  ['flies away', { x: 0.47, vx: -0.2 }],
  ['rests', { x: 0.4 }],
])('a shot that %s misses', (_, fields) => {
  expect(timeToHit(shot(fields), rock({}))).toBe(Infinity);
});

test('it agrees with moving both in a thousand small steps', () => {
  const between = (least, most) => fc.integer({ min: least, max: most }).map((n) => n / 1000);
  const edge = fc.oneof(between(0, 80), between(920, 999));
  const flyer = fc.record({ x: edge, y: edge, vx: between(-150, 150), vy: between(-150, 150) });
  const at = ({ x, y, vx, vy }, time) => ({ x: x + vx * time, y: y + vy * time });
  const times = Array.from({ length: 1001 }, (_, index) => index / 1000);
  let hits = 0;
  fc.assert(
    fc.property(flyer, flyer, (a, b) => {
      const first = times.find((time) => distance(at(a, time), at(b, time)) <= 0.0505);
      const time = timeToHit(shot(a), rock({ ...b, radius: 0.0505 - Shot.RADIUS }));
      if (first === undefined) return expect(time).toBe(Infinity);
      hits++;
      expect(Math.abs(time - first)).toBeLessThanOrEqual(0.001);
    }),
    { seed: 1, numRuns: 500 },
  );
  expect(hits).toBeGreaterThan(50);
});
