import { alike, distance, gap, type Point } from '../../../marker/driver/geometry';
import type { Shape } from '../../../marker/observations';

/** A shot is seen in flight from this many frames before its brick goes, and looked for so many after. */
const FRAMES_BEFORE = 4;
export const FRAMES_AFTER = 2;
/** How far a shot flies in a frame. */
const STEP = { least: 1, most: 25 };
/** Two places this close are one. */
const SAME_PLACE = 0.5;
/** A spark may shrink by this share of its size in those frames. */
const SHRINKING = 0.5;
/** A spark may end at a brick by chance, but not this often. */
const TIMES_THAT_PROVE = 3;

/** Tells which bricks were broken by something other than the ball, such as a laser or a ball of another look. */
export class Shots {
  /** The latest frames, the oldest first. */
  private frames: { shapes: Shape[]; balls: Shape[] }[] = [];
  /** Each shot that was followed to its brick, and how far it flew in a frame. */
  private readonly followed: { shot: Shape; step: number }[] = [];

  see(shapes: Shape[], balls: Shape[]): void {
    this.frames = [...this.frames.slice(-FRAMES_BEFORE - FRAMES_AFTER), { shapes, balls }];
  }

  /** Call `FRAMES_AFTER` frames after the brick went. */
  broke(brick: Shape): boolean {
    if (this.frames.length <= FRAMES_BEFORE + FRAMES_AFTER) return false;
    const ballsCourse = this.frames.flatMap(({ balls }) => balls);
    const near = this.frames.slice(0, FRAMES_BEFORE).map(({ shapes }) =>
      shapes.filter(
        (shape) =>
          shape.w * shape.h < (brick.w * brick.h) / 2 &&
          gap(shape, brick) < FRAMES_BEFORE * STEP.most &&
          // A glow, a shadow or a trail flies with the ball.
          ballsCourse.every((ball) => gap(ball, shape) > 0),
      ),
    );
    return this.follow(brick, near) || near.at(-1)!.some((shape) => this.isKnownAt(brick, shape));
  }

  /** Looks for something that flew straight at the brick, and ended or turned there. */
  private follow(brick: Shape, [first, second, third]: Shape[][]): boolean {
    // A row of things that stand still, such as a trail, would pass for one thing in flight.
    for (const shot of third!.filter((shape) => !second!.some(isAt(shape)))) {
      for (const before of second!.filter((shape) => alike(shot, shape))) {
        const step = distance(shot, before);
        const after = (steps: number): Shape => ({
          ...shot,
          x: shot.x + steps * (shot.x - before.x),
          y: shot.y + steps * (shot.y - before.y),
        });
        const fliesOn = (later: Shape): boolean =>
          alike(later, shot, SHRINKING) && distance(later, after(2 + FRAMES_AFTER)) < step;
        const isStraight = step >= STEP.least && step <= STEP.most && first!.some(isAt(after(-2)));
        const arrives =
          gap(after(-2), brick) > 0 && [0, 1, 2, 3].some((steps) => gap(after(steps), brick) <= 0);
        if (!isStraight || !arrives || this.frames.at(-1)!.shapes.some(fliesOn)) continue;
        this.followed.push({ shot, step });
        return true;
      }
    }
    return false;
  }

  /** A ball that rattles between bricks cannot be followed, so it is known by its look. */
  private isKnownAt(brick: Shape, shape: Shape): boolean {
    const same = this.followed.filter(
      ({ shot }) => shot.paint === shape.paint && alike(shot, shape),
    );
    return same.length >= TIMES_THAT_PROVE && same.some(({ step }) => gap(shape, brick) <= step);
  }
}

const isAt =
  (place: Point) =>
  (shape: Shape): boolean =>
    distance(shape, place) < SAME_PLACE;
