/** The items that have each key, in the order in which the keys first appear. */
export function groupBy<Item>(items: Item[], keyOf: (item: Item) => string): [Item, ...Item[]][] {
  const groups = new Map<string, [Item, ...Item[]]>();
  for (const item of items) {
    const key = keyOf(item);
    if (groups.has(key)) groups.get(key)!.push(item);
    else groups.set(key, [item]);
  }
  return [...groups.values()];
}

/** One at a time, so that a class of thousands does not open thousands of files at once. */
export async function inTurn<Item, Made>(
  items: Item[],
  make: (item: Item) => Promise<Made>,
): Promise<Made[]> {
  const made: Made[] = [];
  for (const item of items) made.push(await make(item));
  return made;
}

/** What all the names start with, up to and including a separator. */
export function commonPrefix(names: string[], separator: string): string {
  let prefix = '';
  for (const part of names[0]?.split(separator).slice(0, -1) ?? []) {
    const longer = prefix + part + separator;
    if (!names.every((name) => name.startsWith(longer))) break;
    prefix = longer;
  }
  return prefix;
}

/** The item with the least cost; of equals, the first. */
export function leastBy<Item>(
  items: readonly Item[],
  cost: (item: Item) => number,
): Item | undefined {
  const costs = items.map(cost);
  let best = -1;
  costs.forEach((each, index) => {
    if (each < (costs[best] ?? Infinity)) best = index;
  });
  return items[best];
}
