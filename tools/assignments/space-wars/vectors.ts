// Vectors, and angles in degrees. 0 points right, and since y grows downward, angles grow clockwise.
import type { Point } from '../../marker/driver/geometry';

export const degrees = (radians: number): number => (radians * 180) / Math.PI;

export const angleOf = ({ x, y }: Point): number => degrees(Math.atan2(y, x));

export function along(angle: number, length = 1): Point {
  const radians = (angle * Math.PI) / 180;
  return { x: length * Math.cos(radians), y: length * Math.sin(radians) };
}

/** The smaller angle between two directions, from 0 to 180. */
export function between(a: number, b: number): number {
  return Math.abs(a - b - 360 * Math.round((a - b) / 360));
}

/** The widest angle between any two of some directions. */
export function spread(angles: number[]): number {
  return Math.max(0, ...angles.flatMap((a) => angles.map((b) => between(a, b))));
}

export const minus = (a: Point, b: Point): Point => ({ x: a.x - b.x, y: a.y - b.y });
export const times = ({ x, y }: Point, factor: number): Point => ({ x: x * factor, y: y * factor });
export const dot = (a: Point, b: Point): number => a.x * b.x + a.y * b.y;
export const sizeOf = (vector: Point): number => Math.sqrt(dot(vector, vector));

export function middleOf(points: Point[]): Point {
  const total = points.reduce((a, b) => ({ x: a.x + b.x, y: a.y + b.y }), { x: 0, y: 0 });
  return times(total, 1 / points.length);
}
