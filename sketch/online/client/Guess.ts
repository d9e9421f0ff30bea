import { Game } from '../../rules/breaker/Game';

/** A game that is run on guessed inputs. Taking back "Game Over" is worse than saying it late. */
export class Guess extends Game {
  /** Lives, levels and the match end only when the server says so. */
  protected override judge(): void {
    if (this.level.isCleared) this.rally.balls = [];
  }
}
