import { Ball } from './Ball';
import type { Body } from './Body';
import type { Level } from './Level';
import { Paddle } from './Paddle';

/** The whole game with no p5 in it, so that a test can play it step by step. */
export class Game {
  readonly paddle = new Paddle();
  readonly ball = new Ball();
  phase: 'ready' | 'playing' | 'won' | 'lost' = 'ready';

  constructor(public level: Level) {
    this.paddle.carry(this.ball);
  }

  get bodies(): Body[] {
    return [...this.level.bricks, this.paddle, this.ball];
  }

  launch(): void {
    if (this.phase !== 'ready') return;
    this.paddle.returnBall(this.ball);
    this.phase = 'playing';
  }

  /** A sixtieth of a second. `direction` is where the player steers: -1, 0 or 1. */
  step(direction = 0): void {
    if (this.phase === 'won' || this.phase === 'lost') return;
    this.paddle.move(direction);
    if (this.phase === 'ready') return this.paddle.carry(this.ball);

    this.level.meet(this.ball);
    this.ball.move();
    this.paddle.meet(this.ball);
    this.checkLoss();
    this.checkWin();
  }

  private checkWin(): void {
    if (this.level.isCleared) this.phase = 'won';
  }

  private checkLoss(): void {
    if (this.ball.isLost) this.phase = 'lost';
  }
}
