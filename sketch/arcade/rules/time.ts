/** The rules count time in steps, never in frames or milliseconds. */
export const STEPS_PER_SECOND = 60;

/** `seconds(2)` is 120 steps. */
export function seconds(count: number): number {
  return count * STEPS_PER_SECOND;
}

/** 4500 steps gives `1:15`. */
export function formatTime(steps: number): string {
  const whole = Math.floor(steps / STEPS_PER_SECOND);
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, '0')}`;
}
