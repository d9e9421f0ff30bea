import { UPGRADES, type UpgradeKind } from '../breaker/upgrades';
import { Random } from '../Random';
import { refuse } from '../refusals';
import type { ArcadeBall } from '../breaker/ArcadeBall';
import type { ArcadeBrick } from '../breaker/ArcadeBrick';
import { ArcadeLevel, type LevelData } from '../breaker/ArcadeLevel';
import { ArcadePaddle } from '../breaker/ArcadePaddle';
import { Attempt } from '../breaker/Attempt';
import type { Collisions } from '../breaker/collisions/Collisions';
import type { Court } from '../breaker/Court';
import type { GameEvent } from '../breaker/events';
import { checkInputs, type Input } from '../breaker/input';
import type { Mode } from '../breaker/Mode';
import { modeFor, startingPlaces } from './modes';
import type { Modifier } from '../breaker/Modifier';
import { extrasIn, settleOptions, type GameOptions, type SettledOptions } from '../breaker/options';
import { Rally } from '../breaker/Rally';
import { restorePlay, takeSnapshot, type GameSnapshot, type Phase } from '../breaker/snapshot';

export type { GameOptions };

/**
 * A game of Breaker. The same levels, options and inputs always give the same game.
 *
 *     const game = new Game([level]);
 *     const events = game.step([{ move: -1, launch: true }]);
 */
export class Game implements Court {
  readonly options: SettledOptions;
  readonly paddles: ArcadePaddle[];
  readonly collisions: Collisions;
  readonly help: boolean;
  readonly random = new Random(0);
  phase: Phase = 'ready';
  steps = 0;
  lives: number;
  /** One for each player. */
  scores: number[];
  /** The player whose serve began this rally. */
  server = 0;
  levelIndex = 0;
  /** In an endless run, the upgrades taken so far. */
  upgrades: readonly UpgradeKind[] = [];
  // `enterLevel` sets these six.
  level!: ArcadeLevel;
  attempt!: Attempt;
  modifiers!: Modifier[];
  /** In an endless run, the upgrades on offer. Nothing moves until an input picks one. */
  choices!: UpgradeKind[];
  /** Whether the level and the options are basic. Such a game keeps exactly to the first rules. */
  isBasic!: boolean;
  freesBalls!: boolean;
  rally: Rally;
  private readonly mode: Mode;
  private events: GameEvent[] = [];
  /** All of `work` but what the level in play has counted. */
  private otherWork = 0;

  constructor(
    readonly levels: readonly LevelData[],
    options: GameOptions = {},
  ) {
    this.options = settleOptions(options);
    this.mode = modeFor(levels, this.options);
    this.collisions = this.mode.collisions;
    this.help = this.mode.help;
    this.lives = this.options.lives;
    this.paddles = startingPlaces(this.options).map((x, player) => new ArcadePaddle(x, player));
    this.scores = this.paddles.map(() => 0);
    this.enterLevel(0, []);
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

  /** Whether an input's `skip` would go on to the next level. */
  get offersSkip(): boolean {
    return this.attempt.offersSkip && !this.isOver;
  }

  /** A count of the bricks and other things handled so far. Time is roughly in proportion to it. */
  get work(): number {
    return this.otherWork + this.level.work;
  }

  /** Plays 1/60 s, with one input for each player, and gives what happened. */
  step(inputs: readonly Input[] = []): GameEvent[] {
    const events = this.advance(inputs);
    if (this.isOver) return events;
    if (this.offersSkip && this.paddles.some(({ player }) => inputs[player]?.skip))
      this.skipLevel();
    else this.judge();
    return events;
  }

  /** The first part of a step: everything moves and collides, but no life, level or game ends. */
  advance(inputs: readonly Input[]): GameEvent[] {
    checkInputs(inputs, this.options);
    this.events = [];
    if (this.isOver) return this.events;
    // Chance starts afresh from the step's number, so a snapshot need not hold it.
    this.random.state = ++this.steps;
    if (this.choices.length > 0) this.pick(inputs[0]?.pick);
    else this.play(inputs);
    return this.events;
  }

  snapshot(): GameSnapshot {
    return takeSnapshot(this);
  }

  /** Goes back, or forward, to a snapshot of any game with the same levels and options. */
  restore(saved: GameSnapshot): void {
    if (!Array.isArray(saved?.bricks)) refuse('A snapshot', 'what `snapshot` gave', saved);
    const { phase, steps, lives, server, levelIndex } = saved;
    const upgrades = [...(saved.extras?.upgrades ?? [])];
    const isSameLevel = levelIndex === this.levelIndex && upgrades.join() === this.upgrades.join();
    const level = isSameLevel ? this.level : this.makeLevel(levelIndex, upgrades);
    if (
      level?.layout.length !== saved.bricks.length ||
      saved.scores.length !== this.scores.length
    ) {
      throw new RangeError('That snapshot is of a game with other levels or players.');
    }
    this.enterLevel(levelIndex, upgrades, level);
    Object.assign(this, { phase, steps, lives, server, scores: [...saved.scores] });
    this.rally = this.newRally();
    restorePlay(this, saved);
  }

  /** 10 points for each hit point that the brick began with, up to 100, times the combo's multiplier. */
  scoreBrick(brick: ArcadeBrick, player: number): void {
    this.award(player, 10 * Math.min(brick.fullHp, 10) * this.rally.combo.multiplier);
    this.attempt.stalledSteps = 0;
  }

  /** Gives the points as the traits scale them, and says how many that was. */
  award(player: number, points: number): number {
    const scaled = Math.round(points * this.rally.traits.points);
    this.scores[player]! += scaled;
    this.attempt.score += scaled;
    return scaled;
  }

  addLife(): void {
    if (this.lives < this.rally.traits.mostLives) this.lives++;
  }

  report(event: GameEvent): void {
    this.events.push(event);
  }

  /** Ends the level or the life, if this step has decided it. */
  protected judge(): void {
    if (this.level.isCleared) this.finishLevel();
    // With no brick left to break, only an explosion is still to come, and no ball is needed for it.
    else if (this.balls.length === 0 && this.level.needed > 0) this.loseLife();
  }

  private play(inputs: readonly Input[]): void {
    const { rally, attempt } = this;
    rally.step(inputs);
    this.otherWork +=
      1 + rally.balls.length + rally.pickups.length + this.level.timers.size + this.events.length;
    if (rally.awaitsServe) return;
    this.phase = 'playing';
    attempt.tick();
    if (this.mode.allowsSkip && !this.isBasic && attempt.watchForStalemate()) {
      this.report({ type: 'skipOffered' });
    }
  }

  private pick(choice: number | undefined): void {
    const kind = choice === undefined ? undefined : this.choices[choice];
    if (!kind) return;
    // An upgrade may change the level's bricks.
    this.enterLevel(this.levelIndex, [...this.upgrades, kind]);
    this.lives = UPGRADES[kind].livesAfter?.(this.lives) ?? this.lives;
    this.rally = this.newRally();
    this.report({ type: 'upgrade', kind });
  }

  private finishLevel(): void {
    const { levelIndex, attempt } = this;
    const bonus = this.award(0, this.mode.hasTimeBonus ? attempt.timeBonus : 0);
    const stars = this.options.stars && { stars: attempt.stars };
    this.report({ type: 'levelCleared', levelIndex, score: attempt.score, bonus, ...stars });
    this.leaveLevel();
  }

  private skipLevel(): void {
    this.report({ type: 'levelSkipped', levelIndex: this.levelIndex });
    this.leaveLevel();
  }

  private leaveLevel(): void {
    const next = this.makeLevel(this.levelIndex + 1, this.upgrades);
    if (!next) return this.end('won');
    this.enterLevel(this.levelIndex + 1, this.upgrades, next);
    this.passServe();
  }

  private makeLevel(index: number, upgrades: readonly UpgradeKind[]): ArcadeLevel | undefined {
    const data = this.mode.levelAt(index, upgrades);
    return data && ArcadeLevel.from(data);
  }

  private enterLevel(
    index: number,
    upgrades: readonly UpgradeKind[],
    level = this.makeLevel(index, upgrades)!,
  ): void {
    if (this.level && level !== this.level) this.otherWork = this.work;
    this.levelIndex = index;
    this.upgrades = upgrades;
    this.level = level;
    this.attempt = new Attempt(level);
    this.modifiers = this.mode.modifiersAt(index, upgrades);
    this.choices = this.mode.choicesAt(index, upgrades);
    this.isBasic = level.isBasic && extrasIn(this.options).length === 0;
    this.freesBalls = this.help && !this.isBasic;
  }

  private loseLife(): void {
    this.lives--;
    this.attempt.livesLost++;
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
