import { clamp, type MovingBox } from '../geometry';
import { Body } from './Body';
import { FIELD } from './field';

/** How a ball rides on a paddle: before the serve, or after a catch. */
export interface Hold {
  /** The ball's centre less the paddle's centre. */
  offset: number;
  /** Steps until the paddle lets go by itself. A serve waits for ever, and has null. */
  stepsLeft: number | null;
}

export class Ball extends Body implements MovingBox {
  static readonly SIZE = 5;

  /** The player who holds this ball, or last returned it. Its bricks score for them. */
  player = 0;
  hold: Hold | null = null;
  /** Under the brief's rebound only: the indexes of the bricks that the ball has sunk into. */
  inside: number[] = [];

  constructor(
    x = 0,
    y = 0,
    public vx = 0,
    public vy = 0,
  ) {
    super(x, y, Ball.SIZE, Ball.SIZE);
  }

  get isFalling(): boolean {
    return this.vy > 0;
  }

  get isLost(): boolean {
    return this.y > FIELD.height;
  }

  turn(turnX: boolean, turnY: boolean): void {
    // `0 - v` because `-v` can give -0, which JSON cannot hold.
    if (turnX) this.vx = 0 - this.vx;
    if (turnY) this.vy = 0 - this.vy;
  }

  keepWithinWalls(): void {
    this.x = clamp(this.x, 0, FIELD.width - this.width);
    this.y = Math.max(this.y, 0);
  }
}
