import { Ship } from '../../../../../sketch/arcade/library';
import { toDegrees } from '../../../../../sketch/arcade/rules/geometry';

const shipWith = (fields) => Object.assign(new Ship(), fields);

test('it starts at rest in the middle, pointing up', () => {
  expect(new Ship()).toMatchObject({ x: 0.5, y: 0.5, vx: 0, vy: 0, heading: 1.5 * Math.PI });
});

test('a boost adds K1·(cos θ, sin θ) to the velocity, and moves nothing', () => {
  const ship = shipWith({ heading: Math.PI / 6, vx: 1, vy: -1 });
  ship.boost();
  expect(ship.vx).toBeCloseTo(1 + (Ship.K1 * Math.sqrt(3)) / 2, 12);
  expect(ship.vy).toBeCloseTo(-1 + Ship.K1 / 2, 12);
  expect(ship).toMatchObject({ x: 0.5, y: 0.5 });
});

test('a move adds K2·velocity to the position, and keeps the velocity', () => {
  const ship = shipWith({ vx: 2, vy: -3 });
  ship.move();
  expect(ship).toMatchObject({ x: 0.5 + 2 * Ship.K2, y: 0.5 - 3 * Ship.K2, vx: 2, vy: -3 });
});

test.each([
  [-0.01, 0.99],
  [2.5, 0.5],
  [-1e-17, 0],
])('from 0, a move of %p ends at %p', (move, end) => {
  const ship = shipWith({ x: 0, y: 0, vx: move / Ship.K2, vy: move / Ship.K2 });
  ship.move();
  expect([ship.x, ship.y]).toEqual([end, end]);
});

test('it turns through the full circle either way, and no faster than its limit', () => {
  const ship = shipWith({ heading: 0 });
  ship.turn(-50);
  expect(toDegrees(ship.heading)).toBeCloseTo(355.5);
  ship.turn(1);
  ship.turn(0.5);
  expect(toDegrees(ship.heading)).toBeCloseTo(2.25);
});
