/** What a figure is held to. Lower is always better. */
export interface Bounds {
  /** A figure over this fails the run. It leaves room for the machine's noise. */
  guard: number;
  /** What we aim for. Missing it is printed, and fails nothing. */
  goal: number;
  unit?: string;
}

/** Prints a figure beside its guard and its goal. A figure that is not a number fails too. */
export function report(label: string, value: number, { guard, goal, unit = '' }: Bounds) {
  const isGuarded = value <= guard;
  const verdict = !isGuarded ? 'FAIL' : value <= goal ? 'ok  ' : 'near';
  const figure = Number(value.toPrecision(3));
  console.log(
    `  ${verdict} ${label}: ${figure}${unit} (guard ${guard}${unit}, goal ${goal}${unit})`,
  );
  if (!isGuarded) process.exitCode = 1;
}

/** percentile(times, 0.5) is the median. */
export function percentile(values: number[], fraction: number) {
  const sorted = [...values].sort((a, b) => a - b);
  return sorted[Math.min(sorted.length - 1, Math.floor(fraction * sorted.length))];
}
