import { seconds, STEPS_PER_SECOND } from '../time';
import type { ArcadeLevel } from './ArcadeLevel';
import { canReachABrick } from './reach';

/** After this long with no brick broken, it is worth looking whether the rest are sealed off. */
const SUSPICION = seconds(10);
/** After this long the next level is offered, whatever the reason is. */
const STALEMATE = seconds(60);

/** How the level in play is going, over all of its rallies. */
export class Attempt {
  /** Those in play, without the waits for a serve. */
  steps = 0;
  score = 0;
  livesLost = 0;
  /** The steps of play since a brick last broke. */
  stalledSteps = 0;
  offersSkip = false;

  constructor(private readonly level: ArcadeLevel) {}

  /** 5 points for each second under four minutes, so that a best score can be beaten. */
  get timeBonus(): number {
    return 5 * Math.max(0, Math.floor((seconds(240) - this.steps) / STEPS_PER_SECOND));
  }

  /** One for clearing the level, one for losing no life, and one for keeping within its par. */
  get stars(): number {
    return 1 + Number(this.livesLost === 0) + Number(this.steps <= this.level.par);
  }

  /** Counts one step of play. */
  tick(): void {
    this.steps++;
    this.stalledSteps++;
  }

  /** Offers the next level if this one is going nowhere. True on the step in which it first does. */
  watchForStalemate(): boolean {
    if (this.offersSkip) return false;
    const isSealed = this.stalledSteps === SUSPICION && !canReachABrick(this.level);
    this.offersSkip = isSealed || this.stalledSteps >= STALEMATE;
    return this.offersSkip;
  }
}
