import fc from 'fast-check';
import { Autopilot } from '../../../../../sketch/arcade/rules/game/Autopilot';
import { needsBreaking } from '../../../../../sketch/arcade/rules/breaker/brick-kinds';
import { Game } from '../../../../../sketch/arcade/rules/game/Game';
import { EndlessMode } from '../../../../../sketch/arcade/rules/endless/EndlessMode';
import { endlessOptions } from '../../../../../sketch/arcade/rules/breaker/options';
import { UPGRADE_KINDS } from '../../../../../sketch/arcade/rules/breaker/upgrades';
import { seconds } from '../../../../../sketch/arcade/rules/time';
import { LAUNCH, ofType, run, runAt, SEED, STILL } from '../../../../games';

const seed = fc.nat(2 ** 32 - 1);
const seeds = Array.from({ length: 40 }, (_, index) => SEED + index);
const levelOf = (seed: number, index: number) => new EndlessMode(seed).levelAt(index, []);

test('a seed fixes the levels, and neighbouring seeds share hardly any pictures', () => {
  expect(levelOf(7, 3)).toEqual(levelOf(7, 3));
  const names = seeds.map((seed) => levelOf(seed, 0).name);
  expect(new Set(names).size).toBeGreaterThan(25);
});

test('no level has the pattern of the one before', () => {
  for (const seed of seeds.slice(0, 10)) {
    const patterns = Array.from(
      { length: 40 },
      (_, index) => levelOf(seed, index).name.split(' ')[1],
    );
    expect(patterns.filter((pattern, index) => pattern === patterns[index - 1])).toEqual([]);
  }
});

test('a level is a mirrored picture of a fair size, in the field, with no brick on another', () => {
  fc.assert(
    fc.property(seed, fc.nat(60), (seed, index) => {
      const { bricks } = levelOf(seed, index);
      const places = new Set(bricks.map(({ x, y }) => `${x},${y}`));
      expect(places.size).toBe(bricks.length);
      expect(bricks.filter(needsBreaking).length).toBeGreaterThanOrEqual(20);
      const isAmiss = ({ x, y }: { x: number; y: number }) =>
        x < 20 || y < 20 || y > 240 || !places.has(`${500 - x},${y}`);
      expect(bricks.filter(isAmiss)).toEqual([]);
    }),
    { seed: SEED, numRuns: 300 },
  );
});

test('later levels take more hits, and have a faster ball', () => {
  const depths = [0, 3, 6, 10, 15, 21];
  const hits = depths.map((index) =>
    seeds.flatMap((seed) => levelOf(seed, index).bricks).reduce((sum, { hp = 1 }) => sum + hp, 0),
  );
  const paces = depths.map((index) => runAt(1, index).rally.pace);
  for (const figures of [hits, paces]) {
    expect(figures.filter((figure, index) => figure <= figures[index - 1])).toEqual([]);
  }
});

test('any level, with any upgrades, is cleared by the autopilot within 15 minutes of play', () => {
  const upgrades = fc.shuffledSubarray(UPGRADE_KINDS, { maxLength: 6 });
  fc.assert(
    fc.property(seed, fc.nat(30), upgrades, (seed, depth, upgrades) => {
      const index = Math.max(depth, upgrades.length);
      const game = runAt(seed, index, upgrades);
      // Enough lives that this tests the level, and not the autopilot's speed.
      game.lives = 999;
      while (game.levelIndex === index && game.steps < seconds(900)) {
        game.step([new Autopilot().input(game)]);
      }
      expect(game.levelIndex).toBe(index + 1);
    }),
    { seed: SEED, numRuns: 40 },
  );
});

test('after a level nothing moves until one of three upgrades is picked', () => {
  const game = new Game([], endlessOptions(SEED));
  expect(game.choices).toEqual([]);
  while (game.levelIndex === 0) game.step([new Autopilot().input(game)]);
  const { choices } = game;
  const { centreX } = game.paddles[0];
  expect(new Set(choices).size).toBe(3);
  expect(run(game, 10, [{ move: 1, launch: true }])).toEqual([]);
  expect([game.phase, game.paddles[0].centreX]).toEqual(['ready', centreX]);

  const events = run(game, 2, [{ ...STILL, pick: 2 }]);
  expect(events).toEqual([{ type: 'upgrade', kind: choices[2] }]);
  expect([game.upgrades, game.choices]).toEqual([[choices[2]], []]);
  expect(ofType(game.step([LAUNCH]), 'launch')).toHaveLength(1);
});

test('every upgrade is offered, and three never run out', () => {
  const mode = new EndlessMode(SEED);
  const first = seeds.flatMap((seed) =>
    [1, 2].flatMap((index) => new EndlessMode(seed).choicesAt(index, [])),
  );
  expect(new Set(first)).toEqual(new Set(UPGRADE_KINDS));
  const late = mode.choicesAt(99, [...UPGRADE_KINDS, ...UPGRADE_KINDS, ...UPGRADE_KINDS]);
  expect(late.sort()).toEqual(['hammer', 'needle', 'overdrive']);
});

test('a run restored from a snapshot plays on exactly, across levels and picks', () => {
  const original = new Game([], endlessOptions(SEED));
  const copy = new Game([], original.options);
  while (original.levelIndex < 4 && !original.isOver) {
    const saved = original.snapshot();
    const inputs = [];
    do {
      inputs.push([new Autopilot().input(original)]);
      original.step(inputs.at(-1));
    } while (inputs.length < 400 && original.choices.length === 0);
    copy.restore(new Game([], original.options).snapshot());
    copy.restore(JSON.parse(JSON.stringify(saved)));
    for (const input of inputs) copy.step(input);
    expect(copy.snapshot()).toEqual(original.snapshot());
  }
  expect(original.upgrades).toHaveLength(3);
});
