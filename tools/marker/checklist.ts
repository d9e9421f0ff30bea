import type { Finding, ItemId } from './Finding';
import type { Item } from './judge/Item';
import { brickHit } from './judge/items/brick-hit';
import { bricks } from './judge/items/bricks';
import { loss } from './judge/items/loss';
import { paddle } from './judge/items/paddle';
import { paddleHit } from './judge/items/paddle-hit';
import { velocity } from './judge/items/velocity';
import { win } from './judge/items/win';
import { blackWindow } from './judge/items/window';

export type { Finding, ItemId };

/** The lines of the brief's checklist that playing can settle. Each is defined in its own file. */
export const ITEMS: Record<ItemId, Item> = {
  window: blackWindow,
  paddle,
  bricks,
  'brick-hit': brickHit,
  'paddle-hit': paddleHit,
  velocity,
  win,
  loss,
};

export const ITEM_IDS = Object.keys(ITEMS) as ItemId[];

export function forEachItem<Value>(make: (id: ItemId) => Value): Record<ItemId, Value> {
  return Object.fromEntries(ITEM_IDS.map((id) => [id, make(id)])) as Record<ItemId, Value>;
}

/** Each item's title. */
export const CHECKLIST = forEachItem((id) => ITEMS[id].title);

export const pass = (reason: string): Finding => ({ verdict: 'pass', reason });
export const fail = (reason: string): Finding => ({ verdict: 'fail', reason });
export const unsure = (reason: string): Finding => ({ verdict: 'unsure', reason });
