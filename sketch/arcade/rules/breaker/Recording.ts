import type { Tape } from '../Tape';
import { Timeline } from '../Timeline';
import type { GameEvent } from './events';
import type { Game } from './Game';
import type { Input } from './input';

/** A game of Breaker with its timeline. */
export class Recording extends Timeline<readonly Input[], GameEvent> {
  constructor(
    override readonly game: Game,
    tape?: Tape<readonly Input[]>,
  ) {
    super(game, tape);
  }
}
