import type { BrickData } from '../breaker/ArcadeBrick';
import type { Modifier } from '../breaker/Modifier';
import type { Random } from '../Random';

/** A modifier that the player picks in an endless run. Each has a gain, and a cost to weigh it against. */
export interface Upgrade extends Modifier {
  readonly label: string;
  readonly gain: string;
  readonly cost: string;
  /** True when it can be taken again, and then acts once more. */
  readonly stacks?: boolean;
  /** The lives that the player has once it is picked. */
  livesAfter?(lives: number): number;
  /** Called for each brick of each new level, which it may change. */
  reshape?(brick: BrickData, random: Random): void;
}
