import type { Bounds, Shape } from '../../../marker/observations';
import { alike, distance, gap, length, type Point } from '../../../marker/driver/geometry';

/** A thing's size may differ by these shares: from rounding or pulsing, and from a power-up. */
export const SAME_SIZE = 0.15;
export const RESIZED = 0.7;
/** Enough colours to know that a thing changes them. */
export const MOST_PAINTS = 8;
/** A step may be this many times the last, or this long. A thing of another colour gets less. */
const REACH = { strides: 2.5, least: 16, repainted: 8 };
/** What a change of colour, of a unit's width and of full opacity count for against a unit off course. */
const COSTS = { repainted: 4, resized: 4, faded: 30 };
/** Less than this is no move at all, and less than this along one axis is no heading. */
const NO_MOVE = 0.001;
const NO_HEADING = 0.02;
/** A rebound comes after a run this long, and keeps this share of the speed. A thrown spark does not. */
const REBOUND = { run: 20, ofSpeed: 1 / 3 };
/** A game that draws at whole pixels wobbles by this much, which is no change of course. */
const WOBBLE = 1.6;
/** A thing that has not moved for this many frames has stopped. */
const STOP_FRAMES = 8;
/** Velocity is the mean of at most this many steps, so that a curving ball is still followed. */
const LONGEST_LEG = 12;
/** The furthest that a thing at rest is taken to move in its first frame. */
export const FIRST_STEP = 25;
/** A ball with a longer step than this crosses the field too soon for its turns to be read. */
const BLUR = 25;
/** A game may lift a ball this far out of the paddle, as it returns it. */
const LIFT = 80;
/** Enough steps to show a ball's way from the bricks to the paddle and back. */
const LONGEST_PATH = 200;
/** No shaking of the screen goes this far up or down, or this far in a straight line. */
const FLIGHT = { rise: 6, run: 10 };

/** One thing, followed from frame to frame. */
export class Track {
  /** Its mean step since it last turned. */
  vx = 0;
  vy = 0;
  /** Its latest step, and whether that reversed it. */
  dx = 0;
  dy = 0;
  turnedX = false;
  turnedY = false;
  /** Where it was before that step. */
  previous: Point;
  steps = 0;
  stillFor = 0;
  missingFor = 0;
  travelled = 0;
  /** How far up or down it has got from where it set off, and its longest straight run. */
  rise = 0;
  longestRun = 0;
  /** Turns that came after a long straight run, as rebounds do. */
  rebounds = 0;
  /** Whether one of them sent it up or down. A thing that only sways has none such. */
  hasBounced = false;
  /** Where it lay before it set off, if it did. */
  restedAt?: Point;
  readonly origin: Shape;
  /** Frames since it last changed course. */
  sinceTurn = 0;
  /** Its last step downward, which is kept when it stops. */
  lastFall = 0;
  readonly paints = new Set<string>();
  /** Where it has lately been, for pictures. */
  readonly path: Point[];
  private leg: Point[];
  private run = 0;
  private heading: Point = { x: 0, y: 0 };
  private setOffFrom: Point;

  constructor(
    public shape: Shape,
    readonly bornAt: number,
  ) {
    this.origin = this.setOffFrom = shape;
    this.previous = shape;
    this.leg = [shape];
    this.path = [shape];
    this.paints.add(shape.paint);
  }

  get speed(): number {
    return length(this.vx, this.vy);
  }

  /** Whether it is so fast that what seems to go wrong may be a slip in following it. */
  get isBlur(): boolean {
    return this.speed > BLUR;
  }

  /** Whether it moved in this very frame. */
  get stepped(): boolean {
    return this.stillFor === 0 && this.missingFor === 0 && this.steps > 0;
  }

  get moving(): boolean {
    return this.steps >= 2 && this.stillFor < STOP_FRAMES;
  }

  /** Flying, as opposed to riding along on the paddle or being shaken with the screen. */
  get flies(): boolean {
    return this.moving && this.rise > FLIGHT.rise && this.longestRun > FLIGHT.run;
  }

  /** A thing that only drops straight down is a pickup, however much it looks like the ball. */
  get onlyDrops(): boolean {
    return this.vy >= 0 && this.vx === 0;
  }

  /** How unlikely it is that this thing has become that shape; Infinity if it cannot have. */
  cost(shape: Shape, paddle?: Bounds): number {
    const stride = length(this.dx, this.dy) * (1 + this.missingFor);
    const jump = distance(shape, this.shape);
    const repainted = shape.paint !== this.shape.paint;
    const reach =
      stride === 0
        ? FIRST_STEP
        : Math.max(REACH.strides * stride, repainted ? REACH.repainted : REACH.least);
    if (jump > reach && !(paddle && this.mayBeSentUp(shape, paddle))) return Infinity;
    if (!alike(shape, this.shape, repainted ? SAME_SIZE : RESIZED)) return Infinity;
    const offCourse = length(shape.x - this.shape.x - this.dx, shape.y - this.shape.y - this.dy);
    return (
      offCourse +
      (repainted ? 2 * stride + COSTS.repainted : 0) +
      COSTS.resized * Math.abs(shape.w - this.shape.w) +
      COSTS.faded * Math.abs(shape.alpha - this.shape.alpha)
    );
  }

  moveTo(shape: Shape): void {
    const from = this.shape;
    const frames = 1 + this.missingFor;
    this.shape = shape;
    this.missingFor = 0;
    this.turnedX = this.turnedY = false;
    this.sinceTurn++;
    if (this.paints.size < MOST_PAINTS) this.paints.add(shape.paint);
    if (distance(shape, from) < NO_MOVE) {
      if (++this.stillFor >= STOP_FRAMES) this.stop();
      return;
    }

    if (this.steps === 0 && this.stillFor >= 2) this.restedAt = from;
    this.stillFor = 0;
    this.steps++;
    if (this.path.push(shape) > LONGEST_PATH) this.path.shift();
    this.previous = from;
    this.dx = (shape.x - from.x) / frames;
    this.dy = (shape.y - from.y) / frames;
    // Against its last heading and not its last step, since a game may undo the step that hit.
    const way = (step: number): number => (Math.abs(step) > NO_HEADING ? Math.sign(step) : 0);
    this.turnedX = way(this.dx) * this.heading.x < 0;
    this.turnedY = way(this.dy) * this.heading.y < 0;
    this.heading = { x: way(this.dx) || this.heading.x, y: way(this.dy) || this.heading.y };
    const stride = length(this.dx, this.dy);
    const turned = this.turnedX || this.turnedY;
    if (turned && this.run > REBOUND.run && stride > this.speed * REBOUND.ofSpeed) {
      this.rebounds++;
      this.hasBounced ||= this.turnedY;
    }
    this.run = turned ? 0 : this.run + stride;
    this.travelled += stride;
    this.longestRun = Math.max(this.longestRun, this.run);
    this.rise = Math.max(this.rise, Math.abs(shape.y - this.setOffFrom.y));

    const veered = length(this.dx - this.vx, this.dy - this.vy) > WOBBLE;
    if (turned || veered || frames > 1) {
      this.leg = [{ x: shape.x - this.dx, y: shape.y - this.dy }];
      this.sinceTurn = 0;
    }
    this.lastFall = Math.max(0, this.dy);
    if (this.leg.push(shape) > LONGEST_LEG) this.leg.shift();
    // The step in which it turned is partly the old course.
    const start = this.leg.length > 2 ? 1 : 0;
    const count = this.leg.length - 1 - start;
    this.vx = (shape.x - this.leg[start]!.x) / count;
    this.vy = (shape.y - this.leg[start]!.y) / count;
  }

  /**
   * Lifted straight up from a fall onto the paddle, or flung aside from its line. A ball that was
   * already past the paddle is lost, and this is another.
   */
  private mayBeSentUp(to: Point, paddle: Bounds): boolean {
    const { shape, speed } = this;
    const [aside, up] = [Math.abs(to.x - shape.x), shape.y - to.y];
    if (this.dy <= 0 || up <= 0 || shape.y >= paddle.y + paddle.h / 2) return false;
    const isLifted = gap(shape, paddle) < 2 * speed && up < LIFT && aside <= speed + WOBBLE;
    const isLevel = gap({ ...shape, x: paddle.x }, paddle) < 2 * speed;
    return isLifted || (isLevel && up <= 2 * speed && aside <= FIRST_STEP);
  }

  private stop(): void {
    this.vx = this.vy = this.dx = this.dy = this.steps = this.rise = this.run = this.longestRun = 0;
    this.setOffFrom = this.shape;
    this.heading = { x: 0, y: 0 };
    this.leg = [this.shape];
  }
}
