import fc from 'fast-check';
import { place, polar, toRadians } from '../../../sketch/space-wars/rotation';
import { toDegrees } from '../../../sketch/arcade/rules/geometry';

const near = (x, y) => ({ x: expect.closeTo(x, 9), y: expect.closeTo(y, 9) });

test.each([
  [0, 12, 21],
  [90, 9, 22],
  [180, 8, 19],
  [270, 11, 18],
])('(2, 1) turned by %p° about (10, 20) is (%p, %p)', (degrees, x, y) => {
  expect(place([{ x: 2, y: 1 }], toRadians(degrees), { x: 10, y: 20 })).toEqual([near(x, y)]);
});

test('turning a vertex keeps its length and adds to its angle', () => {
  const number = fc.double({ min: -7, max: 7, noNaN: true });
  fc.assert(
    fc.property(number, number, number, (length, angle, theta) => {
      const { x, y } = polar(length, angle + theta);
      expect(place([polar(length, angle)], theta, { x: 0, y: 0 })).toEqual([near(x, y)]);
    }),
    { seed: 1 },
  );
});

test('half a turn is 180° and π', () => {
  expect([toDegrees(Math.PI), toRadians(180)]).toEqual([180, Math.PI]);
});
