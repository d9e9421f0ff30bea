// "Paddle is rendered and can be moved by the user."
import { Paddle } from '../../sketch/Paddle';
import { ASIDE, Sketch } from './Sketch';
import { task } from './task';

task(
  'the paddle moves by its speed',
  'Write move in sketch/Paddle.ts. A direction of -1 is left, and 1 is right.',
  () => {
    const paddle = new Paddle(100);
    paddle.move(1);
    expect(paddle.centreX).toBe(100 + Paddle.SPEED);
    paddle.move(-1);
    expect(paddle.centreX).toBe(100);
  },
);

task(
  'the paddle stops at the walls',
  'In move of sketch/Paddle.ts, set the new x through this.placeAt.',
  () => {
    const [left, right] = [new Paddle(21), new Paddle(499)];
    left.move(-1);
    right.move(1);
    expect([left.x, right.x]).toEqual([0, 480]);
  },
);

task(
  'the paddle moves for as long as an arrow key is held',
  'In update of sketch/main.ts, call paddle.move for each arrow key for which p.keyIsDown is true.',
  () => {
    const sketch = new Sketch([ASIDE]);
    sketch.hold('ArrowLeft', 10);
    expect(sketch.paddle.x).toBe(240 - 10 * Paddle.SPEED);
    sketch.hold('ArrowRight', 10);
    sketch.run(10);
    expect(sketch.paddle.x).toBe(240);
  },
);
