import type { Point } from '../../../marker/driver/geometry';
import type { Bounds } from '../../../marker/observations';
import { SIDES, type Side } from '../sightings';
import type { Track } from './Track';

/** A rebound this near the canvas's edge is from the edge itself. */
const NEAR = 8;
/** A ball that keeps to one line for this many steps slides along it. */
const SLIDE_STEPS = 12;
/** A ball that turns round in this many steps running is caught. */
const TREMBLE_STEPS = 10;
/** A ball that is held at a side may waver by this much, and by more in its last steps there. */
const WAVER = { units: 1.5, steps: 3 };

/** Where a ball was in its last steps, along the line toward a side. */
function placesOf({ path }: Track, side: Side, stepsAgo: number): number[] {
  const steps = path.slice(-1 - SLIDE_STEPS - stepsAgo, path.length - stepsAgo);
  return steps.map(({ x, y }) => (side === 'top' ? y : x));
}

/** How far a ball has gone toward or from a side in its last steps. */
function rangeOf(ball: Track, side: Side, stepsAgo = 0): number {
  const places = placesOf(ball, side, stepsAgo);
  return places.length > SLIDE_STEPS ? Math.max(...places) - Math.min(...places) : Infinity;
}

/** For how many steps running a ball has turned round. One that is caught in a wall does so at each. */
function turnsRunning(ball: Track, side: Side): number {
  const places = placesOf(ball, side, 0).reverse();
  const turnsAt = (at: number): boolean =>
    (places[at]! - places[at + 1]!) * (places[at + 1]! - places[at + 2]!) < 0;
  let count = 0;
  while (turnsAt(count)) count++;
  return count;
}

/** The bounds of the ball's centre: the canvas's, until the ball shows that they lie further in. */
export class Walls {
  /** How often the ball has rebounded from each. */
  readonly turns: Record<Side, number> = { left: 0, right: 0, top: 0 };
  /** How many of those times it went back the way that it came. */
  readonly retraced: Record<Side, number> = { left: 0, right: 0, top: 0 };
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
  turned(ball: Track): void {
    const { previous, turnedX, turnedY, dx, dy } = ball;
    const { reached } = this;
    const isAt: Record<Side, boolean> = {
      left: turnedX && dx > 0 && previous.x < reached.left + NEAR,
      right: turnedX && dx < 0 && previous.x > reached.right - NEAR,
      top: turnedY && dy > 0 && previous.y < reached.top + NEAR,
    };
    // Whatever ends a slide along a side is no rebound from it.
    const sides = SIDES.filter(
      (side) =>
        isAt[side] &&
        rangeOf(ball, side, WAVER.steps) > WAVER.units &&
        turnsRunning(ball, side) < 2,
    );
    for (const side of sides) this.turns[side]++;
    // A corner turns the ball both ways too.
    const edge = this.metBy(ball, 1);
    if (turnedX && turnedY && sides.length === 1 && edge === sides[0]) this.retraced[edge!]++;
  }

  /** The walls from which the ball has rebounded, less any that has some of `bricks` behind it. */
  metAround(bricks: Bounds[]): Side[] {
    const { left, right, top, radius, turns } = this;
    const isBehind: Record<Side, (brick: Bounds) => boolean> = {
      left: ({ x, w }) => x + w / 2 < left - radius,
      right: ({ x, w }) => x - w / 2 > right + radius,
      top: ({ y, h }) => y + h / 2 < top - radius,
    };
    return SIDES.filter((side) => turns[side] > 0 && !bricks.some(isBehind[side]));
  }

  /** The edge of the canvas that a ball's last step has brought it to. */
  metBy({ path }: Track, stepsAgo = 0): Side | undefined {
    const [from, to] = path.slice(-2 - stepsAgo);
    if (!from || !to) return undefined;
    const isAt = (room: number, step: number): boolean => step > 0 && room < this.radius + step;
    if (isAt(to.y, from.y - to.y)) return 'top';
    if (isAt(to.x, from.x - to.x)) return 'left';
    return isAt(this.fieldWidth() - to.x, to.x - from.x) ? 'right' : undefined;
  }

  /** The edge that a ball has just been seen to slide or to tremble along, and not to rebound from. */
  heldBy(ball: Track): Side | undefined {
    if (!ball.stepped || ball.path.length <= SLIDE_STEPS + 1) return undefined;
    const slides = this.metBy(ball, SLIDE_STEPS);
    if (slides && rangeOf(ball, slides) === 0) return slides;
    const trembles = this.metBy(ball, TREMBLE_STEPS);
    return trembles && turnsRunning(ball, trembles) === TREMBLE_STEPS ? trembles : undefined;
  }

  private inset(turns: number, reached: number): number {
    return turns > 0 && reached > this.radius + NEAR ? reached : this.radius;
  }
}
