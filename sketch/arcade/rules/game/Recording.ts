import { refuse } from '../refusals';
import type { Tape } from '../Tape';
import { Timeline } from '../Timeline';
import type { GameEvent } from '../breaker/events';
import type { Game } from './Game';
import { checkInputs, type Input } from '../breaker/input';

/** A game of Breaker with its timeline. */
export class Recording extends Timeline<readonly Input[], GameEvent> {
  constructor(
    override readonly game: Game,
    tape?: Tape<readonly Input[]>,
  ) {
    if (typeof game?.steps !== 'number') refuse('What is recorded', 'a Game', game);
    if (game.steps > 0) {
      throw new RangeError('A recording must begin with its game, but this game has had steps.');
    }
    super(game, tape);
  }

  /** A bad input is refused before it can reach the tape. */
  override record(inputs: readonly Input[] = []): GameEvent[] {
    checkInputs(inputs, this.game.options);
    return super.record(inputs);
  }
}
