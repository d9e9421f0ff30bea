// "Ball can collide with the paddle."
import { Ball } from '../../sketch/Ball';
import { Paddle } from '../../sketch/Paddle';
import { ABOVE, ASIDE, Sketch } from './Sketch';
import { task } from './task';

function met(ball: Ball): Ball {
  new Paddle().meet(ball);
  return ball;
}

task(
  'the paddle returns a ball that lands on it, and no other',
  'Write meet in sketch/Paddle.ts. overlaps says whether two boxes touch.',
  () => {
    expect(met(new Ball(257.5, 368, 0, 5))).toMatchObject({ y: 365, vy: -5 });
    expect(met(new Ball(100, 368, 0, 5))).toMatchObject({ y: 368, vy: 5 });
  },
);

task(
  'a ball that is rising already is left alone, and so cannot get glued',
  'In meet of sketch/Paddle.ts, return the ball only if ball.isFalling.',
  () => {
    expect(met(new Ball(257.5, 368, 3, -2))).toMatchObject({ y: 368, vx: 3, vy: -2 });
  },
);

task(
  'in the game, the ball comes back up from the paddle',
  'In update of sketch/main.ts, call paddle.meet after ball.move.',
  () => {
    const sketch = new Sketch([ABOVE, ASIDE]);
    sketch.hold(' ', 80);
    expect(sketch.ball.y).toBeLessThan(sketch.paddle.y);
  },
);
