import type { Random } from '../Random';
import type { ArcadeBrick } from './ArcadeBrick';
import type { ArcadeLevel } from './ArcadeLevel';
import type { ArcadePaddle } from './ArcadePaddle';
import type { Collisions } from './collisions/Collisions';
import type { GameEvent } from './events';
import type { Modifier } from './Modifier';
import type { SettledOptions } from './options';

/** The things that outlast a rally. */
export interface Court {
  readonly options: SettledOptions;
  readonly level: ArcadeLevel;
  readonly paddles: readonly ArcadePaddle[];
  readonly lives: number;
  readonly collisions: Collisions;
  readonly modifiers: readonly Modifier[];
  readonly random: Random;
  readonly help: boolean;
  /** Whether a ball that stays away too long is nudged, and in the end recalled. */
  readonly freesBalls: boolean;
  scoreBrick(brick: ArcadeBrick, player: number): void;
  award(player: number, points: number): void;
  addLife(): void;
  report(event: GameEvent): void;
}
