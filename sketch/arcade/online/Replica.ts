import type { GameEvent } from '../rules/breaker/events';
import { Game } from '../rules/game/Game';
import type { Input } from '../rules/breaker/input';
import type { GameSnapshot } from '../rules/breaker/snapshot';

/** A page's copy of the server's match. */
export abstract class Replica {
  /** The game after the last step that the server has told of. It is exactly the server's. */
  readonly confirmed: Game;

  /** `shown` is the game to draw: a little ahead for a player, and a little behind for a watcher. */
  constructor(
    readonly shown: Game,
    state: GameSnapshot,
  ) {
    this.confirmed = new Game(shown.levels, shown.options);
    this.confirmed.restore(state);
    shown.restore(state);
  }

  /** How fast to call `step`, as a multiple of 60 a second, when it should be at step `due`. */
  abstract speed(due: number): number;
  /** The server has played a step with these inputs. */
  abstract confirm(inputs: Input[]): void;
  /** Moves `shown` on, and gives the events to be seen and heard, each only once. */
  abstract step(): GameEvent[];
}
