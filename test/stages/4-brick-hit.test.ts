// "Bricks are destroyed when hit by the ball."
import { rebound } from '../../sketch/algorithms';
import { Ball } from '../../sketch/Ball';
import { Brick } from '../../sketch/Brick';
import { Level } from '../../sketch/Level';
import { ABOVE, ASIDE, Sketch } from './Sketch';
import { task } from './task';

const brickAt = (x: number): Brick => new Brick(x, 100, 'red');

function moved(ball: Ball): Ball {
  ball.move();
  return ball;
}

task('the ball moves by its velocity', 'Write move in sketch/Ball.ts.', () => {
  expect(moved(new Ball(50, 60, 2, -3))).toMatchObject({ x: 52, y: 57 });
});

task(
  'the ball rebounds from the sides and the top, and not from the bottom',
  'In move of sketch/Ball.ts, turn a ball that has gone past a wall, and then call this.keepWithinWalls.',
  () => {
    expect(moved(new Ball(1, 60, -4, 1))).toMatchObject({ x: 0, vx: 4, vy: 1 });
    expect(moved(new Ball(514, 60, 4, 1))).toMatchObject({ x: 515, vx: -4, vy: 1 });
    expect(moved(new Ball(50, 1, 1, -4))).toMatchObject({ y: 0, vx: 1, vy: 4 });
    expect(moved(new Ball(50, 399, 1, 4))).toMatchObject({ y: 403, vy: 4 });
  },
);

task(
  'Space launches the ball, and no other key does',
  'In sketch/main.ts, write p.keyPressed, and call ball.move in update.',
  () => {
    const sketch = new Sketch([ASIDE]);
    sketch.hold('a', 10);
    expect(sketch.ball.y).toBe(365);
    sketch.hold(' ', 10);
    expect(sketch.ball.y).toBe(315);
  },
);

task(
  'Space does nothing to a ball in flight',
  "In p.keyPressed of sketch/main.ts, launch only while the phase is 'ready'.",
  () => {
    const sketch = new Sketch([ASIDE]);
    sketch.hold(' ', 10);
    sketch.hold(' ', 10);
    expect(sketch.ball.y).toBe(265);
  },
);

task(
  'rebound turns a box on the axis that is about to hit',
  "Write rebound in sketch/algorithms.ts from the brief, and return whether it turned the box. The brief's rec.x means rect.x.",
  () => {
    const balls = [new Ball(105, 112, 1, -4), new Ball(93, 102, 4, 1), new Ball(105, 120, 1, -4)];
    expect(balls.map((ball) => rebound(ball, brickAt(100)))).toEqual([true, true, false]);
    expect(balls.map(({ vx, vy }) => `${vx}, ${vy}`)).toEqual(['1, 4', '-4, 1', '1, -4']);
  },
);

task('one hit destroys a brick', 'Write hit in sketch/Brick.ts.', () => {
  const brick = brickAt(100);
  brick.hit();
  expect(brick.isStanding).toBe(false);
});

task(
  'at the seam of two bricks, both are hit and the ball turns once',
  'Write the loop of findStrike in sketch/Level.ts. Give rebound a fresh copy of the ball for each brick, and never the ball itself.',
  () => {
    const level = new Level('Seam', [brickAt(100), brickAt(120), brickAt(140)]);
    const ball = new Ball(117.5, 112, 0, -5);
    level.meet(ball);
    expect(level.bricks).toMatchObject([{ x: 140 }]);
    expect(ball.vy).toBe(5);
  },
);

task(
  'in the game, the ball destroys a brick and comes back down',
  'In update of sketch/main.ts, call level.meet before ball.move.',
  () => {
    const sketch = new Sketch([ABOVE, ASIDE]);
    sketch.hold(' ', 45);
    expect(sketch.bricks).toMatchObject([ASIDE]);
    expect(sketch.ball.y).toBeGreaterThan(ABOVE.y);
  },
);
