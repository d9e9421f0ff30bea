import { Game } from '../../../../../sketch/arcade/rules/game/Game';
import { arcadeOptions } from '../../../../../sketch/arcade/rules/breaker/options';
import { seconds } from '../../../../../sketch/arcade/rules/time';
import {
  AVERAGE,
  brick,
  dropBalls,
  humanPlay,
  LAUNCH,
  level,
  ofType,
  parked,
  run,
  SPARE,
  STILL,
  strike,
  wall,
} from '../../../../games';

const row = (count: number) => Array.from({ length: count }, (_, index) => brick(20 * index, 100));

test('options that are off leave no trace in the options or the snapshot', () => {
  const game = new Game([level(SPARE)], { combos: false, difficulty: undefined });
  expect(game.options).toStrictEqual({ classic: false, lives: 3, players: 1 });
  expect(game.snapshot()).not.toHaveProperty('extras');
});

test.each([
  ['easy', 5, 52, 4, 8],
  ['normal', 3, 40, 5, 10],
  ['hard', 2, 34, 6, 13],
] as const)(
  '%s has %d lives, a paddle of %d, a speed of %d and %d points',
  (difficulty, ...rest) => {
    const game = new Game([level(brick(0, 0), SPARE)], { difficulty });
    run(game, 2, [LAUNCH]);
    const speed = 365 - game.balls[0].y;
    strike(game);
    expect([game.lives, game.paddles[0].width, speed, game.score]).toEqual(rest);
    expect(game.paddles[0].centreX).toBe(260);
  },
);

test('a simulated person wins more often on Easy than on Normal, and on Normal than on Hard', () => {
  const bricks = wall(3).bricks.map((each) => ({ ...each, y: each.y + 60 }));
  const [easy, normal, hard] = (['easy', 'normal', 'hard'] as const).map((difficulty) => {
    const games = Array.from(
      { length: 12 },
      () => new Game([level(...bricks)], arcadeOptions(difficulty)),
    );
    games.forEach((game, seed) => humanPlay(game, seconds(600), seed, { ...AVERAGE, error: 12 }));
    return games.filter(({ phase }) => phase === 'won').length;
  });
  expect(easy).toBeGreaterThan(normal);
  expect(normal).toBeGreaterThan(hard);
});

test('a quickening ball gains 1% a return up to 30%, and starts again with the next serve', () => {
  const game = new Game([level(brick(250, 300, { hp: 999 }))], { quickening: true });
  const returns = ofType(run(game, 250, [LAUNCH]), 'paddle').length;
  expect(returns).toBeGreaterThan(5);
  expect(game.rally.pace).toBeCloseTo(1 + returns / 100);
  run(game, 1000);
  expect(game.rally.pace).toBe(1.3);
  dropBalls(game);
  expect(game.rally.pace).toBe(1);
});

describe('a combo', () => {
  const gainsOf = (game: Game, count: number) =>
    Array.from({ length: count }, (_, index) => -game.score + (strike(game, index), game.score));

  test('multiplies the score by one more for every fifth brick, up to five', () => {
    const gains = gainsOf(parked(row(25), { combos: true }), 25);
    expect([0, 3, 4, 9, 19, 24].map((index) => gains[index])).toEqual([10, 10, 20, 30, 50, 50]);
    expect(new Set(gainsOf(parked(row(25)), 25))).toEqual(new Set([10]));
  });

  test('is kept going by damage but not by steel, and ends after 3 s', () => {
    const game = parked(
      [brick(0, 50), brick(40, 50, { hp: 9 }), brick(80, 50, { kind: 'steel' })],
      { combos: true },
    );
    const counts = [0, 1, 2].map(
      (index) => (strike(game, index), run(game, 100), game.rally.combo.count),
    );
    expect(counts).toEqual([1, 1, 0]);
  });
});

test.each([
  [3, 31, 0],
  [2, 32, 0],
  [2, 5, 1],
  [1, 32, 1],
])('%d stars go to a level of one hit cleared in %d s with %d lives lost', (stars, time, lost) => {
  const game = new Game([level(brick(0, 0))], { stars: true });
  if (lost) dropBalls(game);
  game.step([LAUNCH]);
  game.attempt.steps = seconds(time) - 1;
  expect(ofType(strike(game), 'levelCleared')).toMatchObject([{ stars }]);
});

test('with the pointer option the paddle and its ball cross the field in one step', () => {
  const game = new Game([level(SPARE)], { pointer: true });
  const places = [-50, 999, 123].map(
    (to) => (game.step([{ ...STILL, to }]), game.balls[0].centreX),
  );
  expect(places).toEqual([20, 500, 123]);
  game.step([{ move: 1, launch: false }]);
  expect(game.paddles[0].centreX).toBe(128);
});

test('work counts the bricks that a step had to look at', () => {
  const workOf = (bricks: ReturnType<typeof row>) => {
    const game = new Game([level(...bricks)]);
    const before = game.work;
    run(game, 100, [LAUNCH]);
    return (game.work - before) / 100;
  };
  expect(workOf([...wall(30, { hp: 99 }).bricks])).toBeLessThan(20);
  expect(workOf(Array(1000).fill(brick(250, 350, { hp: 999 })))).toBeGreaterThan(1000);
});
