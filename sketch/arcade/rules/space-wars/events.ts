import type { Point } from '../geometry';
import type { RockSize } from './Rock';

/** What happened in a step. Sound and sparks follow from these. */
export type SpaceEvent =
  | { type: 'boost'; ignites: boolean }
  | { type: 'fire' }
  | ({ type: 'rock'; size: RockSize; points: number } & Point)
  | ({ type: 'crash' } & Point)
  | ({ type: 'respawn' } & Point)
  | { type: 'waveCleared' }
  | { type: 'wave'; wave: number }
  | { type: 'lost' };
