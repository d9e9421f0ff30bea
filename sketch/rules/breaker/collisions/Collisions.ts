import type { Ball } from '../Ball';
import type { Brick } from '../Brick';
import type { Turn } from '../events';
import type { Level } from '../Level';
import type { Paddle } from '../Paddle';

/** What a moving ball can meet, and whom to tell when it does. */
export interface Arena {
  readonly level: Level;
  readonly paddles: readonly Paddle[];
  /** The part of its velocity that a ball travels in a step. */
  readonly pace: number;
  /** Whether balls burn through bricks without turning. */
  readonly fiery: boolean;
  onWall(ball: Ball, turn: Turn): void;
  onBrick(ball: Ball, brick: Brick, turn: Turn): void;
  onPaddle(ball: Ball, paddle: Paddle): void;
}

/** A way of moving a ball through one step. */
export interface Collisions {
  move(ball: Ball, arena: Arena): void;
}
