type Group<Item> = [Item, ...Item[]];

/** The items that have each key, by that key. It stands in for `Map.groupBy`, which Node 20 lacks. */
export function byKey<Item, Key>(items: Item[], keyOf: (item: Item) => Key): Map<Key, Group<Item>> {
  const groups = new Map<Key, Group<Item>>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}

/** Those groups alone, in the order in which their keys first appear. */
export function groupBy<Item>(items: Item[], keyOf: (item: Item) => unknown): Group<Item>[] {
  return [...byKey(items, keyOf).values()];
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
  let best: Item | undefined;
  let least = Infinity;
  for (const item of items) {
    const each = cost(item);
    if (each < least) [best, least] = [item, each];
  }
  return best;
}
