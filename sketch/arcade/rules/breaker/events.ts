import type { Box } from '../../../algorithms';
import type { UpgradeKind } from './upgrades';
import type { Point } from '../geometry';
import type { BrickReport } from './ArcadeBrick';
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
  brick: BrickReport;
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
  | (Box & { type: 'explosion' })
  | { type: 'heal' | 'grow' | 'reveal'; brick: BrickReport }
  | { type: 'catch' | 'laser' | 'recall'; player: number }
  | { type: 'powerUp' | 'powerUpEnded'; kind: PowerUpKind; player: number }
  | { type: 'ballLost' | 'floor'; x: number }
  | { type: 'levelCleared'; levelIndex: number; score: number; bonus: number; stars?: number }
  | { type: 'levelSkipped'; levelIndex: number }
  | { type: 'upgrade'; kind: UpgradeKind }
  | { type: 'help' | 'skipOffered' | 'lifeLost' | 'won' | 'lost' };
