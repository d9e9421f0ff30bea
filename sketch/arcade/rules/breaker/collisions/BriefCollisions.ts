import { overlaps } from '../../../../algorithms';
import { pathOf } from '../../geometry';
import type { ArcadeBall } from '../ArcadeBall';
import type { Arena, Collisions } from './Collisions';
import { sweepBall } from './sweep-ball';

/** Meets bricks as the assignment does, with the brief's `rebound`. Walls and paddles are swept. */
export class BriefCollisions implements Collisions {
  move(ball: ArcadeBall, arena: Arena): void {
    this.reboundFromBricks(ball, arena);
    sweepBall(ball, arena);
  }

  private reboundFromBricks(ball: ArcadeBall, arena: Arena): void {
    const { x, y, width, height } = ball;
    const moving = { x, y, width, height, vx: ball.vx * arena.pace, vy: ball.vy * arena.pace };
    const near = arena.level.bricksTouching(pathOf(ball, moving.vx, moving.vy));
    // `rebound` lets a ball in by a corner. It would then hit a strong brick on every step inside.
    const alreadyHit = new Set(ball.inside);
    const fresh = near.filter((brick) => !(alreadyHit.has(brick.index) && overlaps(ball, brick)));
    const strike = arena.level.findStrike(moving, fresh);
    const turns = strike.bricks.some((brick) => !arena.burnsThrough(brick));
    const turn = { turnX: strike.turnX && turns, turnY: strike.turnY && turns };

    ball.inside = near.filter((brick) => overlaps(ball, brick)).map((brick) => brick.index);
    ball.turn(turn.turnX, turn.turnY);
    for (const brick of strike.bricks) arena.onBrick(ball, brick, turn);
  }
}
