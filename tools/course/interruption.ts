const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
type Signal = (typeof SIGNALS)[number];

/** Waits for Ctrl+C or the like, so that a command can finish its files before it ends. */
export function interruption(): { signal: Promise<Signal>; cancel: () => void } {
  let hear: (signal: Signal) => void;
  const signal = new Promise<Signal>((resolve) => (hear = resolve));
  for (const name of SIGNALS) process.on(name, hear!);
  return { signal, cancel: () => SIGNALS.forEach((name) => process.off(name, hear)) };
}
