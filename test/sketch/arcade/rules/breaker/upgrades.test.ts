import type { Game } from '../../../../../sketch/arcade/rules/game/Game';
import { Pickup } from '../../../../../sketch/arcade/rules/breaker/Pickup';
import type { Traits } from '../../../../../sketch/arcade/rules/breaker/traits';
import {
  UPGRADE_KINDS,
  type UpgradeKind,
} from '../../../../../sketch/arcade/rules/breaker/upgrades';
import { seconds } from '../../../../../sketch/arcade/rules/time';
import { give, LAUNCH, ofType, run, runAt, SEED, STILL, strike } from '../../../../games';

/** A level with steel, and bricks of several hits. */
const DEPTH = [8, 9, 10, 11, 12].find((index) => runAt(SEED, index).level.hasObstacles)!;
const plain = runAt(SEED, DEPTH);

/** A run with these upgrades, whose ball has been served and hangs in the air. */
function served(...upgrades: UpgradeKind[]) {
  const game = runAt(SEED, DEPTH, upgrades);
  game.step([LAUNCH]);
  for (const ball of game.balls) Object.assign(ball, { x: 10, y: 300, vx: 0, vy: 0 });
  return game;
}

function returnBall(game: Game, offset: number) {
  Object.assign(game.balls[0], { x: game.paddles[0].centreX + offset - 2.5, y: 364, vy: 5 });
  return game.step();
}

const count = (game: Game, kind?: string) =>
  game.level.bricks.filter((each) => each.kind === kind).length;

/** The traits that differ from a plain run's. The pace is given as a multiple. */
const CHANGES: Record<UpgradeKind, Partial<Traits>> = {
  broad: { paddleWidth: 52, points: 0.85 },
  needle: { paddleWidth: 32, points: 1.4 },
  cruise: { pace: 0.88, points: 0.85 },
  overdrive: { pace: 1.12, points: 1.4 },
  spares: { paddleWidth: 36 },
  hammer: { damage: 2, pace: 1.08 },
  twins: { paddleWidth: 36 },
  splitter: { pace: 1.08 },
  juggler: { points: 0.8 },
  turret: { points: 0.8 },
  recoil: { pickupSpeed: 2 },
  sweetSpot: { paddleWidth: 34 },
  glue: { catches: true, pace: 1.1 },
  safetyNet: { hasFloor: true },
  lastStand: { paddleWidth: 36 },
  glassCannon: { points: 2, mostLives: 1 },
  nightShift: { points: 1.5, isDark: true },
  patience: { comboWindow: 360, mostMultiplier: 4 },
  hotStreak: { comboWindow: 120, mostMultiplier: 10 },
  powderKeg: {},
  shockwave: { blastRings: 2, blastsDrop: false },
  smelter: {},
  lucky: {},
  attractor: { pickupPull: 0.8 },
  lingering: { powerUpTime: 2 },
  ward: { isWarded: true, powerUpTime: 0.7 },
};

test.each(UPGRADE_KINDS)('%s changes the traits that its card says, and no others', (kind) => {
  const { traits } = plain.rally;
  const pace = expect.closeTo(traits.pace * (CHANGES[kind].pace ?? 1));
  expect(runAt(SEED, DEPTH, [kind]).rally.traits).toEqual({ ...traits, ...CHANGES[kind], pace });
});

test('upgrades combine and stack, but always leave a paddle to play with', () => {
  expect(served('twins', 'juggler', 'needle').rally.traits.points).toBeCloseTo(2.8);
  expect(served('broad', 'broad').paddles[0].width).toBe(64);
  expect(served('needle', 'needle', 'needle', 'needle', 'needle').paddles[0].width).toBe(16);
});

test.each([
  ['spares', 5],
  ['glassCannon', 1],
] as const)('picking %s leaves %d lives', (kind, lives) => {
  const game = runAt(SEED, 0);
  game.choices = [kind];
  game.step([{ ...STILL, pick: 0 }]);
  expect(game.lives).toBe(lives);
});

test('a glass cannon gains no life, and so always has its last stand', () => {
  const game = served('glassCannon', 'lastStand');
  game.lives = 1;
  give(game, 'extralife');
  expect([game.lives, game.paddles[0].width]).toEqual([1, 64]);
});

test('a hammer takes two hit points', () => {
  const game = served('hammer');
  const lowest = game.level.bricks.findLast((each) => each.isNeeded && !each.kind)!;
  lowest.hp = 3;
  strike(game, lowest.index);
  expect(lowest.hp).toBe(1);
});

test('a splitter adds a ball for the 12th brick of a combo', () => {
  const game = served('splitter');
  const lowest = game.level.bricks.findLast((each) => each.isNeeded && !each.kind)!;
  lowest.hp = 1;
  Object.assign(game.rally.combo, { count: 11, stepsLeft: 99 });
  strike(game, lowest.index);
  expect(game.balls).toHaveLength(2);
});

test('a turret fires every 2 s, and a recoil on each return', () => {
  expect(ofType(run(served('turret'), seconds(6)), 'laser')).toHaveLength(3);
  expect(ofType(returnBall(served('recoil'), 9), 'laser')).toHaveLength(1);
});

test('the sweet spot is only the middle of the paddle', () => {
  const game = served('sweetSpot');
  expect([5, 2].map((offset) => (returnBall(game, offset), game.rally.fiery))).toEqual([
    false,
    true,
  ]);
  expect(game.rally.effects.active[0].stepsLeft).toBe(90);
});

test('the safety net goes within 20 s, and the ball speeds up', () => {
  const game = served('safetyNet');
  game.rally.age = seconds(20) - 1;
  game.step();
  expect(game.rally.traits).toMatchObject({ hasFloor: false, pace: plain.rally.pace * 1.1 });
});

test('a ward lets only bad power-ups pass, and lingering lengthens what is caught', () => {
  const game = served('ward', 'lingering');
  give(game, 'freeze');
  give(game, 'laser');
  expect(game.rally.effects.active).toMatchObject([{ kind: 'laser', stepsLeft: 840 }]);
});

test('a pickup drifts with an attractor, and falls faster with a recoil', () => {
  const game = served('attractor', 'recoil');
  game.rally.pickups.push(new Pickup(100, 300, 'laser'));
  run(game, 10);
  expect(game.rally.pickups[0]).toMatchObject({ x: expect.closeTo(108), y: 320 });
});

test('a shockwave breaks more bricks, which drop nothing', () => {
  const [usual, wide] = [served('lucky'), served('lucky', 'shockwave')].map((game) => {
    for (const each of game.level.bricks) Object.assign(each, { powerup: 'points' });
    const lowest = game.level.bricks.findLast((each) => each.isNeeded && !each.kind)!;
    lowest.hp = 9;
    give(game, 'blastball');
    return {
      hits: ofType(strike(game, lowest.index), 'brick').length,
      drops: game.rally.pickups.length,
    };
  });
  expect(wide.hits).toBeGreaterThan(usual.hits);
  expect([usual.drops, wide.drops]).toEqual([usual.hits - 1, 0]);
});

test('upgrades that change bricks keep the picture', () => {
  const [keg, smelter, lucky] = (['powderKeg', 'smelter', 'lucky'] as const).map((kind) =>
    served(kind),
  );
  const places = (game: Game) => game.level.bricks.map(({ x, y, id }) => [x, y, id]);
  const gifts = (game: Game) => game.level.bricks.filter(({ powerup }) => powerup).length;
  for (const game of [keg, smelter, lucky]) expect(places(game)).toEqual(places(plain));
  expect(count(keg, 'explosive')).toBeGreaterThan(count(plain, 'explosive'));
  expect(keg.level.par).toBeGreaterThan(plain.level.par);
  expect(count(plain, 'steel')).toBeGreaterThan(0);
  expect(count(smelter, 'steel')).toBe(0);
  expect(count(smelter, 'healing')).toBeGreaterThan(count(plain, 'healing'));
  expect(gifts(lucky)).toBeGreaterThan(gifts(plain));
});
