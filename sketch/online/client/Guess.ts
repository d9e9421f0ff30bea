import { landingOf } from '../../rules/breaker/Autopilot';
import { Game } from '../../rules/breaker/Game';
import { leastBy } from '../../rules/lists';

/** A game that is run on guessed inputs. Taking back "Game Over" is worse than saying it late. */
export class Guess extends Game {
  /** A player most likely goes on as they were, and stops once they are under the next ball. */
  likelyMove(player: number, lastMove: number): number {
    if (lastMove === 0) return 0;
    const paddle = this.paddles[player]!;
    const falling = this.balls.filter((ball) => ball.isFalling && ball.y < paddle.y);
    const landings = falling.map((ball) => landingOf(ball, this.rally.pace));
    const next = leastBy(landings, ({ steps }) => steps);
    const isUnder = next && Math.abs(next.x - paddle.centreX) < paddle.width / 4;
    return isUnder ? 0 : lastMove;
  }

  /** Lives, levels and the match end only when the server says so. */
  protected override judge(): void {
    if (this.level.isCleared) this.rally.balls = [];
  }
}
