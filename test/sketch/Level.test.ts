import { Ball } from '../../sketch/Ball';
import { Level } from '../../sketch/Level';

const TWO_BRICKS = {
  name: 'Two bricks',
  bricks: [
    { x: 100, y: 100, id: 'brick_red' },
    { x: 120, y: 100, id: 'brick_blue' },
  ],
};

test('it is built from JSON', () => {
  const level = Level.from(TWO_BRICKS);
  expect(level).toMatchObject(TWO_BRICKS);
  expect(level.isCleared).toBe(false);
});

test('a brick outside the window is left out', () => {
  const bricks = [500, 520].map((x) => ({ x, y: 0, id: 'brick_red' }));
  expect(Level.from({ name: 'Too wide', bricks }).bricks).toMatchObject([{ x: 500 }]);
});

test('a brick that is hit turns the ball, and is gone', () => {
  const level = Level.from(TWO_BRICKS);
  const ball = new Ball(105, 112, 1, -4);
  level.meet(ball);
  expect(ball).toMatchObject({ vx: 1, vy: 4 });
  expect(level.bricks).toMatchObject([{ id: 'brick_blue' }]);
});

test('at a seam both bricks are hit, and the ball turns once', () => {
  const level = Level.from(TWO_BRICKS);
  const ball = new Ball(117.5, 112, 0, -5);
  level.meet(ball);
  expect(ball.vy).toBe(5);
  expect(level.isCleared).toBe(true);
});

test('a ball that slips in by a corner still hits the brick', () => {
  const level = Level.from(TWO_BRICKS);
  const ball = new Ball(94, 94, 4, 4);
  for (let step = 0; step < 2; step++) {
    level.meet(ball);
    ball.move();
  }
  expect(ball).toMatchObject({ vx: -4, vy: -4 });
  expect(level.bricks).toHaveLength(1);
});
