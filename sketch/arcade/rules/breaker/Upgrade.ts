import type { BrickData } from './ArcadeBrick';
import type { Modifier } from './Modifier';
import type { Random } from '../Random';

/** A modifier that the player picks in an endless run. Each has a gain, and a cost to weigh it against. */
export interface Upgrade extends Modifier {
  readonly label: string;
  readonly gain: string;
  readonly cost: string;
  /**
   * How often it can be taken, if more than once. Only those that make a run harder have no limit,
   * so that there are always three to offer, and every run ends.
   */
  readonly most?: number;
  /** The lives that the player has once it is picked. */
  livesAfter?(lives: number): number;
  /** Called for each brick of each new level, which it may change. */
  reshape?(brick: BrickData, random: Random): void;
}
