import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { BRICK_KINDS } from '../../../../../sketch/arcade/rules/breaker/brick-kinds';
import { Game } from '../../../../../sketch/arcade/rules/game/Game';
import {
  brick,
  dropBalls,
  gameWithBall,
  give,
  LAUNCH,
  level,
  ofType,
  parked,
  run,
  strike,
} from '../../../../games';

const placesIn = (game: Game) => game.level.bricks.map(({ x, y }) => `${x},${y}`);

test.each(Object.values(BRICK_KINDS))('$label has a sprite', ({ sprite }) => {
  expect(existsSync(join(__dirname, `../../../../../assets/${sprite}.png`))).toBe(true);
});

describe.each(['steel', 'wall'] as const)('%s', (kind) => {
  test('turns a ball, stops a bolt, and is not harmed by either', () => {
    const game = parked([brick(240, 300, { kind, width: 40 })]);
    expect(strike(game)).toMatchObject([{ turnY: true, brick: { kind, hp: 1, width: 40 } }]);
    give(game, 'laser');
    expect(ofType(run(game, 25), 'brick')).toHaveLength(2);
    expect([game.level.bricks[0].hp, game.score, game.rally.bolts]).toEqual([1, 0, []]);
  });

  test('may be left standing', () => {
    const game = new Game([level(brick(100, 100), brick(200, 100, { kind }))]);
    strike(game);
    expect(game.phase).toBe('won');
  });
});

test('a fireball burns through steel, and rebounds from a wall', () => {
  const game = parked([brick(0, 100, { kind: 'steel' }), brick(0, 80, { kind: 'wall' })]);
  give(game, 'fireball');
  game.balls[0].vy = -5;
  run(game, 25);
  expect([placesIn(game), game.balls[0].vy]).toEqual([['0,80', '500,0'], 5]);
});

describe('an explosive', () => {
  const bomb = (x: number, y: number) => brick(x, y, { kind: 'explosive' });

  test('breaks all that is next to it but a wall, and scores them', () => {
    const game = parked([
      bomb(100, 100),
      brick(80, 90, { hp: 9, powerup: 'laser' }),
      brick(120, 100, { kind: 'steel' }),
      brick(100, 90, { kind: 'hidden' }),
      brick(80, 100, { kind: 'wall' }),
      brick(140, 100),
      brick(100, 80),
    ]);
    strike(game);
    run(game, 6);
    expect(placesIn(game)).toEqual(['80,100', '140,100', '100,80', '500,0']);
    expect([game.score, game.rally.pickups.length]).toEqual([120, 1]);
  });

  test('sets off the next, a tenth of a second later', () => {
    const game = parked([bomb(100, 100), bomb(120, 100), bomb(140, 90), brick(160, 80)]);
    strike(game);
    const left = Array.from({ length: 3 }, () => (run(game, 6), game.level.needed));
    expect(left).toEqual([3, 2, 1]);
  });

  test('that is the last brick wins, even if the last ball is lost before it goes off', () => {
    const game = new Game([level(bomb(100, 100))], { lives: 1 });
    strike(game);
    dropBalls(game);
    expect(run(game, 5).map(({ type }) => type)).toEqual(['explosion', 'levelCleared', 'won']);
  });

  test('in a heap goes off a few at a time, and none is forgotten', () => {
    const game = parked(Array(100).fill(bomb(100, 100)));
    strike(game);
    const counts = Array.from({ length: 30 }, () => ofType(game.step(), 'explosion').length);
    expect([Math.max(...counts), counts.reduce((sum, count) => sum + count)]).toEqual([8, 100]);
  });
});

test('a healing brick regains a hit point each 6 s after its last hit, but not once broken', () => {
  const game = parked([brick(100, 100, { kind: 'healing', hp: 3 })]);
  const [healer] = game.level.bricks;
  strike(game);
  run(game, 300);
  strike(game);
  const hitPoints = [359, 1, 360, 360].map((steps) => (run(game, steps), healer.hp));
  expect(hitPoints).toEqual([1, 2, 3, 3]);
  for (let hit = 0; hit < 3; hit++) strike(game);
  expect([ofType(run(game, 400), 'heal'), healer.hp]).toEqual([[], 0]);
});

describe('a growing brick', () => {
  test('fills the free places round it, but not those of a brick, a ball or the outside', () => {
    const game = parked([brick(0, 100, { kind: 'growing' }), brick(25, 90)]);
    strike(game);
    Object.assign(game.balls[0], { x: 5, y: 112 });
    expect(ofType(run(game, 6), 'grow')).toHaveLength(3);
    expect(placesIn(game)).toEqual(['25,90', '500,0', '0,90', '20,100', '20,110']);
  });

  test('that is the last brick does not end the level', () => {
    const game = new Game([level(brick(100, 100, { kind: 'growing', width: 30 }))]);
    strike(game);
    run(game, 10);
    expect([game.phase, game.level.needed]).toEqual(['playing', 8]);
    expect(game.level.bricks[0]).toMatchObject({ x: 70, y: 90, width: 30, kind: undefined });
  });
});

test('the first hit on a hidden brick only reveals it', () => {
  const game = parked([brick(100, 100, { kind: 'hidden' })]);
  const [hidden] = game.level.bricks;
  expect(hidden.isHidden).toBe(true);
  expect(strike(game).map(({ type }) => type)).toEqual(['brick', 'reveal']);
  expect(hidden).toMatchObject({ hp: 1, isHidden: false });
  strike(game);
  expect(hidden.hp).toBe(0);
});

test('a ball meets the far corner of a large brick', () => {
  const large = brick(100, 100, { width: 130, height: 60, hp: 2 });
  const game = gameWithBall({ x: 228, y: 162, vx: 0, vy: -5 }, [large]);
  expect(game.step()).toMatchObject([{ y: 160, brick: { hp: 1, width: 130, height: 60 } }]);
});

test('a classic game leaves out obstacles and new power-ups, and plays other kinds as plain', () => {
  const bricks = [
    brick(250, 300, { kind: 'steel' }),
    brick(250, 200, { kind: 'growing', powerup: 'floor', width: 30 }),
    brick(250, 100, { kind: 'hidden', powerup: 'laser' }),
  ];
  const game = new Game([level(...bricks)], { classic: true });
  expect(game.level.layout).toMatchObject([
    { y: 200, kind: undefined, powerup: undefined, width: 30 },
    { y: 100, kind: undefined, powerup: 'laser', isHidden: false },
  ]);
  expect(ofType(run(game, 300, [LAUNCH]), 'brick')).toHaveLength(2);
  expect(game.phase).toBe('won');
});
