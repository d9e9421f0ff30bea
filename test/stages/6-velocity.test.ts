// "Ball correctly changes velocity as described."
import { lerp } from '../../sketch/algorithms';
import { Ball } from '../../sketch/Ball';
import { Paddle } from '../../sketch/Paddle';
import { task } from './task';

/** A falling ball whose centre is `pixels` to the right of the paddle's. */
const ballAt = (pixels: number): Ball => new Ball(257.5 + pixels, 368, 3, 3);

function returnedFrom(pixels: number): { vx: number; vy: number } {
  const ball = ballAt(pixels);
  new Paddle().returnBall(ball);
  // Rounded, since two right ways of working it out may differ in the last digit.
  const round = (value: number): number => Math.round(value * 1000) / 1000 + 0;
  return { vx: round(ball.vx), vy: round(ball.vy) };
}

task(
  'lerp finds a point between two others, in either direction',
  "Write lerp in sketch/algorithms.ts. Leave out the brief's abs, which goes the wrong way from 7 to 3.",
  () => {
    expect([lerp(3, 7, 0.25), lerp(7, 3, 0.25)]).toEqual([4, 6]);
  },
);

task(
  'the offset runs from -1 at the left edge to 1 at the right',
  'Write offsetOf in sketch/Paddle.ts. Compare the two centres, and clamp, as a ball can hang over an edge.',
  () => {
    const offsets = [-22, -10, 0, 20].map((pixels) => new Paddle().offsetOf(ballAt(pixels)));
    expect(offsets).toEqual([-1, -0.5, 0, 1]);
  },
);

task(
  'the return is flatter the further it is from the centre',
  'In returnBall of sketch/Paddle.ts, interpolate vx and vy from the offset. Upward is negative, and Math.abs makes the two halves alike.',
  () => {
    expect(returnedFrom(0)).toEqual({ vx: 0, vy: -5 });
    expect(returnedFrom(4)).toEqual({ vx: 1, vy: -4 });
    expect(returnedFrom(-10)).toEqual({ vx: -2.5, vy: -2.5 });
  },
);

task(
  'from the very edge, the ball still rises',
  'In returnBall of sketch/Paddle.ts, use Math.max to keep the rise at Paddle.LEAST_RISE or more.',
  () => {
    expect(returnedFrom(20)).toEqual({ vx: 5, vy: -Paddle.LEAST_RISE });
  },
);
