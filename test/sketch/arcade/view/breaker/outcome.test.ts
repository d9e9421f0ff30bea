import { Game } from '../../../../../sketch/arcade/rules/game/Game';
import { outcomeOf } from '../../../../../sketch/arcade/view/breaker/outcome';
import { level, SPARE } from '../../../../games';

test.each([
  ['won', [1230], 'Winner!', 'Score 1,230'],
  ['lost', [10, 40], 'Game Over', 'Player 2 has the higher score, 40 to 10'],
  ['won', [40, 10], 'Winner!', 'Player 1 has the higher score, 40 to 10'],
  ['won', [20, 20], 'Winner!', 'A tie, at 20 each'],
])('%s with %j', (phase, scores, title, detail) => {
  const game = Object.assign(new Game([level(SPARE)]), { phase, scores });
  expect(outcomeOf(game)).toMatchObject({ title, detail, isWin: phase === 'won' });
});

test('the end screen counts the levels before the first, and classic has only the words', () => {
  const game = Object.assign(new Game([level(SPARE)]), { phase: 'lost', steps: 4500 });
  expect(outcomeOf(game, { skipped: 6, longestCombo: 4 }).figures).toEqual([
    ['Score', '0'],
    ['Level', '7'],
    ['Time', '1:15'],
    ['Longest combo', '×4'],
  ]);
  const classic = Object.assign(new Game([level(SPARE)], { classic: true }), { phase: 'won' });
  expect(outcomeOf(classic)).toEqual({ title: 'Winner!', detail: 'Score 0' });
});
