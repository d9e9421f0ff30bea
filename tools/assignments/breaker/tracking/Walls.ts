import type { Point } from '../../../marker/driver/geometry';
import type { Track } from './Track';

/** A rebound this near the canvas's edge is from the edge itself. */
const NEAR = 8;

/** The bounds of the ball's centre: the canvas's, until the ball shows that they lie further in. */
export class Walls {
  private readonly reached = { left: Infinity, right: -Infinity, top: Infinity };
  private readonly proven = { left: false, right: false, top: false };

  constructor(
    private readonly fieldWidth: () => number,
    private readonly radius: number,
  ) {}

  get left(): number {
    return this.inset(this.proven.left, this.reached.left);
  }

  get right(): number {
    const width = this.fieldWidth();
    return width - this.inset(this.proven.right, width - this.reached.right);
  }

  get top(): number {
    return this.inset(this.proven.top, this.reached.top);
  }

  sideDistance(x: number): number {
    return Math.min(x - this.left, this.right - x);
  }

  saw({ x, y }: Point): void {
    const { reached } = this;
    reached.left = Math.min(reached.left, x);
    reached.right = Math.max(reached.right, x);
    reached.top = Math.min(reached.top, y);
  }

  /** The ball has turned with no brick or paddle near. */
  turned({ previous, turnedX, turnedY, dx, dy }: Track): void {
    const { reached, proven } = this;
    if (turnedX && dx > 0 && previous.x < reached.left + NEAR) proven.left = true;
    if (turnedX && dx < 0 && previous.x > reached.right - NEAR) proven.right = true;
    if (turnedY && dy > 0 && previous.y < reached.top + NEAR) proven.top = true;
  }

  private inset(proven: boolean, reached: number): number {
    return proven && reached > this.radius + NEAR ? reached : this.radius;
  }
}
