import { Game } from '../../../../../sketch/arcade/rules/breaker/Game';
import { outcomeOf } from '../../../../../sketch/arcade/view/breaker/outcome';
import { level, SPARE } from '../../../../games';

test.each([
  ['won', [1230], 'Winner!', 'Score 1,230'],
  ['lost', [10, 40], 'Game Over', 'Player 2 has the higher score, 40 to 10'],
  ['won', [40, 10], 'Winner!', 'Player 1 has the higher score, 40 to 10'],
  ['won', [20, 20], 'Winner!', 'A tie, at 20 each'],
])('%s with %j', (phase, scores, title, detail) => {
  const game = Object.assign(new Game([level(SPARE)]), { phase, scores });
  expect(outcomeOf(game)).toEqual({ title, detail });
});
