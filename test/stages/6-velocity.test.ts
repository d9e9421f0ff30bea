// "Ball correctly changes velocity as described."
import { lerp } from '../../sketch/algorithms';
import { ASIDE, Player } from './Player';
import { SETTINGS } from './settings';
import { expectNear, task } from './support/task';

const { speed, fieldWidth } = SETTINGS;
/** There are several fair ways to measure where the ball has landed. */
const SLACK = speed / 4;

/** A game in which the ball has just been sent straight up. */
function rally(): Player {
  const player = new Player([ASIDE]);
  player.launch();
  player.returnFrom(0);
  return player;
}

task(
  'lerp finds a point between two others, in either direction',
  "Write lerp in sketch/algorithms.ts. Leave out the brief's abs, which goes the wrong way from 7 to 3.",
  () => {
    expect([lerp(3, 7, 0.25), lerp(7, 3, 0.25)]).toEqual([4, 6]);
  },
);

task(
  'the further from the centre the ball lands, the faster it leaves to that side',
  `Write offsetOf in sketch/Paddle.ts. Then, in returnBall, interpolate vx from 0 at the centre to ${speed} at the right edge, and -${speed} at the left.`,
  () => {
    for (const wanted of [0, 0.5, -0.75]) {
      const { offset, vx } = rally().returnFrom(wanted);
      expectNear(vx, offset * speed, SLACK);
    }
  },
);

task(
  'the return is flatter the further it is from the centre',
  `In returnBall of sketch/Paddle.ts, interpolate the rise from ${speed} at the centre to 0 at an edge. Upward is negative, and Math.abs makes the two halves alike.`,
  () => {
    const [centre, right, left] = [0, 0.75, -0.75].map((wanted) => -rally().returnFrom(wanted).vy);
    expectNear(centre, speed, SLACK);
    expect(right).toBeLessThan(centre! - SLACK);
    expectNear(left, right!, SLACK);
  },
);

task(
  'from the very edge, the ball still rises',
  'In returnBall of sketch/Paddle.ts, use Math.max to keep the rise at Paddle.LEAST_RISE or more.',
  () => {
    expect(rally().returnFrom(1).vy).toBeLessThan(-speed / 50);
  },
);

task(
  'the ball rebounds from both sides',
  'In move of sketch/Ball.ts, turn a ball on the x axis when it has gone past the left or the right side.',
  () => {
    for (const side of [-1, 1]) {
      const player = rally();
      player.returnFrom(0.9 * side);
      player.rallyUntil(
        () => player.ball.x < speed || player.ball.x + player.ball.width > fieldWidth - speed,
      );
      player.sketch.run(6);
      expect(player.velocity().x * side).toBeLessThan(0);
    }
  },
);
