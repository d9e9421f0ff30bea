// The brief's two algorithms, interpolation and collision detection, and what they need.

/** An axis-aligned bounding box. x and y are its top left corner, and y grows downward. */
export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** A box with a velocity, in pixels per step. */
export interface MovingBox extends Box {
  vx: number;
  vy: number;
}

/**
 * The point that lies `fraction` of the way from `from` to `to`: `lerp(7, 3, 0.25)` is 6.
 * The brief takes the absolute difference, which only works when `from` is the smaller.
 */
export function lerp(from: number, to: number, fraction: number): number {
  return from + (to - from) * fraction;
}

export function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}

/** Whether two boxes share some area. A shared edge is not enough. */
export function overlaps(a: Box, b: Box): boolean {
  return a.y < b.y + b.height && b.y < a.y + a.height && a.x < b.x + b.width && b.x < a.x + a.width;
}

/**
 * The brief's collision test. It looks one step ahead along each axis, turns the box on each axis
 * that would hit, and says whether any did. It does not see a box that arrives by a corner.
 */
export function rebound(movingBox: MovingBox, rect: Box): boolean {
  const { x, y, width, height, vx, vy } = movingBox;
  const right = rect.x + rect.width;
  const bottom = rect.y + rect.height;
  const hitsSide = x + width + vx > rect.x && x + vx < right && y + height > rect.y && y < bottom;
  const hitsFace = x + width > rect.x && x < right && y + height + vy > rect.y && y + vy < bottom;
  if (hitsSide) movingBox.vx = 0 - vx;
  if (hitsFace) movingBox.vy = 0 - vy;
  return hitsSide || hitsFace;
}
