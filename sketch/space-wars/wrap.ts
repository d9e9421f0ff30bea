import type { Point } from './rotation';

/** The brief's "mod 1": the fractional part, in [0, 1). `wrap(-0.25)` is 0.75. */
export function wrap(value: number): number {
  // Not `value % 1`, which is negative for a negative value, in Java too.
  const fraction = value - Math.floor(value);
  // A tiny negative value, such as -1e-17, rounds up to exactly 1.
  return fraction === 1 ? 0 : fraction;
}

/**
 * Each place where something that reaches `reach` from its centre must be drawn: one in the open,
 * two on an edge and four in a corner.
 */
export function copiesOf(centre: Point, reach: number): Point[] {
  const along = (value: number): number[] =>
    [value, value - 1, value + 1].filter((copy) => copy > -reach && copy < 1 + reach);
  return along(wrap(centre.x)).flatMap((x) => along(wrap(centre.y)).map((y) => ({ x, y })));
}
