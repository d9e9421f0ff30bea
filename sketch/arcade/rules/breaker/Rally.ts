import { overlaps } from '../../../algorithms';
import { leastBy } from '../lists';
import type { Random } from '../Random';
import { ArcadeBall } from './ArcadeBall';
import type { ArcadeBrick } from './ArcadeBrick';
import type { ArcadeLevel } from './ArcadeLevel';
import type { ArcadePaddle } from './ArcadePaddle';
import { BallMover, type BallPlay } from './BallMover';
import { Bolt } from './Bolt';
import { Combo } from './Combo';
import type { Court } from './Court';
import { Demolition, NO_TURN, type Blow, type DemolitionSite } from './Demolition';
import { Effects } from './Effects';
import type { GameEvent } from './events';
import type { Input } from './input';
import { Magnet } from './Magnet';
import { Pickup } from './Pickup';
import { POWER_UPS, type PowerUpKind } from './power-ups';
import { keepPlayable, plainTraits, type Traits } from './traits';

export const MOST_BALLS = 12;

/**
 * Play from one serve until the last ball or the last brick is gone. Each serve makes a new one,
 * which is how balls, pickups and timed power-ups all end with the life or the level.
 */
export class Rally implements BallPlay, DemolitionSite {
  readonly level: ArcadeLevel;
  readonly paddles: readonly ArcadePaddle[];
  readonly effects = new Effects();
  readonly magnet = new Magnet();
  readonly combo: Combo = new Combo(this);
  balls: ArcadeBall[] = [];
  pickups: Pickup[] = [];
  bolts: Bolt[] = [];
  age = 0;
  returns = 0;
  private playerTraits: Traits[] = [];
  private readonly demolition: Demolition = new Demolition(this);
  private readonly mover: BallMover;

  constructor(
    private readonly court: Court,
    server: ArcadePaddle,
  ) {
    this.level = court.level;
    this.paddles = court.paddles;
    this.mover = new BallMover(this, court, this.demolition);
    const ball = new ArcadeBall();
    ball.hold = { offset: 0, stepsLeft: null };
    this.balls.push(ball);
    this.applyEffects();
    server.carry(ball, 0);
  }

  get awaitsServe(): boolean {
    return this.balls[0]?.hold?.stepsLeft === null;
  }

  /** For the traits of the balls and the field, which are the same for every player. */
  get traits(): Traits {
    return this.traitsOf(0);
  }

  get pace(): number {
    return this.traits.pace;
  }

  get fiery(): boolean {
    return this.traits.fiery;
  }

  get lives(): number {
    return this.court.lives;
  }

  get random(): Random {
    return this.court.random;
  }

  traitsOf(player: number): Traits {
    return this.playerTraits[player]!;
  }

  step(inputs: readonly Input[]): void {
    for (const paddle of this.paddles) this.steer(paddle, inputs[paddle.player]);
    if (this.effects.active.length > 0) this.runEffects();
    if (this.level.timers.size > 0) this.demolition.tick();
    this.mover.step(inputs);
    if (this.bolts.length > 0) this.moveBolts();
    if (this.pickups.length > 0) this.movePickups();
    if (this.awaitsServe) return;
    this.age++;
    this.combo.tick();
    if (this.court.help && this.magnet.tick(this.level)) this.report({ type: 'help' });
    if (this.court.modifiers.length > 0) this.runModifiers();
  }

  /** Brings the paddles and balls into line with the modifiers and the timed power-ups. */
  applyEffects(): void {
    this.playerTraits = this.paddles.map((paddle) => {
      const traits = plainTraits();
      for (const modifier of this.court.modifiers) modifier.alter?.(traits, this);
      this.effects.alter(traits, paddle.player);
      keepPlayable(traits);
      paddle.resize(traits.paddleWidth);
      return traits;
    });
  }

  /** For the end of a game, where no new rally follows. */
  clearExtras(): void {
    this.pickups = [];
    this.bolts = [];
    this.effects.active = [];
    this.magnet.state.stepsLeft = 0;
    this.applyEffects();
  }

  onDamage(brick: ArcadeBrick, { by, player }: Blow): void {
    this.magnet.noteBrickHit();
    if (this.court.options.combos) this.combo.noteHit(!brick.isStanding);
    if (brick.isStanding) return;
    this.court.scoreBrick(brick, player);
    const drops = by !== 'explosion' || this.traits.blastsDrop;
    if (brick.powerup && drops) this.pickups.push(Pickup.from(brick, brick.powerup));
    for (const modifier of this.court.modifiers) modifier.onBreak?.(this, this.paddles[player]!);
  }

  addBall(paddle: ArcadePaddle, offset: number): void {
    if (this.balls.length >= MOST_BALLS) return;
    const ball = new ArcadeBall();
    paddle.carry(ball, offset);
    paddle.returnBall(ball);
    this.balls.push(ball);
  }

  addLife(): void {
    this.court.addLife();
  }

  award(player: number, points: number): void {
    this.court.award(player, points);
  }

  fire({ x, y, width, player }: ArcadePaddle): void {
    for (const gunX of [x + 2, x + width - 2 - Bolt.WIDTH]) {
      this.bolts.push(new Bolt(gunX, y - Bolt.LENGTH, player));
    }
    this.report({ type: 'laser', player });
  }

  grant(kind: PowerUpKind, paddle: ArcadePaddle, duration = POWER_UPS[kind].duration): void {
    POWER_UPS[kind].onCatch?.(this, paddle);
    if (duration)
      this.effects.start(kind, paddle.player, Math.ceil(duration * this.traits.powerUpTime));
    this.applyEffects();
    this.report({ type: 'powerUp', kind, player: paddle.player });
  }

  report(event: GameEvent): void {
    this.court.report(event);
  }

  private steer(paddle: ArcadePaddle, input: Input | undefined): void {
    if (this.traitsOf(paddle.player).isFrozen) return;
    if (input?.to !== undefined) paddle.centreOn(input.to);
    else paddle.move(input?.move || 0);
  }

  private runEffects(): void {
    for (const { kind, player, stepsLeft } of this.effects.active) {
      POWER_UPS[kind].onStep?.(this, this.paddles[player]!, stepsLeft);
    }
    for (const { kind, player } of this.effects.tick()) {
      this.applyEffects();
      this.report({ type: 'powerUpEnded', kind, player });
    }
  }

  /** A modifier's traits may depend on anything in the rally, so each step works them out again. */
  private runModifiers(): void {
    for (const modifier of this.court.modifiers) modifier.onStep?.(this, this.paddles[0]!);
    this.applyEffects();
  }

  private moveBolts(): void {
    this.bolts = this.bolts.filter((bolt) => {
      const brick = bolt.rise(this.level);
      if (!brick) return !bolt.isLost;
      const { x, y, player } = bolt;
      this.demolition.strike(brick, {
        by: 'bolt',
        force: 'plain',
        damage: 1,
        x,
        y,
        player,
        turn: NO_TURN,
      });
      return false;
    });
  }

  private movePickups(): void {
    this.pickups = this.pickups.filter((pickup) => {
      pickup.fall(this.traits, this.paddles[0]!.centreX);
      const isHarmless = this.traits.isWarded && POWER_UPS[pickup.kind].isBad;
      const catchers = isHarmless ? [] : this.paddles.filter((paddle) => overlaps(paddle, pickup));
      const catcher = leastBy(catchers, (paddle) => Math.abs(paddle.centreX - pickup.centreX));
      if (catcher) this.grant(pickup.kind, catcher);
      return !catcher && !pickup.isLost;
    });
  }
}
