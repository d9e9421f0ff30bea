// Distances and collisions on a field whose edges are joined.
import type { Flyer } from '../../../space-wars/Flyer';
import type { Point } from '../geometry';

/** A flyer that collides as a circle. */
export interface Collider extends Flyer {
  radius: number;
}

/** The shortest way between two coordinates, which may cross an edge: `gap(0.9, 0.1)` is 0.2. */
export function gap(from: number, to: number): number {
  return to - from - Math.round(to - from);
}

export function distance(a: Point, b: Point): number {
  return Math.hypot(gap(a.x, b.x), gap(a.y, b.y));
}

/**
 * How far through the coming step `flyer` first touches `other`, from 0 to 1, or Infinity if it does
 * not. The whole path counts, so a fast shot cannot jump over a small rock.
 */
export function timeToHit(flyer: Collider, other: Collider): number {
  // Seen from `other`, it starts at (x, y) and moves by (dx, dy). Of all the copies that
  // wrapping makes, the one that matters is the nearest at the middle of the step.
  const [mine, theirs] = [flyer.travel(), other.travel()];
  const dx = mine.x - theirs.x;
  const dy = mine.y - theirs.y;
  const x = gap(other.x, flyer.x + dx / 2) - dx / 2;
  const y = gap(other.y, flyer.y + dy / 2) - dy / 2;

  // They touch when (x + t·dx)² + (y + t·dy)² = reach², which is a·t² + 2b·t + c = 0.
  const reach = flyer.radius + other.radius;
  const a = dx * dx + dy * dy;
  const b = x * dx + y * dy;
  const c = x * x + y * y - reach * reach;
  if (c <= 0) return 0;
  if (b >= 0 || b * b < a * c) return Infinity;
  const time = (-b - Math.sqrt(b * b - a * c)) / a;
  return time <= 1 ? time : Infinity;
}
