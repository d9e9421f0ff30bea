import { seconds, STEPS_PER_SECOND } from '../time';
import type { ArcadeBall } from './ArcadeBall';
import type { ArcadeBrick } from './ArcadeBrick';
import { BriefCollisions } from './collisions/BriefCollisions';
import type { Collisions } from './collisions/Collisions';
import { SweptCollisions } from './collisions/SweptCollisions';
import type { GameEvent } from './events';
import { FIELD } from '../../../Body';
import type { Input } from './input';
import { ArcadeLevel, type LevelData } from './ArcadeLevel';
import { ArcadePaddle } from './ArcadePaddle';
import { Rally, type Court } from './Rally';
import { restoreRally, snapshotRally, type GameSnapshot, type Phase } from './snapshot';

export interface GameOptions {
  /** 3 unless given; in a classic game, 1. */
  lives?: number;
  /** The brief as it is marked: its `rebound`, one life, no help and no time bonus. */
  classic?: boolean;
  /** 1 or 2. Two players share the lives and take turns to serve. */
  players?: number;
}

const MOST_LIVES = 9;

/**
 * A game of Breaker. The same levels, options and inputs always give the same game.
 *
 *     const game = new Game([level]);
 *     const events = game.step([{ move: -1, launch: true }]);
 */
export class Game implements Court {
  readonly options: Readonly<Required<GameOptions>>;
  readonly paddles: ArcadePaddle[];
  readonly collisions: Collisions;
  readonly help: boolean;
  phase: Phase = 'ready';
  steps = 0;
  lives: number;
  /** One for each player. */
  scores: number[];
  levelIndex = 0;
  level: ArcadeLevel;
  rally: Rally;
  /** The player whose serve began this rally. */
  server = 0;
  private levelSteps = 0;
  private levelScore = 0;
  private events: GameEvent[] = [];

  constructor(
    readonly levels: readonly LevelData[],
    { classic = false, lives = classic ? 1 : 3, players = 1 }: GameOptions = {},
  ) {
    if (!levels[0]) throw new RangeError('A game needs at least one level.');
    if (players !== 1 && players !== 2) throw new RangeError('A game has 1 or 2 players.');
    if (!Number.isInteger(lives) || lives < 1) throw new RangeError('A game needs 1 life or more.');
    this.options = { classic, lives, players };
    this.collisions = classic ? new BriefCollisions() : new SweptCollisions();
    this.help = !classic;
    this.lives = lives;
    const centres = players === 1 ? [FIELD.width / 2] : [FIELD.width / 4, (FIELD.width * 3) / 4];
    this.paddles = centres.map((centre, player) => new ArcadePaddle(centre, player));
    this.scores = centres.map(() => 0);
    this.level = ArcadeLevel.from(levels[0]);
    this.rally = this.newRally();
  }

  get balls(): ArcadeBall[] {
    return this.rally.balls;
  }

  get score(): number {
    return this.scores.reduce((sum, score) => sum + score);
  }

  get isOver(): boolean {
    return this.phase === 'won' || this.phase === 'lost';
  }

  /** Plays 1/60 s, with one input for each player, and gives what happened. */
  step(inputs: readonly Input[] = []): GameEvent[] {
    const events = this.advance(inputs);
    if (!this.isOver) this.judge();
    return events;
  }

  /** The first part of a step: everything moves and collides, but no life, level or game ends. */
  advance(inputs: readonly Input[]): GameEvent[] {
    this.events = [];
    if (this.isOver) return this.events;
    this.steps++;
    for (const paddle of this.paddles) paddle.move(inputs[paddle.player]?.move || 0);
    this.rally.step(inputs);
    if (!this.rally.awaitsServe) {
      this.phase = 'playing';
      this.levelSteps++;
    }
    return this.events;
  }

  snapshot(): GameSnapshot {
    const { phase, steps, lives, server, levelIndex, levelSteps, levelScore } = this;
    return {
      ...{ phase, steps, lives, server, levelIndex, levelSteps, levelScore },
      scores: [...this.scores],
      bricks: this.level.snapshot(),
      ...snapshotRally(this.rally),
    };
  }

  /** Goes back, or forward, to a snapshot of any game with the same levels and options. */
  restore(saved: GameSnapshot): void {
    const data = this.levels[saved.levelIndex];
    if (data?.bricks.length !== saved.bricks.length || saved.scores.length !== this.scores.length) {
      throw new RangeError('That snapshot is of a game with other levels or players.');
    }
    if (saved.levelIndex !== this.levelIndex) this.level = ArcadeLevel.from(data);
    this.level.restore(saved.bricks);
    const { phase, steps, lives, server, levelIndex, levelSteps, levelScore } = saved;
    Object.assign(this, { phase, steps, lives, server, levelIndex, levelSteps, levelScore });
    this.scores = [...saved.scores];
    this.rally = this.newRally();
    restoreRally(this.rally, saved);
  }

  /** 10 points for each hit point that the brick began with, up to 100. */
  scoreBrick(brick: ArcadeBrick, player: number): void {
    this.award(player, 10 * Math.min(brick.fullHp, 10));
  }

  addLife(): void {
    if (this.lives < MOST_LIVES) this.lives++;
  }

  report(event: GameEvent): void {
    this.events.push(event);
  }

  /** Ends the level or the life, if this step has decided it. */
  protected judge(): void {
    if (this.level.isCleared) this.finishLevel();
    else if (this.balls.length === 0) this.loseLife();
  }

  private award(player: number, points: number): void {
    this.scores[player]! += points;
    this.levelScore += points;
  }

  /** 5 points for each second under four minutes, so that a best score can be beaten. */
  private timeBonus(): number {
    if (this.options.classic || this.options.players > 1) return 0;
    return 5 * Math.max(0, Math.floor((seconds(240) - this.levelSteps) / STEPS_PER_SECOND));
  }

  private finishLevel(): void {
    const bonus = this.timeBonus();
    this.award(0, bonus);
    this.report({
      type: 'levelCleared',
      levelIndex: this.levelIndex,
      score: this.levelScore,
      bonus,
    });
    const next = this.levels[this.levelIndex + 1];
    if (!next) return this.end('won');
    this.levelIndex++;
    this.level = ArcadeLevel.from(next);
    this.levelSteps = this.levelScore = 0;
    this.passServe();
  }

  private loseLife(): void {
    this.lives--;
    this.report({ type: 'lifeLost' });
    if (this.lives === 0) this.end('lost');
    else this.passServe();
  }

  private end(outcome: 'won' | 'lost'): void {
    this.phase = outcome;
    this.rally.clearExtras();
    this.report({ type: outcome });
  }

  private passServe(): void {
    this.phase = 'ready';
    this.server = (this.server + 1) % this.paddles.length;
    this.rally = this.newRally();
  }

  private newRally(): Rally {
    return new Rally(this, this.paddles[this.server]!);
  }
}
