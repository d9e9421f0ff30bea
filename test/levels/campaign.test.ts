import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { chainLevels } from '../../sketch/arcade/formats/level-chain';
import { readLevel } from '../../sketch/arcade/formats/level-reader';
import { Autopilot, landingOf } from '../../sketch/arcade/rules/breaker/Autopilot';
import { CLASSIC_LEVEL } from '../../sketch/arcade/rules/breaker/classic-level';
import { Game } from '../../sketch/arcade/rules/breaker/Game';
import { POWER_UP_KINDS } from '../../sketch/arcade/rules/breaker/power-ups';
import { leastBy } from '../../sketch/arcade/rules/lists';
import { seconds } from '../../sketch/arcade/rules/time';
import { autoplay, campaign, LEVELS_FOLDER, run } from '../games';

const levels = campaign();

test('levels/ holds 20 unlike levels in strict JSON, in one chain with no warnings', () => {
  const files = readdirSync(LEVELS_FOLDER).map((file) => {
    const text = readFileSync(join(LEVELS_FOLDER, file), 'utf8');
    expect(JSON.parse(text)).toHaveProperty('bricks');
    return readLevel(text, file);
  });
  expect(chainLevels(files)).toEqual({ levels, warnings: [] });
  expect(new Set(levels.map(({ bricks }) => JSON.stringify(bricks))).size).toBe(20);
});

test('every power-up is placed', () => {
  const placed = levels.flatMap(({ bricks }) => bricks.flatMap(({ powerup }) => powerup ?? []));
  expect(new Set(placed)).toEqual(new Set(POWER_UP_KINDS));
});

test('each five levels take more hits than the five before', () => {
  const hits = [0, 5, 10, 15].map((first) => {
    const bricks = levels.slice(first, first + 5).flatMap((level) => level.bricks);
    return bricks.reduce((sum, { hp = 1 }) => sum + hp, 0);
  });
  expect(hits).toEqual([...hits].sort((a, b) => a - b));
});

/** Gets under the next ball to land, meeting it at any of `offsets` in turn, and never aims. */
function playWithoutAiming(game: Game, offsets: number[]) {
  let returns = 0;
  while (!game.isOver && game.steps < seconds(600)) {
    const free = game.balls.filter((ball) => !ball.hold && ball.y < 375);
    const next = leastBy(free.map((ball) => landingOf(ball, game.rally.pace)), ({ steps }) => steps);
    const goal = (next?.x ?? 260) - offsets[returns % offsets.length];
    const events = game.step([{ move: game.paddles[0].directionTo(goal), launch: true }]);
    returns += events.filter(({ type }) => type === 'paddle').length;
  }
}

describe.each(levels.map((level, index) => ({ level, number: index + 1 })))(
  'level $number',
  ({ level, number }) => {
    const limit = number === 1 ? 90 : 240;
    test(`the autopilot clears it within ${limit} s, from three starting places`, () => {
      for (const move of [0, -1, 1]) {
        const game = new Game([level]);
        run(game, 17, [{ move, launch: false }]);
        autoplay(game, seconds(limit) - 17);
        expect(game.phase).toBe('won');
      }
    });

    test('a player who does not aim clears it within 10 minutes', () => {
      for (const offsets of [[0], [3], [-9, 4, 12, -2, 7, -13, 1]]) {
        // Enough lives that a ball out of reach does not end the trial.
        const game = new Game([level], { lives: 99 });
        playWithoutAiming(game, offsets);
        expect(game.phase).toBe('won');
      }
    });
  },
);

test('the autopilot wins the whole campaign, and the classic level, with the usual lives', () => {
  for (const game of [new Game(levels), new Game([CLASSIC_LEVEL], { classic: true })]) {
    autoplay(game, seconds(20 * 240));
    expect(game.phase).toBe('won');
  }
});

test("the autopilot gives only a player's inputs, and changes nothing", () => {
  const game = new Game(levels);
  const pilot = new Autopilot();
  for (let step = 0; step < 1000; step++) {
    const before = JSON.stringify(game.snapshot());
    const input = pilot.input(game);
    expect(JSON.stringify(game.snapshot())).toBe(before);
    expect(Math.abs(input.move)).toBeLessThanOrEqual(1);
    game.step([input]);
  }
});
