import { overlaps, pathOf, type Box } from '../../geometry';
import type { Ball } from '../Ball';
import type { Brick } from '../Brick';
import type { Arena } from './Collisions';
import { rebound } from './rebound';
import { SweptCollisions } from './SweptCollisions';

/** Meets bricks with the brief's `rebound`. Walls and paddles are swept, as in every game. */
export class ClassicCollisions extends SweptCollisions {
  override move(ball: Ball, arena: Arena): void {
    this.reboundFromBricks(ball, arena);
    super.move(ball, arena);
  }

  protected override bricksTouching(): Box[] {
    return [];
  }

  private reboundFromBricks(ball: Ball, arena: Arena): void {
    const { x, y, width, height } = ball;
    const vx = ball.vx * arena.pace;
    const vy = ball.vy * arena.pace;
    const near = arena.level.bricksTouching(pathOf(ball, vx, vy));
    const alreadyHit = new Set(ball.inside);
    const struck: Brick[] = [];
    const turn = { turnX: false, turnY: false };

    for (const brick of near) {
      // `rebound` lets a ball in by a corner. It would then hit that brick on every step inside.
      const isInside = overlaps(ball, brick);
      if (isInside && alreadyHit.has(brick.index)) continue;
      // Each brick is tried on a copy, so that two side by side are both hit and turn it once.
      const copy = { x, y, width, height, vx, vy };
      if (rebound(copy, brick) || isInside) struck.push(brick);
      turn.turnX ||= copy.vx !== vx && !arena.fiery;
      turn.turnY ||= copy.vy !== vy && !arena.fiery;
    }

    ball.inside = near.filter((brick) => overlaps(ball, brick)).map((brick) => brick.index);
    ball.turn(turn.turnX, turn.turnY);
    for (const brick of struck) arena.onBrick(ball, brick, turn);
  }
}
