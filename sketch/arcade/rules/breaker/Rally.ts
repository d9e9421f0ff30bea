import { overlaps } from '../../../algorithms';
import { leastBy } from '../lists';
import { seconds } from '../time';
import { ArcadeBall } from './ArcadeBall';
import type { Body } from '../../../Body';
import { Bolt } from './Bolt';
import type { ArcadeBrick } from './ArcadeBrick';
import type { Arena, Collisions } from './collisions/Collisions';
import { Effects } from './Effects';
import type { GameEvent, Turn } from './events';
import type { Input } from './input';
import type { ArcadeLevel } from './ArcadeLevel';
import { Magnet } from './Magnet';
import type { ArcadePaddle } from './ArcadePaddle';
import { Pickup } from './Pickup';
import { POWER_UPS, type Powers, type PowerUpKind } from './power-ups';

export const MOST_BALLS = 12;
/** A caught ball leaves by itself after this, so that a game cannot stall. */
const LONGEST_CATCH = seconds(2);
const NO_TURN: Turn = { turnX: false, turnY: false };

/** The things that outlast a rally. */
export interface Court {
  readonly level: ArcadeLevel;
  readonly paddles: readonly ArcadePaddle[];
  readonly collisions: Collisions;
  readonly help: boolean;
  scoreBrick(brick: ArcadeBrick, player: number): void;
  addLife(): void;
  report(event: GameEvent): void;
}

/**
 * Play from one serve until the last ball or the last brick is gone. Each serve makes a new one,
 * which is how balls, pickups and timed power-ups all end with the life or the level.
 */
export class Rally implements Arena, Powers {
  readonly level: ArcadeLevel;
  readonly paddles: readonly ArcadePaddle[];
  readonly effects = new Effects();
  readonly magnet = new Magnet();
  balls: ArcadeBall[] = [];
  pickups: Pickup[] = [];
  bolts: Bolt[] = [];
  pace = 1;
  fiery = false;

  constructor(
    private readonly court: Court,
    server: ArcadePaddle,
  ) {
    this.level = court.level;
    this.paddles = court.paddles;
    this.applyEffects();
    const ball = new ArcadeBall();
    ball.hold = { offset: 0, stepsLeft: null };
    server.carry(ball, 0);
    this.balls.push(ball);
  }

  get awaitsServe(): boolean {
    return this.balls[0]?.hold?.stepsLeft === null;
  }

  step(inputs: readonly Input[]): void {
    if (this.effects.active.length > 0) this.runEffects();
    this.moveBalls(inputs);
    if (this.bolts.length > 0) this.moveBolts();
    if (this.pickups.length > 0) this.movePickups();
    if (this.court.help && !this.awaitsServe && this.magnet.tick(this.level)) {
      this.court.report({ type: 'help' });
    }
  }

  /** Brings the paddles and balls into line with the timed power-ups. */
  applyEffects(): void {
    for (const paddle of this.paddles) {
      const traits = this.effects.traitsOf(paddle.player);
      paddle.resize(traits.paddleWidth);
      this.pace = traits.pace;
      this.fiery = traits.fiery;
    }
  }

  /** For the end of a game, where no new rally follows. */
  clearExtras(): void {
    this.pickups = [];
    this.bolts = [];
    this.effects.active = [];
    this.magnet.state.stepsLeft = 0;
    this.applyEffects();
  }

  onWall({ x, y }: ArcadeBall, turn: Turn): void {
    this.court.report({ type: 'wall', x, y, ...turn });
  }

  onBrick(ball: ArcadeBall, brick: ArcadeBrick, turn: Turn): void {
    this.damage(brick, this.fiery ? brick.hp : 1, ball, turn);
  }

  onPaddle(ball: ArcadeBall, paddle: ArcadePaddle): void {
    if (!this.effects.traitsOf(paddle.player).catches) return this.sendUp(ball, paddle, 'paddle');
    ball.hold = { offset: ball.centreX - paddle.centreX, stepsLeft: LONGEST_CATCH };
    ball.vx = ball.vy = 0;
    paddle.carry(ball, ball.hold.offset);
    this.court.report({ type: 'catch', player: paddle.player });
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

  fire({ x, y, width, player }: ArcadePaddle): void {
    for (const gunX of [x + 2, x + width - 2 - Bolt.WIDTH]) {
      this.bolts.push(new Bolt(gunX, y - Bolt.LENGTH, player));
    }
    this.court.report({ type: 'laser', player });
  }

  private runEffects(): void {
    for (const { kind, player, stepsLeft } of this.effects.active) {
      POWER_UPS[kind].onStep?.(this, this.paddles[player]!, stepsLeft);
    }
    for (const { kind, player } of this.effects.tick()) {
      this.applyEffects();
      this.court.report({ type: 'powerUpEnded', kind, player });
    }
  }

  private moveBalls(inputs: readonly Input[]): void {
    let anyLost = false;
    for (const ball of this.balls) {
      if (ball.hold) {
        const paddle = this.paddles[ball.player]!;
        paddle.carry(ball, ball.hold.offset);
        const timeIsUp = ball.hold.stepsLeft !== null && --ball.hold.stepsLeft === 0;
        if (timeIsUp || inputs[ball.player]?.launch) this.sendUp(ball, paddle, 'launch');
        continue;
      }
      if (this.magnet.isOn) this.magnet.pull(ball, this.level);
      this.court.collisions.move(ball, this);
      if (ball.isLost) {
        anyLost = true;
        this.court.report({ type: 'ballLost', x: ball.x });
      }
    }
    if (anyLost) this.balls = this.balls.filter((ball) => !ball.isLost);
  }

  private sendUp(ball: ArcadeBall, paddle: ArcadePaddle, type: 'paddle' | 'launch'): void {
    ball.hold = null;
    paddle.returnBall(ball);
    this.magnet.noteReturn();
    const { x, y, vx, vy, player } = ball;
    this.court.report({ type, player, x, y, offset: paddle.offsetOf(ball), vx, vy });
  }

  private moveBolts(): void {
    this.bolts = this.bolts.filter((bolt) => {
      const brick = bolt.rise(this.level);
      if (brick) this.damage(brick, 1, bolt, NO_TURN);
      return !brick && !bolt.isLost;
    });
  }

  private movePickups(): void {
    this.pickups = this.pickups.filter((pickup) => {
      pickup.fall();
      const catchers = this.paddles.filter((paddle) => overlaps(paddle, pickup));
      const catcher = leastBy(catchers, (paddle) => Math.abs(paddle.centreX - pickup.centreX));
      if (catcher) this.collect(pickup.kind, catcher);
      return !catcher && !pickup.isLost;
    });
  }

  private collect(kind: PowerUpKind, paddle: ArcadePaddle): void {
    const powerUp = POWER_UPS[kind];
    powerUp.onCatch?.(this, paddle);
    if (powerUp.duration) this.effects.start(kind, paddle.player, powerUp.duration);
    this.applyEffects();
    this.court.report({ type: 'powerUp', kind, player: paddle.player });
  }

  private damage(
    brick: ArcadeBrick,
    amount: number,
    by: Body & { player: number },
    turn: Turn,
  ): void {
    this.level.hit(brick, amount);
    this.magnet.noteBrickHit();
    if (!brick.isStanding) {
      this.court.scoreBrick(brick, by.player);
      if (brick.powerup) this.pickups.push(Pickup.from(brick, brick.powerup));
    }
    const { index, x, y, id, hp } = brick;
    const struck = { index, x, y, id, hp };
    this.court.report({
      type: 'brick',
      x: by.x,
      y: by.y,
      ...turn,
      brick: struck,
      player: by.player,
    });
  }
}
