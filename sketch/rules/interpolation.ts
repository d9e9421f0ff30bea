/**
 * The point that lies `fraction` of the way from `from` to `to`: `lerp(7, 3, 0.25)` is 6.
 * The brief takes the absolute difference, which only works when `from` is the smaller.
 */
export function lerp(from: number, to: number, fraction: number): number {
  return from + (to - from) * fraction;
}
