import type { Point } from '../../../marker/driver/geometry';
import type { Side } from '../sightings';
import type { Track } from './Track';

/** A rebound this near the canvas's edge is from the edge itself. */
const NEAR = 8;

/** The bounds of the ball's centre: the canvas's, until the ball shows that they lie further in. */
export class Walls {
  /** How often the ball has rebounded from each. */
  readonly turns: Record<Side, number> = { left: 0, right: 0, top: 0 };
  private readonly reached = { left: Infinity, right: -Infinity, top: Infinity };

  constructor(
    private readonly fieldWidth: () => number,
    private readonly radius: number,
  ) {}

  get left(): number {
    return this.inset(this.turns.left, this.reached.left);
  }

  get right(): number {
    const width = this.fieldWidth();
    return width - this.inset(this.turns.right, width - this.reached.right);
  }

  get top(): number {
    return this.inset(this.turns.top, this.reached.top);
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
    const { reached, turns } = this;
    if (turnedX && dx > 0 && previous.x < reached.left + NEAR) turns.left++;
    if (turnedX && dx < 0 && previous.x > reached.right - NEAR) turns.right++;
    if (turnedY && dy > 0 && previous.y < reached.top + NEAR) turns.top++;
  }

  private inset(turns: number, reached: number): number {
    return turns > 0 && reached > this.radius + NEAR ? reached : this.radius;
  }
}
