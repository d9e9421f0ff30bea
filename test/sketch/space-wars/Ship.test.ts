import { place, toRadians } from '../../../sketch/space-wars/rotation';
import { Ship } from '../../../sketch/space-wars/Ship';
import { copiesOf } from '../../../sketch/space-wars/wrap';

const near = (x: number, y: number) => ({ x: expect.closeTo(x, 9), y: expect.closeTo(y, 9) });

test('a boost adds K1 along the nose, and the ship moves by K2 times its velocity', () => {
  const ship = new Ship();
  ship.heading = toRadians(60);
  ship.step(true);
  ship.step(true);
  expect({ x: ship.vx, y: ship.vy }).toEqual(near(0.015, 0.015 * Math.sqrt(3)));
  expect(ship.x).toBeCloseTo(0.5 + 0.01 * (0.0075 + 0.015), 9);
});

test('it coasts, wherever its nose points', () => {
  const ship = Object.assign(new Ship(), { vx: 1, heading: 2 });
  for (let step = 0; step < 10; step++) ship.step(false);
  expect(ship).toMatchObject({ ...near(0.6, 0.5), vx: 1, vy: 0 });
});

test.each([
  [60, 0, 0.1, 0.5],
  [-60, 0, 0.9, 0.5],
  [0, 60, 0.5, 0.1],
  [0, -60, 0.5, 0.9],
])('at (%d, %d) it re-enters by the opposite edge', (vx, vy, x, y) => {
  const ship = Object.assign(new Ship(), { vx, vy });
  ship.step(false);
  expect(ship).toMatchObject(near(x, y));
});

test('a model is turned and then moved', () => {
  expect(place([{ x: 2, y: 1 }], toRadians(90), { x: 10, y: 20 })).toEqual([near(9, 22)]);
});

test('a ship on an edge is drawn on both sides', () => {
  expect(copiesOf({ x: 0.01, y: 0.5 }, 0.05)).toEqual([near(0.01, 0.5), near(1.01, 0.5)]);
});
