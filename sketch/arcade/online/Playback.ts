import type { GameEvent } from '../rules/breaker/events';
import { Game } from '../rules/game/Game';
import { TWO_PLAYER_OPTIONS } from '../rules/breaker/options';
import type { Input } from '../rules/breaker/input';
import type { LevelData } from '../rules/breaker/ArcadeLevel';
import type { GameSnapshot } from '../rules/breaker/snapshot';
import { clamp } from '../../algorithms';
import { Replica } from './Replica';

/** Steps kept in hand, so that a late message does not stop the picture. */
const IN_HAND = 6;
const MOST_IN_HAND = 30;

/** A watcher's copy. It plays the confirmed steps evenly, though they arrive in bunches. */
export class Playback extends Replica {
  private readonly inHand: Input[][] = [];

  constructor(levels: readonly LevelData[], state: GameSnapshot) {
    super(new Game(levels, TWO_PLAYER_OPTIONS), state);
  }

  speed(): number {
    return 1 + clamp((this.inHand.length - IN_HAND) / 50, -0.1, 0.25);
  }

  confirm(inputs: Input[]): void {
    this.confirmed.step(inputs);
    // A hidden tab draws nothing, and should come back to the present with no long fast-forward.
    if (this.inHand.push(inputs) > MOST_IN_HAND) this.shown.step(this.inHand.shift());
  }

  step(): GameEvent[] {
    const inputs = this.inHand.shift();
    return inputs ? this.shown.step(inputs) : [];
  }
}
