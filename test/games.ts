// Ways to set up and run games, shared by the tests and the benchmarks.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readLevel } from '../sketch/arcade/formats/level/level-reader';
import { aimFrom, Autopilot, landingOf } from '../sketch/arcade/rules/game/Autopilot';
import type { BrickData } from '../sketch/arcade/rules/breaker/ArcadeBrick';
import type { GameEvent } from '../sketch/arcade/rules/breaker/events';
import { Game, type GameOptions } from '../sketch/arcade/rules/game/Game';
import type { Input } from '../sketch/arcade/rules/breaker/input';
import type { LevelData } from '../sketch/arcade/rules/breaker/ArcadeLevel';
import { Pickup } from '../sketch/arcade/rules/breaker/Pickup';
import type { PowerUpKind } from '../sketch/arcade/rules/breaker/power-ups';
import { EndlessMode } from '../sketch/arcade/rules/endless/EndlessMode';
import { endlessOptions } from '../sketch/arcade/rules/breaker/options';
import type { UpgradeKind } from '../sketch/arcade/rules/breaker/upgrades';
import { leastBy } from '../sketch/arcade/rules/lists';
import { Random } from '../sketch/arcade/rules/Random';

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

/** The ball hangs in the air, so that only a power-up or a brick's kind acts. */
export function parked(bricks: BrickData[] = [], options?: GameOptions) {
  return gameWithBall({ x: 10, y: 200, vx: 0, vy: 0 }, bricks, options);
}

/** Sends the ball up into the brick at this place in the layout, and parks it again. */
export function strike(game: Game, index = 0): GameEvent[] {
  const { centreX, y, height } = game.level.layout[index];
  const [ball] = game.balls;
  Object.assign(ball, { x: centreX - 2.5, y: y + height + 1, vx: 0, vy: -4, hold: null });
  const events = game.step();
  Object.assign(ball, { x: 10, y: 200, vx: 0, vy: 0 });
  return events;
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

/** How well a simulated person plays. */
export interface Skill {
  /** The steps between a ball's change of course and the hand's answer to it. */
  delay: number;
  /** The usual error in judging where a ball lands, in pixels for a ball of the usual speed. */
  error: number;
  /** The most that the hand moves in a step. It matters only with the pointer option. */
  speed: number;
}

export const AVERAGE: Skill = { delay: 15, error: 8, speed: 14 };

/**
 * Plays with a person's limits. It acts on what it saw `delay` steps ago, misjudges each landing by
 * more the faster and flatter the ball flies, and aims with the middle of the paddle only.
 */
export class SimulatedPlayer {
  private readonly random: Random;
  private readonly goals: number[] = [];
  private misjudgement = 0;
  private returns = -1;

  constructor(
    seed: number,
    private readonly skill = AVERAGE,
  ) {
    this.random = new Random(seed);
  }

  input(game: Game): Input {
    const paddle = game.paddles[0];
    this.goals.push(this.goalIn(game));
    const goal = this.goals.length > this.skill.delay ? this.goals.shift()! : paddle.centreX;
    const launch = this.random.chance(1 / 30);
    const pick = game.choices.length > 0 ? this.random.whole(0, 2) : undefined;
    if (!game.options.pointer) return { move: paddle.directionTo(goal), launch, pick };
    const reach = Math.max(-this.skill.speed, Math.min(this.skill.speed, goal - paddle.centreX));
    return { move: 0, to: Math.round(paddle.centreX + reach), launch, pick };
  }

  private goalIn(game: Game): number {
    const { rally, paddles } = game;
    const flying = game.balls.filter((ball) => !ball.hold && ball.y < paddles[0].y);
    const ball = leastBy(flying, (each) => landingOf(each, rally.pace).steps);
    if (!ball) return paddles[0].centreX;
    if (rally.returns !== this.returns) {
      this.returns = rally.returns;
      // Three even chances add up to a bell curve with a deviation of 1.
      this.misjudgement = [0, 1, 2].reduce((sum) => sum + this.random.between(-1, 1), 0);
    }
    const { x } = landingOf(ball, rally.pace);
    const error = this.misjudgement * this.skill.error * rally.pace * (0.7 + Math.abs(ball.vx) / 8);
    return x + error - (0.4 * aimFrom(game, x) * paddles[0].width) / 2;
  }
}

/** Lets a simulated person play, until the end or for `most` steps. They never skip a level. */
export function humanPlay(game: Game, most: number, seed: number, skill = AVERAGE): GameEvent[] {
  const player = new SimulatedPlayer(seed, skill);
  const events: GameEvent[] = [];
  for (let step = 0; step < most && !game.isOver; step++) {
    events.push(...game.step([player.input(game)]));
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

/** An endless run about to serve on any level, with just these upgrades. */
export function runAt(seed: number, index: number, upgrades: UpgradeKind[] = []): Game {
  const game = new Game([], endlessOptions(seed));
  const start = game.snapshot();
  const { level } = new Game([new EndlessMode(seed).levelAt(index, upgrades)]);
  const extras = { ...start.extras!, ...level.snapshotKinds(), upgrades };
  game.restore({ ...start, levelIndex: index, bricks: level.snapshot(), extras });
  game.choices = [];
  game.rally.applyEffects();
  return game;
}
