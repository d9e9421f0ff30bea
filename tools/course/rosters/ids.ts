// Looking students up by an id, as loosely as spreadsheets and course systems make necessary.
import { byKey } from '../../common/lists';
import type { Enrolled } from '../systems/Gradebook';

/** Spreadsheets take zeros off the front of a number or put `.0` after it, and systems differ in letter case. */
const plain = (id: string): string =>
  id
    .normalize()
    .toLowerCase()
    .replace(/^0*(\d+)(\.0+)?$/, '$1');

/** Gives a way to find the items that have an id. */
export function lookupOf<Item>(
  items: Item[],
  idsOf: (item: Item) => string[],
): (id: string) => Item[] {
  const pairs = items.flatMap((item) =>
    [...new Set(idsOf(item).filter(Boolean).map(plain))].map((id) => ({ id, item })),
  );
  const index = byKey(pairs, ({ id }) => id);
  return (id) => index.get(plain(id))?.map(({ item }) => item) ?? [];
}

/** An email address also stands for the username before its `@`. */
export function otherIdsOf({ otherIds }: Enrolled): string[] {
  return otherIds.flatMap((id) => [id, id.split('@')[0]!]);
}
