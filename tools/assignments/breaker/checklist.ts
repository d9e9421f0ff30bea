import type { Finding, ItemId } from '../../marker/Finding';
import type { Item } from '../../marker/judge/Item';
import { brickHit } from './items/brick-hit';
import { bricks } from './items/bricks';
import { loss } from './items/loss';
import { paddle } from './items/paddle';
import { paddleHit } from './items/paddle-hit';
import { velocity } from './items/velocity';
import { win } from './items/win';
import { blackWindow } from './items/window';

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
