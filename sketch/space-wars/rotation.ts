// Angles are in radians. An angle of 0 points right, and since y grows downward, they grow clockwise.

export interface Point {
  x: number;
  y: number;
}

export const FULL_TURN = 2 * Math.PI;

export function toRadians(degrees: number): number {
  return (degrees / 360) * FULL_TURN;
}

/** The vector of a given length that points along `theta`. */
export function polar(length: number, theta: number): Point {
  return { x: length * Math.cos(theta), y: length * Math.sin(theta) };
}

/**
 * Turns a model about (0, 0) by the brief's matrix, and then moves it to `centre`.
 *
 *     | cos θ  −sin θ |
 *     | sin θ   cos θ |
 */
export function place(model: readonly Point[], theta: number, centre: Point): Point[] {
  const cos = Math.cos(theta);
  const sin = Math.sin(theta);
  return model.map(({ x, y }) => ({
    x: centre.x + (x * cos - y * sin),
    y: centre.y + (x * sin + y * cos),
  }));
}
