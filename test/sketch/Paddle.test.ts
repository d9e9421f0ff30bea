import { Ball } from '../../sketch/Ball';
import { Paddle } from '../../sketch/Paddle';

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

test('it stops at the walls', () => {
  const paddle = new Paddle();
  for (let step = 0; step < 100; step++) paddle.move(-1);
  expect(paddle.x).toBe(0);
  for (let step = 0; step < 200; step++) paddle.move(1);
  expect(paddle.x).toBe(480);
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

test('it carries a ball on top, in the middle', () => {
  const ball = new Ball();
  new Paddle().carry(ball);
  expect(ball).toMatchObject({ x: 257.5, y: 365 });
});

test('it lets a ball beside it fall past', () => {
  const ball = new Ball(100, 368, 0, 5);
  new Paddle().meet(ball);
  expect(ball.vy).toBe(5);
});

test('a ball that it slides into is returned, and is not glued to it', () => {
  const paddle = new Paddle();
  const ball = new Ball(281, 372, 0, 1);
  for (let step = 0; step < 10; step++) {
    paddle.move(1);
    paddle.meet(ball);
    ball.move();
    expect(ball.vy).toBeLessThan(0);
  }
});
