import type { GameEvent } from '../rules/breaker/events';
import { LONGEST_GUESS } from './timing';

/** A correction moves an event by a few steps. Two alike within this many are taken for one. */
const NEAR = 8;
/** More hits than this in a step add no sound or spark, and remembering thousands would stall the page. */
const MOST_HITS = 100;

/** What stays the same about an event when a correction shifts it. */
function identify(event: GameEvent, levelIndex: number): string {
  if (event.type === 'brick') return `brick ${levelIndex} ${event.brick.index} ${event.brick.hp}`;
  if (event.type === 'wall') return `wall ${event.turnX} ${event.turnY}`;
  if (event.type === 'levelCleared') return `levelCleared ${event.levelIndex}`;
  return 'kind' in event ? `${event.type} ${event.kind}` : event.type;
}

/** Steps are run many times over. This lets each sound and spark through only the first time. */
export class FreshEvents {
  /** The steps at which each event was let through. */
  private readonly seen = new Map<string, number[]>();
  private readonly fresh: GameEvent[] = [];

  add(events: readonly GameEvent[], step: number, levelIndex: number): void {
    let hits = 0;
    for (const event of events) {
      if (event.type === 'brick' && ++hits > MOST_HITS) continue;
      const identity = identify(event, levelIndex);
      const steps = this.seen.get(identity) ?? [];
      // A brick loses each hit point once, however far a correction moves the hit.
      const near = event.type === 'brick' ? LONGEST_GUESS : NEAR;
      if (steps.some((old) => Math.abs(old - step) <= near)) continue;
      this.seen.set(identity, [...steps, step]);
      this.fresh.push(event);
    }
  }

  /** Gives the events that are new, and forgets those too long before `step` to come again. */
  take(step: number): GameEvent[] {
    for (const [identity, steps] of this.seen) {
      if (steps[0]! < step - LONGEST_GUESS) steps.shift();
      if (steps.length === 0) this.seen.delete(identity);
    }
    return this.fresh.splice(0);
  }
}
