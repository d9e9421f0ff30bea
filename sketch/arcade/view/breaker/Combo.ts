import type { GameEvent } from '../../rules/breaker/events';
import { seconds } from '../../rules/time';

/** A run ends when this long passes with no hit: about one good return. */
const WINDOW = seconds(3);

/** Counts brick hits in quick succession. It is for show, and adds nothing to the game's score. */
export class Combo {
  count = 0;
  private stepsLeft = 0;

  step(events: readonly GameEvent[]): void {
    if (--this.stepsLeft <= 0) this.count = 0;
    for (const { type } of events) {
      if (type === 'lifeLost') this.count = 0;
      if (type !== 'brick') continue;
      this.count++;
      this.stepsLeft = WINDOW;
    }
  }
}
