import type { ArcadePaddle } from './ArcadePaddle';
import type { Powers } from './power-ups';
import type { Traits } from './traits';

/** What a modifier can know of the rally, and ask of it. */
export interface Play extends Powers {
  readonly lives: number;
  readonly balls: readonly unknown[];
  readonly combo: { readonly count: number };
  /** The steps since the serve. */
  readonly age: number;
  /** How often a paddle has returned a ball since the serve. */
  readonly returns: number;
}

/** A change to the rules that lasts for the game: a difficulty, the quickening ball or an upgrade. */
export interface Modifier {
  alter?(traits: Traits, play: Play): void;
  onServe?(play: Play, paddle: ArcadePaddle): void;
  /** `offset` is where the ball left the paddle, from -1 to 1. */
  onReturn?(play: Play, paddle: ArcadePaddle, offset: number): void;
  onBreak?(play: Play, paddle: ArcadePaddle): void;
  onStep?(play: Play, paddle: ArcadePaddle): void;
}

/** Each return makes the ball 1% faster, up to 30%. A new serve starts slow again. */
export const QUICKENING: Modifier = {
  alter(traits, { returns }) {
    traits.pace *= 1 + Math.min(returns, 30) / 100;
  },
};
