import type { Point } from '../geometry';
import type { PowerUpKind } from './power-ups';

/** Which parts of a ball's velocity changed sign. */
export interface Turn {
  turnX: boolean;
  turnY: boolean;
}

/** In the events of a contact, x and y are the top left of the ball or bolt at that instant. */
export interface WallEvent extends Point, Turn {
  type: 'wall';
}

export interface BrickEvent extends Point, Turn {
  type: 'brick';
  /** `index` is its place in the layout, and `hp` what is left: 0 when it broke. */
  brick: Point & { index: number; id: string; hp: number };
  player: number;
}

/** A paddle sent a ball up: 'paddle' for a return, 'launch' for a ball that it held. */
export interface ReturnEvent extends Point {
  type: 'paddle' | 'launch';
  player: number;
  /** Where along the paddle, from -1 to 1. */
  offset: number;
  vx: number;
  vy: number;
}

/** What happened in a step, as plain JSON. Sound, particles and the network all listen to these. */
export type GameEvent =
  | WallEvent
  | BrickEvent
  | ReturnEvent
  | { type: 'catch' | 'laser'; player: number }
  | { type: 'powerUp' | 'powerUpEnded'; kind: PowerUpKind; player: number }
  | { type: 'ballLost'; x: number }
  | { type: 'levelCleared'; levelIndex: number; score: number; bonus: number }
  | { type: 'help' | 'lifeLost' | 'won' | 'lost' };
