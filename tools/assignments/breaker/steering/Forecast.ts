import { clamp, type Point } from '../../../marker/driver/geometry';
import type { TrackedBrick } from '../bricks/TrackedBrick';
import type { Contact } from '../sightings';
import type { Walls } from '../tracking/Walls';

/** Bricks are filed in bands this high, about a brick's height, so that a step looks at few. */
const BAND = 16;
/** A ball that is not down after this many steps is caught among bricks. */
const MOST_STEPS = 1200;

/** The depth of a return is foreseen from this many, and most from those within this many units of its fall. */
const RECENT_CONTACTS = 12;
const SAME_FALL = 0.3;
/** Beyond this offset a ball may have come in by the paddle's side, at any depth. */
const TOP_FACE = 0.9;

/**
 * How far below `top` a ball with this `fall` will turn. Games differ in how far they let it sink
 * into the paddle, and a ball that falls slowly overshoots less.
 */
export function expectedDepth(contacts: Contact[], top: number, fall: number): number {
  let [total, weights] = [0, 0];
  for (const contact of contacts.slice(-RECENT_CONTACTS)) {
    if (contact.outcome !== 'returned' || Math.abs(contact.offset) > TOP_FACE) continue;
    const { lowest, fall: then = fall } = contact;
    const weight = 1 / (SAME_FALL + Math.abs(then - fall)) ** 2;
    total += weight * (lowest - top) * Math.min(1, fall / then || 1);
    weights += weight;
  }
  return weights > 0 ? total / weights : 0;
}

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
    // This runs for every step of every shot that is weighed, so it makes no function or list.
    const band = this.bands[Math.floor(y / BAND)];
    if (!band) return undefined;
    for (const brick of band) {
      const { shape } = brick;
      const meets =
        Math.abs(shape.x - x) < shape.w / 2 + this.radius &&
        Math.abs(shape.y - y) < shape.h / 2 + this.radius;
      if (meets && (brick.stubborn || !hits.includes(brick))) return brick;
    }
    return undefined;
  }
}
