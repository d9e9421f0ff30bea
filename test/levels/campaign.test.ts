import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { chainLevels } from '../../sketch/arcade/formats/level/level-chain';
import { readLevel } from '../../sketch/arcade/formats/level/level-reader';
import { Autopilot, landingOf } from '../../sketch/arcade/rules/game/Autopilot';
import { CLASSIC_LEVEL } from '../../sketch/arcade/rules/breaker/classic-level';
import type { Difficulty } from '../../sketch/arcade/rules/breaker/difficulties';
import { Game } from '../../sketch/arcade/rules/game/Game';
import { arcadeOptions } from '../../sketch/arcade/rules/breaker/options';
import { POWER_UP_KINDS } from '../../sketch/arcade/rules/breaker/power-ups';
import { leastBy } from '../../sketch/arcade/rules/lists';
import { seconds } from '../../sketch/arcade/rules/time';
import { LEVELS_A_WORLD, newsAt, WORLDS } from '../../sketch/arcade/scenes/breaker/worlds';
import { autoplay, campaign, humanPlay, LEVELS_FOLDER, run } from '../games';

const levels = campaign();
const worlds = WORLDS.map((_, index) => levels.slice(index * LEVELS_A_WORLD, (index + 1) * LEVELS_A_WORLD));

/** Saves name a level by its file, so these names must last. */
const FIRST_FILES = `01-first-light 02-rainbow 03-heart 04-smile 05-fish 06-rocket 07-back-door 08-mushroom 09-sailing
  10-pinball 11-butterfly 12-big-oak 13-hourglass 14-chequers 15-ringed-planet 16-spiral 17-skull 18-castle 19-dragon
  20-the-crown`.split(/\s+/).map((name) => `${name}.json`);

test('levels/ holds 40 unlike levels in strict JSON, in one chain with no warnings', () => {
  const files = readdirSync(LEVELS_FOLDER).map((file) => {
    const text = readFileSync(join(LEVELS_FOLDER, file), 'utf8');
    expect(JSON.parse(text)).toHaveProperty('bricks');
    return readLevel(text, file);
  });
  expect(chainLevels(files)).toEqual({ levels, warnings: [] });
  expect(new Set(levels.map(({ bricks }) => JSON.stringify(bricks))).size).toBe(40);
});

test('every power-up is placed', () => {
  const placed = levels.flatMap(({ bricks }) => bricks.flatMap(({ powerup }) => powerup ?? []));
  expect(new Set(placed)).toEqual(new Set(POWER_UP_KINDS));
});

test('the files that older saves name are all still there, in the same order', () => {
  expect(readdirSync(LEVELS_FOLDER).sort().filter((file) => FIRST_FILES.includes(file))).toEqual(FIRST_FILES);
});

test.each(WORLDS.map((world, index) => ({ ...world, index })))(
  '$name brings in $brings bricks, says so once, and ends on a level that has them',
  ({ brings, tip, index }) => {
    const hasKind = ({ bricks }: (typeof levels)[0]) => bricks.some(({ kind }) => kind === brings);
    expect(worlds.findIndex((world) => world.some(hasKind))).toBe(index);
    expect(hasKind(worlds[index][LEVELS_A_WORLD - 1])).toBe(true);
    const told = levels.filter((_, place) => newsAt(levels, place).includes(tip));
    expect(told).toEqual([levels.find(hasKind)]);
  },
);

test('each world takes more hits than the one before', () => {
  const hits = worlds.map((world) => {
    const bricks = world.flatMap((level) => level.bricks);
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
      for (const options of [{}, arcadeOptions()]) {
        for (const move of [0, -1, 1]) {
          const game = new Game([level], options);
          run(game, 17, [{ move, launch: false }]);
          autoplay(game, seconds(limit) - 17);
          expect(game.phase).toBe('won');
        }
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

describe("a simulated player with a person's delay and aim", () => {
  const SEEDS = [1, 2];
  /** For each world, how many of its 16 games are won. */
  const winsOn = (difficulty: Difficulty) =>
    worlds.map((world) => {
      const games = world.flatMap((level) =>
        SEEDS.map((seed) => {
          const game = new Game([level], arcadeOptions(difficulty));
          humanPlay(game, seconds(600), 100 * levels.indexOf(level) + seed);
          return game;
        }),
      );
      return games.filter(({ phase }) => phase === 'won').length;
    });
  const total = (wins: number[]) => wins.reduce((sum, each) => sum + each);
  let easy: number[];
  let hard: number[];
  beforeAll(() => {
    [easy, hard] = [winsOn('easy'), winsOn('hard')];
  }, 300_000);

  test('wins more often on Easy than on Hard, and nearly always on Easy', () => {
    expect(total(easy)).toBeGreaterThan(total(hard) + 10);
    expect(total(easy)).toBeGreaterThan(0.9 * levels.length * SEEDS.length);
  });

  test('wins more often in the first two worlds than in the last two', () => {
    expect(total(hard.slice(0, 2))).toBeGreaterThan(total(hard.slice(3)) + 4);
  });
});

test('the autopilot wins the whole campaign, and the classic level, with the usual lives', () => {
  for (const game of [new Game(levels), new Game([CLASSIC_LEVEL], { classic: true })]) {
    autoplay(game, seconds(40 * 240));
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
