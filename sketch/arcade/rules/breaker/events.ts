import type { Box } from '../../../algorithms';
import type { UpgradeKind } from '../endless/upgrades';
import type { Point, Size } from '../geometry';
import type { BrickKind } from './brick-kinds';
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

/** `index` is its place in the layout, and `hp` what is left: 0 when it broke. */
export interface BrickReport extends Point, Partial<Size> {
  index: number;
  id: string;
  hp: number;
  /** Like the width and the height, it is given only where it is not the usual one. */
  kind?: BrickKind;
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
