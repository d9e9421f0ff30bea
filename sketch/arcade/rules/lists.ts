/** The item with the least cost; of equals, the first. */
export function leastBy<T>(items: readonly T[], cost: (item: T) => number): T | undefined {
  let best: T | undefined;
  let bestCost = Infinity;
  for (const item of items) {
    const itemCost = cost(item);
    if (!(itemCost < bestCost)) continue;
    best = item;
    bestCost = itemCost;
  }
  return best;
}

/** In a rising list that starts at or below `value`, the index of the last number not above it. */
export function lastAtMost(rising: readonly number[], value: number): number {
  let low = 0;
  let high = rising.length - 1;
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (rising[middle]! <= value) low = middle;
    else high = middle - 1;
  }
  return low;
}
