import { clamp, overlaps, type Box } from '../algorithms';
import type { Ball } from './Ball';
import { FIELD } from './field';

export class Paddle implements Box {
  static readonly WIDTH = 60;
  static readonly HEIGHT = 10;
  static readonly ABOVE_FLOOR = 30;
  readonly width = Paddle.WIDTH;
  readonly height = Paddle.HEIGHT;
  x = (FIELD.width - Paddle.WIDTH) / 2;
  readonly y = FIELD.height - Paddle.ABOVE_FLOOR - Paddle.HEIGHT;

  follow(mouseX: number): void {
    this.x = clamp(mouseX - this.width / 2, 0, FIELD.width - this.width);
  }

  meet(ball: Ball): void {
    // Only a falling ball is turned. A rising one would be turned back, and get glued here.
    if (ball.vy > 0 && overlaps(ball, this)) ball.vy = -ball.vy;
  }
}
