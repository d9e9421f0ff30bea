import { clamp, lerp, overlaps } from './algorithms';
import type { Ball } from './Ball';
import { Body, FIELD } from './Body';

export class Paddle extends Body {
  static readonly WIDTH = 40;
  static readonly HEIGHT = 10;
  static readonly TOP = 370;
  static readonly SPEED = 5;
  /** The ball's speed: straight up from the centre, and sideways from the edge. */
  static readonly RETURN_SPEED = 5;
  /** The brief's "cannot result in 0": a flat ball would cross the field for ever. */
  static readonly LEAST_RISE = 1;

  constructor(centreX = FIELD.width / 2) {
    super(centreX - Paddle.WIDTH / 2, Paddle.TOP, Paddle.WIDTH, Paddle.HEIGHT);
  }

  get sprite(): string {
    return 'paddle';
  }

  /** `direction` runs from -1 (left at full speed) to 1 (right at full speed). */
  move(direction: number): void {
    this.placeAt(this.x + clamp(direction, -1, 1) * Paddle.SPEED);
  }

  /** Rests the ball on top, with its centre `offset` pixels right of the paddle's. */
  carry(ball: Ball, offset = 0): void {
    ball.x = this.centreX + offset - ball.width / 2;
    ball.y = this.y - ball.height;
  }

  /** Returns a ball that has come down on the paddle. */
  meet(ball: Ball): void {
    if (ball.isFalling && overlaps(ball, this)) this.returnBall(ball);
  }

  /** Sends the ball up: straight from the centre, and flatter the nearer it is to an edge. */
  returnBall(ball: Ball): void {
    const offset = this.offsetOf(ball);
    ball.vx = lerp(0, Paddle.RETURN_SPEED, offset);
    ball.vy = -Math.max(Paddle.LEAST_RISE, lerp(Paddle.RETURN_SPEED, 0, Math.abs(offset)));
    // On top and rising, the ball cannot touch the paddle again and get glued to it.
    ball.y = this.y - ball.height;
  }

  /** Where the ball is along the paddle: -1 at the left edge, 0 at the centre, 1 at the right. */
  offsetOf(ball: Ball): number {
    return clamp((ball.centreX - this.centreX) / (this.width / 2), -1, 1);
  }

  protected placeAt(x: number): void {
    this.x = clamp(x, 0, FIELD.width - this.width);
  }
}
