import { clamp, type MovingBox } from './algorithms';
import { Body, FIELD } from './Body';

export class Ball extends Body implements MovingBox {
  static readonly SIZE = 5;

  constructor(
    x = 0,
    y = 0,
    public vx = 0,
    public vy = 0,
  ) {
    super(x, y, Ball.SIZE, Ball.SIZE);
  }

  get sprite(): string {
    return 'ball';
  }

  get isFalling(): boolean {
    return this.vy > 0;
  }

  get isLost(): boolean {
    return this.y > FIELD.height;
  }

  /** Moves one step, and rebounds from the two sides and the top. The bottom is open. */
  move(): void {
    this.x += this.vx;
    this.y += this.vy;
    this.turn(this.x < 0 || this.x + this.width > FIELD.width, this.y < 0);
    // A ball that was left in a wall would be turned again on the next step.
    this.keepWithinWalls();
  }

  turn(turnX: boolean, turnY: boolean): void {
    // `0 - v`, because `-v` turns 0 into -0, which tests and JSON tell apart from 0.
    if (turnX) this.vx = 0 - this.vx;
    if (turnY) this.vy = 0 - this.vy;
  }

  keepWithinWalls(): void {
    this.x = clamp(this.x, 0, FIELD.width - this.width);
    this.y = Math.max(this.y, 0);
  }
}
