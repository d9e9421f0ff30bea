// Ways to set up and run games, shared by the tests and the benchmarks.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readLevel } from '../sketch/arcade/formats/level-reader';
import { Autopilot } from '../sketch/arcade/rules/breaker/Autopilot';
import type { BrickData } from '../sketch/arcade/rules/breaker/ArcadeBrick';
import type { GameEvent } from '../sketch/arcade/rules/breaker/events';
import { Game, type GameOptions } from '../sketch/arcade/rules/breaker/Game';
import type { LevelData } from '../sketch/arcade/rules/breaker/ArcadeLevel';
import { Pickup } from '../sketch/arcade/rules/breaker/Pickup';
import type { PowerUpKind } from '../sketch/arcade/rules/breaker/power-ups';

export const LAUNCH = { move: 0, launch: true };
export const STILL = { move: 0, launch: false };
export const SEED = 20261225;

export const LEVELS_FOLDER = join(__dirname, '../levels');

export function campaign() {
  return readdirSync(LEVELS_FOLDER)
    .sort()
    .map((file) => readLevel(readFileSync(join(LEVELS_FOLDER, file), 'utf8'), file).level);
}

export function brick(x: number, y: number, more: Partial<BrickData> = {}): BrickData {
  return { x, y, id: 'brick_blue', ...more };
}

/** Out of the way in a corner, so that a level does not end in the middle of a test. */
export const SPARE = brick(500, 0, { hp: 1000 });

export function level(...bricks: BrickData[]): LevelData {
  return { name: 'Test', bricks };
}

/** Full rows of 26 bricks from the top. */
export function wall(rows: number, more: Partial<BrickData> = {}): LevelData {
  const bricks = Array.from({ length: rows * 26 }, (_, index) =>
    brick((index % 26) * 20, Math.floor(index / 26) * 10, more),
  );
  return { name: 'Wall', bricks };
}

/** A game whose ball has been served and then put somewhere. */
export function gameWithBall(
  ball: { x: number; y: number; vx: number; vy: number },
  bricks: BrickData[] = [],
  options?: GameOptions,
) {
  const game = new Game([level(...bricks, SPARE)], options);
  game.step([LAUNCH]);
  Object.assign(game.balls[0], ball);
  return game;
}

export function run(game: Game, steps: number, inputs = [STILL]): GameEvent[] {
  return Array.from({ length: steps }, () => game.step(inputs)).flat();
}

/** Lets the autopilot play every paddle, until the end or for `most` steps. */
export function autoplay(game: Game, most: number): GameEvent[] {
  const pilots = game.paddles.map(({ player }) => new Autopilot(player));
  const events: GameEvent[] = [];
  for (let step = 0; step < most && !game.isOver; step++) {
    events.push(...game.step(pilots.map((pilot) => pilot.input(game))));
  }
  return events;
}

/** Drops a pickup on a paddle, and plays the step in which it is caught. */
export function give(game: Game, kind: PowerUpKind, player = 0): GameEvent[] {
  const paddle = game.paddles[player];
  game.rally.pickups.push(new Pickup(paddle.centreX - 8, paddle.y - 8, kind));
  return game.step();
}

export function dropBalls(game: Game): GameEvent[] {
  for (const ball of game.balls) Object.assign(ball, { y: 399, vx: 0, vy: 5, hold: null });
  return game.step();
}

export function ofType<Type extends GameEvent['type']>(events: GameEvent[], type: Type): any[] {
  return events.filter((event) => event.type === type);
}
