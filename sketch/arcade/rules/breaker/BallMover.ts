import { seconds } from '../time';
import type { ArcadeBall } from './ArcadeBall';
import type { ArcadeBrick } from './ArcadeBrick';
import type { ArcadeLevel } from './ArcadeLevel';
import type { ArcadePaddle } from './ArcadePaddle';
import type { Arena } from './collisions/Collisions';
import type { Court } from './Court';
import type { Demolition } from './Demolition';
import type { Turn } from './events';
import { FLOOR_Y } from './field';
import type { Input } from './input';
import type { Magnet } from './Magnet';
import type { Play } from './Modifier';
import { isAstray, isTrapped, nudge } from './rescue';
import type { Traits } from './traits';

/** A caught ball leaves by itself after this, so that a game cannot stall. */
const LONGEST_CATCH = seconds(2);

/** The rally whose balls are moved. */
export interface BallPlay extends Play {
  balls: ArcadeBall[];
  returns: number;
  readonly magnet: Magnet;
  readonly traits: Traits;
  traitsOf(player: number): Traits;
}

/** Moves the balls of a rally, and settles what happens when they meet something. */
export class BallMover implements Arena {
  readonly level: ArcadeLevel;
  readonly paddles: readonly ArcadePaddle[];

  constructor(
    private readonly rally: BallPlay,
    private readonly court: Court,
    private readonly demolition: Demolition,
  ) {
    this.level = court.level;
    this.paddles = court.paddles;
  }

  get pace(): number {
    return this.rally.traits.pace;
  }

  step(inputs: readonly Input[]): void {
    const { rally } = this;
    let anyLost = false;
    for (const ball of rally.balls) {
      if (ball.hold) {
        const paddle = this.paddles[ball.player]!;
        paddle.carry(ball, ball.hold.offset);
        const timeIsUp = ball.hold.stepsLeft !== null && --ball.hold.stepsLeft === 0;
        if (timeIsUp || inputs[ball.player]?.launch) this.sendUp(ball, paddle, 'launch');
        continue;
      }
      this.fly(ball);
      if (ball.isLost) {
        anyLost = true;
        this.court.report({ type: 'ballLost', x: ball.x });
      }
    }
    if (anyLost) rally.balls = rally.balls.filter((ball) => !ball.isLost);
  }

  burnsThrough(brick: ArcadeBrick): boolean {
    return this.rally.traits.fiery && !brick.resists('mighty');
  }

  onWall({ x, y }: ArcadeBall, turn: Turn): void {
    this.court.report({ type: 'wall', x, y, ...turn });
  }

  onBrick(ball: ArcadeBall, brick: ArcadeBrick, turn: Turn): void {
    // An explosion in the same instant may have broken it already.
    if (!brick.isStanding) return;
    const { x, y, player } = ball;
    const { fiery, damage, blasts } = this.rally.traits;
    const force = fiery ? 'mighty' : 'plain';
    this.demolition.strike(brick, { by: 'ball', force, damage, x, y, player, turn });
    if (blasts && !brick.resists('mighty')) this.demolition.explode(brick, player);
    // A loop between the paddle and an obstacle leads no ball astray, but it brings on the magnet.
    const mayLoop = isAstray(ball) || (!brick.isNeeded && this.rally.magnet.isOn);
    if (!brick.isStanding) ball.idleSteps = 0;
    else if (mayLoop) nudge(ball, this.court.random);
  }

  onPaddle(ball: ArcadeBall, paddle: ArcadePaddle): void {
    this.rally.returns++;
    if (!this.rally.traitsOf(paddle.player).catches) return this.sendUp(ball, paddle, 'paddle');
    this.hold(ball, ball.centreX - paddle.centreX, paddle);
    this.court.report({ type: 'catch', player: paddle.player });
  }

  private fly(ball: ArcadeBall): void {
    const { magnet, traits } = this.rally;
    if (magnet.isOn) magnet.pull(ball, this.level);
    this.court.collisions.move(ball, this);
    if (traits.hasFloor) this.meetFloor(ball);
    if (this.court.freesBalls && !ball.hold) this.watch(ball);
  }

  private meetFloor(ball: ArcadeBall): void {
    if (!ball.isFalling || ball.y + ball.height <= FLOOR_Y) return;
    ball.y = FLOOR_Y - ball.height;
    ball.turn(false, true);
    ball.idleSteps = 0;
    this.court.report({ type: 'floor', x: ball.x });
  }

  private watch(ball: ArcadeBall): void {
    ball.idleSteps++;
    if (!isTrapped(ball)) return;
    this.hold(ball, 0, this.paddles[ball.player]!);
    this.court.report({ type: 'recall', player: ball.player });
  }

  private hold(ball: ArcadeBall, offset: number, paddle: ArcadePaddle): void {
    ball.hold = { offset, stepsLeft: LONGEST_CATCH };
    ball.vx = ball.vy = 0;
    paddle.carry(ball, offset);
  }

  private sendUp(ball: ArcadeBall, paddle: ArcadePaddle, type: 'paddle' | 'launch'): void {
    const isServe = ball.hold?.stepsLeft === null;
    ball.hold = null;
    ball.idleSteps = 0;
    paddle.returnBall(ball);
    this.rally.magnet.noteReturn();
    const { x, y, vx, vy, player } = ball;
    const offset = paddle.offsetOf(ball);
    this.court.report({ type, player, x, y, offset, vx, vy });
    for (const modifier of this.court.modifiers) {
      if (isServe) modifier.onServe?.(this.rally, paddle);
      else modifier.onReturn?.(this.rally, paddle, offset);
    }
  }
}
