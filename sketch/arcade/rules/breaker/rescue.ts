// Among bricks that do not break, a ball can fall into a loop or be shut in. Two remedies free it.
import type { Random } from '../Random';
import { seconds } from '../time';
import type { ArcadeBall } from './ArcadeBall';
import { ArcadePaddle } from './ArcadePaddle';

/** Whether the ball has been away so long that it may be going round in a loop. */
export function isAstray(ball: ArcadeBall): boolean {
  return ball.idleSteps > seconds(6);
}

/** Whether it is time to put the ball back on the paddle. The slowest round trip is shorter. */
export function isTrapped(ball: ArcadeBall): boolean {
  return ball.idleSteps > seconds(30);
}

/** Gives a ball that has just rebounded a new slope. It keeps its speed, and its way on each axis. */
export function nudge(ball: ArcadeBall, random: Random): void {
  const sideways = ArcadePaddle.RETURN_SPEED * random.between(0.15, 0.75);
  ball.vx = (Math.sign(ball.vx) || random.pick([-1, 1])) * sideways;
  ball.vy = (ball.isFalling ? 1 : -1) * (ArcadePaddle.RETURN_SPEED - sideways);
}
