import { clamp } from '../geometry';
import { lerp } from '../interpolation';
import type { Ball } from './Ball';
import { Body } from './Body';
import { FIELD } from './field';

export class Paddle extends Body {
  static readonly WIDTH = 40;
  static readonly HEIGHT = 10;
  static readonly TOP = 370;
  static readonly SPEED = 5;
  /** The 5 of the brief: straight up from the centre, and sideways from the edge. */
  static readonly RETURN_SPEED = 5;
  /** The brief's "cannot result in 0": a flat ball would cross the field for ever. */
  static readonly LEAST_RISE = 1;

  constructor(
    centreX = FIELD.width / 2,
    readonly player = 0,
  ) {
    super(centreX - Paddle.WIDTH / 2, Paddle.TOP, Paddle.WIDTH, Paddle.HEIGHT);
  }

  /** `direction` runs from -1 (left at full speed) to 1 (right at full speed). */
  move(direction: number): void {
    this.placeAt(this.x + clamp(direction, -1, 1) * Paddle.SPEED);
  }

  /** The `move` that brings the centre as near to `x` as one step can. */
  directionTo(x: number): number {
    return clamp((x - this.centreX) / Paddle.SPEED, -1, 1);
  }

  /** Grows or shrinks about the centre. */
  resize(width: number): void {
    const x = this.x + (this.width - width) / 2;
    this.width = width;
    this.placeAt(x);
  }

  /** Where the ball is along the paddle: -1 at the left edge, 0 at the centre, 1 at the right. */
  offsetOf(ball: Ball): number {
    return clamp((ball.centreX - this.centreX) / (this.width / 2), -1, 1);
  }

  /** Sends the ball up: straight from the centre, and flatter the nearer it is to an edge. */
  returnBall(ball: Ball): void {
    const t = this.offsetOf(ball);
    ball.vx = lerp(0, Paddle.RETURN_SPEED, t);
    ball.vy = -Math.max(Paddle.LEAST_RISE, lerp(Paddle.RETURN_SPEED, 0, Math.abs(t)));
    // On top and rising, the ball cannot touch the paddle again and get glued to it.
    ball.y = this.y - ball.height;
    ball.player = this.player;
  }

  /** Rests the ball on top, with its centre `offset` pixels right of the paddle's. */
  carry(ball: Ball, offset: number): void {
    ball.x = this.centreX + clamp(offset, -this.width / 2, this.width / 2) - ball.width / 2;
    ball.y = this.y - ball.height;
    ball.player = this.player;
    ball.keepWithinWalls();
  }

  private placeAt(x: number): void {
    this.x = clamp(x, 0, FIELD.width - this.width);
  }
}
