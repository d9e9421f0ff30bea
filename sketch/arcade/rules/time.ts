/** The rules count time in steps, never in frames or milliseconds. */
export const STEPS_PER_SECOND = 60;

/** `seconds(2)` is 120 steps. */
export function seconds(count: number): number {
  return count * STEPS_PER_SECOND;
}
