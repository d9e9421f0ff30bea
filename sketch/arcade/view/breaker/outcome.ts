import { formatScore } from '../../formats/wording';
import type { GameEvent } from '../../rules/breaker/events';
import type { Game } from '../../rules/game/Game';
import { formatTime } from '../../rules/time';
import type { Message } from '../message';

/** How a finished game ended. `skipped` is how many levels come before the game's first. */
export function outcomeOf(game: Game, { skipped = 0, longestCombo = 0 } = {}): Message {
  const isWin = game.phase === 'won';
  const words = { title: isWin ? 'Winner!' : 'Game Over', detail: scoreWords(game.scores) };
  // The brief asks only for the words.
  if (game.options.classic) return words;
  const isAlone = game.scores.length === 1;
  const figures: Message['figures'] = game.scores.map((score, player) => [
    isAlone ? 'Score' : `Player ${player + 1}`,
    formatScore(score),
  ]);
  figures.push(['Level', String(skipped + game.levelIndex + 1)], ['Time', formatTime(game.steps)]);
  if (isAlone && longestCombo > 1) figures.push(['Longest combo', `×${longestCombo}`]);
  if (!isAlone) figures.unshift(['Together', formatScore(game.score)]);
  return { ...words, figures, isWin, badge: isAlone ? undefined : leadWords(game.scores) };
}

/** The card for a level that has just been cleared. */
export function levelOutcome(
  game: Game,
  { levelIndex, score, bonus, stars }: Extract<GameEvent, { type: 'levelCleared' }>,
): Message {
  const figures: Message['figures'] = [['Level score', formatScore(score)]];
  if (bonus > 0) figures.push(['Time bonus', formatScore(bonus)]);
  // An endless run makes its levels as it goes.
  const name = game.levels[levelIndex]?.name ?? `Level ${levelIndex + 1}`;
  return { title: `${name} cleared`, figures, stars, isWin: true };
}

/** With two players it names the higher score. */
function scoreWords([first = 0, second]: readonly number[]): string {
  if (second === undefined) return `Score ${formatScore(first)}`;
  if (first === second) return `A tie, at ${formatScore(first)} each`;
  const [high, low] = [Math.max(first, second), Math.min(first, second)].map(formatScore);
  return `Player ${first > second ? 1 : 2} has the higher score, ${high} to ${low}`;
}

function leadWords([first = 0, second = 0]: readonly number[]): string {
  return first === second ? 'A tie' : `Player ${first > second ? 1 : 2} comes first`;
}
