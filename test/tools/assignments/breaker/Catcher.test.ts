import { Catcher } from '../../../../tools/assignments/breaker/steering/Catcher';
import type { Shape } from '../../../../tools/marker/observations';
import { box } from './ToyGame';

/** How many pickups are caught as a thing falls. `draw` gives what shows, and may move the paddle. */
function caughtOf(draw: (y: number, paddle: { x: number }) => Shape[]) {
  const paddle = { x: 260, y: 375, w: 40, h: 10, top: 370, bottom: 380 };
  const driver = { shapes: [] as Shape[], field: { captions: [] }, frames: 1 };
  const steering = { toward() {}, reach: 6 };
  const game = { driver, paddle, steering, balls: { flying: [] }, contacts: [] };
  const catcher = new Catcher(game as never);
  for (let y = 200; y < 420; y += 2) {
    driver.shapes = draw(y, paddle);
    catcher.steer();
  }
  return catcher.caught;
}

const pickup = (y: number) => box(260, y, 12, 12, '#0f0');

test('a pickup is caught if it goes at the paddle, or falls right through it', () => {
  const goes = caughtOf((y) => (y < 368 ? [pickup(y)] : []));
  expect([goes, caughtOf((y) => [pickup(y)])]).toEqual([1, 1]);
});

test('a pickup is not caught by a paddle that leaves just as it lands', () => {
  expect(caughtOf((y, paddle) => ((paddle.x = y < 368 ? 260 : 100), [pickup(y)]))).toBe(0);
});

test('the trail of a falling thing is not caught beside it', () => {
  expect(caughtOf((y) => [0, 2, 4, 6, 8, 10].map((back) => pickup(y - back)))).toBe(1);
});
