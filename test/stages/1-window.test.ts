// "Window launches and shows black background."
import { Ball } from '../../sketch/Ball';
import { Paddle } from '../../sketch/Paddle';
import { ASIDE, Sketch } from './Sketch';
import { task } from './task';

task(
  'the window is black, and shows the paddle',
  'In p.draw of sketch/main.ts, keep p.background(0), and draw each body with p.image at its own x, y, width and height.',
  () => {
    const sketch = new Sketch([ASIDE]);
    expect(sketch.background.join()).toMatch(/^(0|0,0,0|black|#0+)$/);
    expect(sketch.images).toContainEqual(
      expect.objectContaining({ x: 240, y: 370, width: 40, height: 10 }),
    );
  },
);

task(
  'the ball rests on top of the paddle',
  "Write carry in sketch/Paddle.ts. A box's x and y are its top left corner, so allow for the ball's size.",
  () => {
    const ball = new Ball();
    new Paddle(100).carry(ball);
    expect(ball).toMatchObject({ x: 97.5, y: 365 });
  },
);
