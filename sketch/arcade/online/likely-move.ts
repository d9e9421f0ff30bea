import { landingOf } from '../rules/game/Autopilot';
import type { Game } from '../rules/game/Game';
import { leastBy } from '../rules/lists';

/** A player most likely goes on as they were, and stops once they are under the next ball. */
export function likelyMove(game: Game, player: number, lastMove: number): number {
  if (lastMove === 0) return 0;
  const paddle = game.paddles[player]!;
  const falling = game.balls.filter((ball) => ball.isFalling && ball.y < paddle.y);
  const landings = falling.map((ball) => landingOf(ball, game.rally.pace));
  const next = leastBy(landings, ({ steps }) => steps);
  const isUnder = next && Math.abs(next.x - paddle.centreX) < paddle.width / 4;
  return isUnder ? 0 : lastMove;
}
