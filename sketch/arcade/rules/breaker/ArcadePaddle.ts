import { clamp } from '../../../algorithms';
import { Paddle } from '../../../Paddle';
import type { ArcadeBall } from './ArcadeBall';

/** The assignment's paddle, which here also belongs to a player and can change its width. */
export class ArcadePaddle extends Paddle {
  constructor(
    centreX?: number,
    readonly player = 0,
  ) {
    super(centreX);
  }

  override get sprite(): string {
    return this.player === 0 ? 'paddle' : 'paddle_2';
  }

  /** The `move` that brings the centre as near to `x` as one step can. */
  directionTo(x: number): number {
    return clamp((x - this.centreX) / Paddle.SPEED, -1, 1);
  }

  /** Goes to `x` at once, however far that is. */
  centreOn(x: number): void {
    this.placeAt(x - this.width / 2);
  }

  /** Grows or shrinks about the centre. */
  resize(width: number): void {
    const x = this.x + (this.width - width) / 2;
    this.width = width;
    this.placeAt(x);
  }

  override returnBall(ball: ArcadeBall): void {
    super.returnBall(ball);
    ball.player = this.player;
  }

  /** A caught ball may be at the very edge, of a paddle that shrinks or stands against a wall. */
  override carry(ball: ArcadeBall, offset = 0): void {
    super.carry(ball, clamp(offset, -this.width / 2, this.width / 2));
    ball.player = this.player;
    ball.keepWithinWalls();
  }
}
