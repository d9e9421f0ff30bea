import type { ArcadeBall } from '../ArcadeBall';
import type { ArcadeBrick } from '../ArcadeBrick';
import type { Turn } from '../events';
import type { ArcadeLevel } from '../ArcadeLevel';
import type { ArcadePaddle } from '../ArcadePaddle';

/** What a moving ball can meet, and whom to tell when it does. */
export interface Arena {
  readonly level: ArcadeLevel;
  readonly paddles: readonly ArcadePaddle[];
  /** The part of its velocity that a ball travels in a step. */
  readonly pace: number;
  /** Whether a ball goes through this brick without turning. */
  burnsThrough(brick: ArcadeBrick): boolean;
  onWall(ball: ArcadeBall, turn: Turn): void;
  onBrick(ball: ArcadeBall, brick: ArcadeBrick, turn: Turn): void;
  onPaddle(ball: ArcadeBall, paddle: ArcadePaddle): void;
}

/** A way of moving a ball through one step. */
export interface Collisions {
  move(ball: ArcadeBall, arena: Arena): void;
}
