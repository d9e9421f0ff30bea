import { leastBy } from '../../../common/lists';
import { distance, spot, sum, type Point } from '../../../marker/driver/geometry';
import { FIELD_HEIGHT } from '../../../marker/observations';
import type { Part } from '../sightings';
import { angleOf, dot, minus, sizeOf } from '../vectors';

/** A longer move than this in one frame is a jump, such as one across the field. */
const JUMP = FIELD_HEIGHT / 4;
/**
 * By what factor a part's size may change: from one frame to the next, since a field that is not
 * square stretches a ship as it turns, and while it is out of sight.
 */
const GROWTH = { inSight: 1.9, outOfSight: 1.3 };
/** A part may change its colour or its sprite if it stays within this distance of its course. */
const REPAINT_REACH = 8;
/** A part that has had more colours than this changes them all the time. */
const FIXED_PAINTS = 3;

/** One part, followed from frame to frame and across the field's edges. */
export class TrackedPart {
  /** The part as it was last seen. */
  part: Part;
  isInSight = true;
  /** Whether it came to where it is by a jump. */
  hasJumped = false;
  /** All of its steps added up, without the jumps. */
  readonly travelled: Point = { x: 0, y: 0 };
  private step: Point = { x: 0, y: 0 };
  /** Each colour or sprite that it has had. */
  readonly paints: Set<string>;
  /** Where others of its look stood at the start, such as the icons of lives. */
  private readonly twins: Set<number>;

  constructor(
    readonly first: Part,
    parts: Part[],
  ) {
    this.part = first;
    this.paints = new Set([first.paint]);
    this.twins = new Set(parts.filter(({ form }) => form === first.form).map(spot));
    this.twins.delete(spot(first));
  }

  /** How far it has turned since it was first seen, by its own corners or with the canvas. */
  get turned(): number {
    const { first, part } = this;
    if (!first.corners || first.corners.length !== part.corners?.length) {
      return part.angle - first.angle;
    }
    const pairs = first.corners.map((corner, index): [Point, Point] => [
      minus(corner, first),
      minus(part.corners![index]!, part),
    ]);
    return angleOf({
      x: sum(pairs.map(([from, to]) => dot(from, to))),
      y: sum(pairs.map(([from, to]) => from.x * to.y - from.y * to.x)),
    });
  }

  update(parts: Part[]): void {
    const { part: last, travelled } = this;
    const expected = { x: last.x + this.step.x, y: last.y + this.step.y };
    const next = leastBy(parts, (part) => this.cost(part, distance(part, expected)));
    const wasInSight = this.isInSight;
    this.isInSight = !!next;
    if (!next) return;
    const step = minus(next, last);
    this.part = next;
    if (next.form === 'image' || this.paints.size <= FIXED_PAINTS) this.paints.add(next.paint);
    this.hasJumped = sizeOf(step) > JUMP;
    if (wasInSight && !this.hasJumped) this.step = step;
    travelled.x += (this.hasJumped ? this.step : step).x;
    travelled.y += (this.hasJumped ? this.step : step).y;
  }

  private cost(part: Part, offCourse: number): number {
    if (part.form !== this.first.form || this.twins.has(spot(part))) return Infinity;
    const isNear = this.isInSight && offCourse < JUMP / 2;
    const fits = ({ size }: Part): boolean =>
      Math.max(part.size / size, size / part.size) < (isNear ? GROWTH.inSight : GROWTH.outOfSight);
    if (!fits(this.part) && !fits(this.first)) return Infinity;
    const change = offCourse + Math.abs(part.size - this.part.size);
    if (part.paint === this.first.paint) return change;
    const isFamiliar =
      part.form === 'image' ? this.paints.has(part.paint) : this.paints.size > FIXED_PAINTS;
    if (isFamiliar) return change + REPAINT_REACH;
    // A sprite with a flame may be larger, and lie further back.
    const reach = part.form === 'image' ? part.size / 2 : REPAINT_REACH;
    return this.isInSight && offCourse < reach ? change + JUMP : Infinity;
  }
}
