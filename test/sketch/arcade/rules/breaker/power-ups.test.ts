import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { Autopilot } from '../../../../../sketch/arcade/rules/game/Autopilot';
import { Pickup } from '../../../../../sketch/arcade/rules/breaker/Pickup';
import { Game } from '../../../../../sketch/arcade/rules/game/Game';
import {
  BASIC_POWER_UPS,
  POWER_UP_KINDS,
  POWER_UPS,
} from '../../../../../sketch/arcade/rules/breaker/power-ups';
import { MOST_BALLS } from '../../../../../sketch/arcade/rules/breaker/Rally';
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
  SPARE,
  strike,
} from '../../../../games';

const waiting = () => new Game([level(SPARE)]);

test('there are sixteen, and each has a sprite', () => {
  const hasSprite = (kind: (typeof POWER_UP_KINDS)[number]) =>
    existsSync(join(__dirname, `../../../../../assets/${POWER_UPS[kind].sprite}.png`));
  expect(POWER_UP_KINDS.filter(hasSprite)).toHaveLength(16);
});

test('a pickup comes from a broken brick, falls 1 a step, and is gone if it is missed', () => {
  const gift = brick(100, 100, { hp: 2, powerup: 'paddleup' });
  const game = gameWithBall({ x: 105, y: 112, vx: 0, vy: -5 }, [gift]);
  game.step();
  expect(game.rally.pickups).toEqual([]);
  Object.assign(game.balls[0], { y: 112, vy: -5 });
  game.step();
  game.balls[0].vy = 0;
  const { y } = game.rally.pickups[0];
  run(game, 10);
  expect(game.rally.pickups[0]).toMatchObject({ x: 102, y: y + 10, width: 16, height: 16 });
  run(game, 300);
  expect([game.rally.pickups, game.paddles[0].width]).toEqual([[], 40]);
});

test('multiball adds two balls up to the cap, and only the last ball costs a life', () => {
  const game = parked();
  give(game, 'multiball');
  expect(game.balls).toHaveLength(3);
  game.balls[1].y = game.balls[2].y = 450;
  game.step();
  expect([game.balls.length, game.lives]).toEqual([1, 3]);
  for (let count = 0; count < 10; count++) give(game, 'multiball');
  expect(game.balls).toHaveLength(MOST_BALLS);
  dropBalls(game);
  expect(game.lives).toBe(2);
});

test('paddleup is 10 wider for 3,600 steps, and a second one restarts the time', () => {
  const game = waiting();
  give(game, 'paddleup');
  run(game, 100);
  give(game, 'paddleup');
  run(game, 3599);
  expect(game.paddles[0]).toMatchObject({ x: 235, width: 50 });
  game.step();
  expect(game.paddles[0]).toMatchObject({ x: 240, width: 40 });
});

test('a wide and a narrow paddle cancel, until the shorter ends', () => {
  const game = waiting();
  give(game, 'paddledown');
  expect(game.paddles[0].width).toBe(30);
  give(game, 'paddleup');
  expect(game.paddles[0].width).toBe(40);
  run(game, 900);
  expect(game.paddles[0].width).toBe(50);
});

test('slow ball shortens the step and leaves the velocity as it was', () => {
  const game = parked();
  give(game, 'slowball');
  game.balls[0].vy = -4;
  game.step();
  expect(game.balls[0]).toMatchObject({ y: 197.5, vy: -4 });
});

test('catch holds the ball where it landed, until a launch or for 2 s', () => {
  for (const [inputs, steps] of [[[LAUNCH], 1] as const, [[], 119] as const]) {
    const game = parked();
    give(game, 'catch');
    Object.assign(game.balls[0], { x: 267.5, y: 362, vy: 5 });
    game.step();
    game.step([{ move: 1, launch: false }]);
    expect(game.balls[0]).toMatchObject({ x: 272.5, y: 365 });
    expect(ofType(run(game, steps, [...inputs]), 'launch')).toHaveLength(1);
    expect(game.balls[0]).toMatchObject({ vx: 2.5, vy: -2.5 });
  }
});

test('a laser bolt takes one hit point from the lowest brick in its way', () => {
  const game = parked([brick(230, 290, { hp: 5 }), brick(230, 300, { hp: 5 })]);
  give(game, 'laser');
  run(game, 20);
  expect(game.level.bricks.map(({ hp }) => hp)).toEqual([5, 4, 1000]);
});

test('a fireball burns through any brick without turning, and walls still turn it', () => {
  const game = parked([brick(0, 100, { hp: 9 }), brick(0, 90)]);
  give(game, 'fireball');
  game.balls[0].vy = -5;
  run(game, 30);
  expect([game.level.bricks.length, game.balls[0].vy]).toEqual([1, -5]);
  run(game, 15);
  expect(game.balls[0].vy).toBe(5);
});

test('an extra life is one more, up to nine', () => {
  const game = waiting();
  give(game, 'extralife');
  expect(game.lives).toBe(4);
  for (let count = 0; count < 10; count++) give(game, 'extralife');
  expect(game.lives).toBe(9);
});

test.each(['life', 'level'])('timed ones, extra balls and pickups end with the %s', (what) => {
  const game = new Game([level(brick(0, 0)), level(SPARE)]);
  game.step([LAUNCH]);
  for (const kind of BASIC_POWER_UPS) if (kind !== 'paddledown') give(game, kind);
  expect(game.rally.effects.active).toHaveLength(5);
  if (what === 'life') dropBalls(game);
  else Object.assign(game.balls[0], { x: 5, y: 11, vx: 0, vy: -5 });
  game.step();
  expect(game.snapshot()).toMatchObject({
    phase: 'ready',
    effects: [],
    bolts: [],
    balls: [{ y: 365 }],
    paddles: [{ width: 40 }],
  });
  expect(game.rally).toMatchObject({ pace: 1, fiery: false });
});

test("with two players, a paddle's power-up is the catcher's and a ball's is shared", () => {
  const game = parked([], { players: 2 });
  give(game, 'paddleup', 1);
  give(game, 'slowball', 0);
  expect(game.paddles.map(({ width }) => width)).toEqual([40, 50]);
  expect(game.rally.pace).toBe(0.625);
});

test('four are bad, and the autopilot goes for every other', () => {
  const isChased = (kind: (typeof POWER_UP_KINDS)[number]) => {
    const game = waiting();
    game.rally.pickups.push(new Pickup(100, 250, kind));
    return new Autopilot().input(game).move < 0;
  };
  const shunned = POWER_UP_KINDS.filter((kind) => !isChased(kind));
  expect(shunned).toEqual(['paddledown', 'fastball', 'freeze', 'darkness']);
});

test('a floor turns back a missed ball for 10 s', () => {
  const game = parked();
  give(game, 'floor');
  expect(ofType(dropBalls(game), 'floor')).toHaveLength(1);
  expect([game.lives, game.balls[0].y, game.balls[0].vy]).toEqual([3, 385, -5]);
  game.balls[0].vy = 0;
  run(game, 599);
  dropBalls(game);
  expect(game.lives).toBe(2);
});

test('an exploding ball breaks the bricks next to the one that it hits, and rebounds', () => {
  const row = [100, 120, 140, 80].map((x) => brick(x, 100, { hp: 3 }));
  const game = parked(row);
  give(game, 'blastball');
  expect(ofType(strike(game), 'brick')[0].turnY).toBe(true);
  expect(game.level.bricks.map(({ x }) => x)).toEqual([140, 500]);
});

test('a fast ball and a slow ball multiply', () => {
  const game = parked();
  give(game, 'fastball');
  expect(game.rally.pace).toBe(1.35);
  give(game, 'slowball');
  expect(game.rally.pace).toBeCloseTo(0.844);
});

test('a frozen paddle answers neither keys nor the pointer, for one second', () => {
  const game = parked([], { pointer: true });
  give(game, 'freeze');
  run(game, 30, [{ move: 1, launch: false }]);
  run(game, 30, [{ move: 0, launch: false, to: 100 }]);
  expect(game.paddles[0].centreX).toBe(260);
  game.step([{ move: 1, launch: false }]);
  expect(game.paddles[0].centreX).toBe(265);
});

test('darkness lasts 10 s', () => {
  const game = parked();
  give(game, 'darkness');
  run(game, 599);
  expect(game.rally.traits.isDark).toBe(true);
  game.step();
  expect(game.rally.traits.isDark).toBe(false);
});

test('points go to the player who catches them', () => {
  const game = parked([], { players: 2 });
  give(game, 'points', 1);
  expect(game.scores).toEqual([0, 100]);
});

test('a jackpot gives four good power-ups', () => {
  const game = parked();
  give(game, 'jackpot');
  expect(game.balls).toHaveLength(3);
  expect(game.rally.effects.active.map(({ kind }) => kind)).toEqual(['paddleup', 'laser', 'floor']);
});

test('a mystery can be any other power-up', () => {
  const given = Array.from({ length: 120 }, (_, wait) => {
    const game = waiting();
    run(game, wait);
    // It is reported after whatever it gave.
    return ofType(give(game, 'mystery'), 'powerUp').at(-2).kind;
  });
  expect(new Set(given)).toEqual(new Set(POWER_UP_KINDS.filter((kind) => kind !== 'mystery')));
});
