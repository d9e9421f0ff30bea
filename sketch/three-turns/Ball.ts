import type { MovingBox } from '../algorithms';
import { FIELD } from './field';

/** As with a GOval, x and y are the top left corner of the square around it. */
export class Ball implements MovingBox {
  static readonly RADIUS = 10;
  readonly width = 2 * Ball.RADIUS;
  readonly height = 2 * Ball.RADIUS;
  x = FIELD.width / 2 - Ball.RADIUS;
  y = FIELD.height / 2 - Ball.RADIUS;
  vx = 0;
  vy = 4;

  /** Moves one step, and rebounds from the two sides and the top. The bottom is open. */
  move(): void {
    this.x += this.vx;
    this.y += this.vy;
    // Each wall sends the ball away from itself, so it cannot be turned twice and stick there.
    if (this.x < 0) this.vx = Math.abs(this.vx);
    if (this.x + this.width > FIELD.width) this.vx = -Math.abs(this.vx);
    if (this.y < 0) this.vy = Math.abs(this.vy);
  }
}
