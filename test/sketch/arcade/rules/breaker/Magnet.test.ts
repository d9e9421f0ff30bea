import { Game } from '../../../../../sketch/arcade/rules/game/Game';
import { brick, LAUNCH, level, ofType, run } from '../../../../games';

/** The ball goes straight up and down over a still paddle, and would never meet this brick. */
const lonely = level(brick(60, 50));

test('help starts only after 10 s of play without a brick hit', () => {
  const game = new Game([lonely]);
  run(game, 2000);
  run(game, 600, [LAUNCH]);
  expect([game.rally.magnet.isOn, game.balls[0].vx]).toEqual([false, 0]);
  expect(ofType(game.step(), 'help')).toHaveLength(1);
});

test('a brick hit starts the wait again', () => {
  const game = new Game([level(brick(250, 50, { hp: 99 }))]);
  expect(ofType(run(game, 3000, [LAUNCH]), 'help')).toEqual([]);
});

test('it brings the ball to the last brick, and leaves the return as it is', () => {
  const game = new Game([lonely]);
  const events = run(game, 900, [LAUNCH]);
  expect(game.phase).toBe('won');
  const returns = ofType(events, 'paddle');
  expect(returns.length).toBeGreaterThan(3);
  for (const { offset, vx, vy } of returns) {
    expect([vx, vy]).toEqual([5 * offset, -Math.max(1, 5 - 5 * Math.abs(offset))]);
  }
});

test('classic has no help', () => {
  const game = new Game([lonely], { classic: true });
  expect(ofType(run(game, 3000, [LAUNCH]), 'help')).toEqual([]);
  expect(game.balls[0]).toMatchObject({ x: 257.5, vx: 0 });
});
