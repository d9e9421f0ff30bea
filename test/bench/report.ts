/** Prints a figure beside its limit. A figure over the limit fails the run. */
export function report(label: string, value: number, limit: number, unit = '') {
  const met = value <= limit;
  const figure = Number(value.toPrecision(3));
  console.log(`  ${met ? 'ok  ' : 'OVER'} ${label}: ${figure}${unit} (limit ${limit}${unit})`);
  if (!met) process.exitCode = 1;
}

/** percentile(times, 0.5) is the median. */
export function percentile(values: number[], fraction: number) {
  const sorted = [...values].sort((a, b) => a - b);
  return sorted[Math.min(sorted.length - 1, Math.floor(fraction * sorted.length))];
}
