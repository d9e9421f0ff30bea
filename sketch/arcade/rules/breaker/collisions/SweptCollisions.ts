import type { ArcadeBall } from '../ArcadeBall';
import type { Arena, Collisions } from './Collisions';
import { sweepBall } from './sweep-ball';

/** Sweeps the ball against everything, so that no speed lets it skip a brick or a corner. */
export class SweptCollisions implements Collisions {
  move(ball: ArcadeBall, arena: Arena): void {
    sweepBall(ball, arena, arena.level);
  }
}
