import type { Game } from '../../rules/breaker/Game';
import type { Message } from '../message';
import { formatScore } from '../../formats/wording';

/** How a finished game ended. With two players it names the higher score. */
export function outcomeOf(game: Game): Message {
  const title = game.phase === 'won' ? 'Winner!' : 'Game Over';
  const [first = 0, second] = game.scores;
  if (second === undefined) return { title, detail: `Score ${formatScore(first)}` };
  if (first === second) return { title, detail: `A tie, at ${formatScore(first)} each` };
  const [high, low] = [Math.max(first, second), Math.min(first, second)].map(formatScore);
  return {
    title,
    detail: `Player ${first > second ? 1 : 2} has the higher score, ${high} to ${low}`,
  };
}
