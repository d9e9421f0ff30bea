import { Ball } from '../../../../sketch/rules/breaker/Ball';
import { Paddle } from '../../../../sketch/rules/breaker/Paddle';

test('it is 40×10, and starts centred with its top at 370', () => {
  expect(new Paddle()).toMatchObject({ x: 240, y: 370, width: 40, height: 10 });
});

test.each([
  [-1, 235],
  [1, 245],
  [0.5, 242.5],
  [99, 245],
])('a move of %d takes it to x=%d', (direction, x) => {
  const paddle = new Paddle();
  paddle.move(direction);
  expect(paddle.x).toBe(x);
});

test('it stops at the walls, also as it grows', () => {
  const paddle = new Paddle();
  for (let step = 0; step < 100; step++) paddle.move(-1);
  expect(paddle.x).toBe(0);
  for (let step = 0; step < 200; step++) paddle.move(1);
  expect(paddle.x).toBe(480);
  paddle.resize(50);
  expect(paddle.x).toBe(470);
});

test.each([
  [-22, -5, -1],
  [-20, -5, -1],
  [-10, -2.5, -2.5],
  [0, 0, -5],
  [4, 1, -4],
  [10, 2.5, -2.5],
  [20, 5, -1],
])('a ball %d from the centre is returned at (%d, %d), from on top', (offset, vx, vy) => {
  const ball = new Ball(257.5 + offset, 368, 3, 3);
  new Paddle().returnBall(ball);
  expect(ball).toMatchObject({ vx, vy, y: 365 });
});
