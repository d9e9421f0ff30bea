import { clamp } from '../../../marker/driver/geometry';
import type { Bounds } from '../../../marker/observations';
import type { Point } from '../../../marker/driver/geometry';
import type { TrackedBrick } from '../bricks/TrackedBrick';
import type { Walls } from '../tracking/Walls';

/** Bricks are filed in bands this high, about a brick's height, so that a step looks at few. */
const BAND = 16;
/** A ball that is not down after this many steps is caught among bricks. */
const MOST_STEPS = 1200;

export interface Trajectory {
  /** Where the ball comes down to the paddle's line, and after how many steps. */
  x: number;
  steps: number;
  hits: TrackedBrick[];
}

/** A plain model of any Breakout, good enough to stand in the right place and to aim. */
export class Forecast {
  /** The bricks within reach of a ball at each height. */
  private readonly bands: TrackedBrick[][] = [];

  constructor(
    bricks: TrackedBrick[],
    private readonly walls: Walls,
    private readonly radius: number,
    /** The height of the ball's centre as it meets the paddle. */
    readonly line: number,
  ) {
    for (const brick of bricks) {
      const { y, h } = brick.shape;
      const [top, bottom] = [y - h / 2 - radius, y + h / 2 + radius];
      for (let band = Math.max(0, Math.floor(top / BAND)); band * BAND <= bottom; band++) {
        (this.bands[band] ??= []).push(brick);
      }
    }
  }

  fly({ x, y }: Point, vx: number, vy: number): Trajectory {
    const { left, right, top } = this.walls;
    const hits: TrackedBrick[] = [];
    for (let steps = 0; steps < MOST_STEPS; steps++) {
      if (vy > 0 && y + vy >= this.line) {
        const rest = Math.max(0, (this.line - y) / vy);
        return { x: clamp(x + vx * rest, left, right), steps: steps + rest, hits };
      }
      const beside = this.brickAt(x + vx, y, hits);
      const ahead = beside ? undefined : this.brickAt(x + vx, y + vy, hits);
      if (beside) vx = -vx;
      if (ahead) vy = -vy;
      if (beside ?? ahead) hits.push((beside ?? ahead)!);
      x += vx;
      y += vy;
      if (x < left) vx = Math.abs(vx);
      if (x > right) vx = -Math.abs(vx);
      if (y < top) vy = Math.abs(vy);
    }
    return { x, steps: MOST_STEPS, hits };
  }

  private brickAt(x: number, y: number, hits: TrackedBrick[]): TrackedBrick | undefined {
    const meets = (box: Bounds): boolean =>
      Math.abs(box.x - x) < box.w / 2 + this.radius &&
      Math.abs(box.y - y) < box.h / 2 + this.radius;
    return this.bands[Math.floor(y / BAND)]?.find(
      (brick) => meets(brick.shape) && (brick.stubborn || !hits.includes(brick)),
    );
  }
}
