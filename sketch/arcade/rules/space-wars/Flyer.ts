import type { Point } from '../geometry';
import { gap, wrap } from './wrap';

/** The fields of a class without its methods: what `{ ...rock }` gives, and JSON can hold. */
export type PlainData<T> = {
  [Key in keyof T as T[Key] extends (...args: never[]) => unknown ? never : Key]: T[Key];
};

/** Anything that flies. x and y are its centre, in [0, 1), and it collides as a circle. */
export abstract class Flyer {
  x = 0.5;
  y = 0.5;
  vx = 0;
  vy = 0;

  constructor(public radius: number) {}

  /** How far one step takes it. */
  travel(): Point {
    return { x: this.vx, y: this.vy };
  }

  move(): void {
    const { x, y } = this.travel();
    this.x = wrap(this.x + x);
    this.y = wrap(this.y + y);
  }

  /**
   * How far through the coming step it first touches `other`, from 0 to 1, or Infinity if it does
   * not. The whole path counts, so a fast shot cannot jump over a small rock.
   */
  timeToHit(other: Flyer): number {
    // Seen from `other`, this starts at (x, y) and moves by (dx, dy). Of all the copies that
    // wrapping makes, the one that matters is the nearest at the middle of the step.
    const [mine, theirs] = [this.travel(), other.travel()];
    const dx = mine.x - theirs.x;
    const dy = mine.y - theirs.y;
    const x = gap(other.x, this.x + dx / 2) - dx / 2;
    const y = gap(other.y, this.y + dy / 2) - dy / 2;

    // They touch when (x + t·dx)² + (y + t·dy)² = reach², which is a·t² + 2b·t + c = 0.
    const reach = this.radius + other.radius;
    const a = dx * dx + dy * dy;
    const b = x * dx + y * dy;
    const c = x * x + y * y - reach * reach;
    if (c <= 0) return 0;
    if (b >= 0 || b * b < a * c) return Infinity;
    const time = (-b - Math.sqrt(b * b - a * c)) / a;
    return time <= 1 ? time : Infinity;
  }
}
