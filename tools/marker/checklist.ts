/** The lines of the brief's checklist that playing can settle, by their ids. */
export const CHECKLIST = {
  window: 'Launches with a black background',
  paddle: 'Paddle is drawn and moves both ways',
  bricks: 'Bricks are drawn',
  'brick-hit': 'A hit destroys a brick',
  'paddle-hit': 'The ball rebounds from the paddle',
  velocity: 'The return follows the brief',
  win: 'Clearing the bricks ends the level',
  loss: 'A missed ball leaves by the bottom and costs something',
} as const;

export type ItemId = keyof typeof CHECKLIST;
export const ITEM_IDS = Object.keys(CHECKLIST) as ItemId[];

export interface Finding {
  verdict: 'pass' | 'fail' | 'unsure';
  reason: string;
}

export const pass = (reason: string): Finding => ({ verdict: 'pass', reason });
export const fail = (reason: string): Finding => ({ verdict: 'fail', reason });
export const unsure = (reason: string): Finding => ({ verdict: 'unsure', reason });

export function forEachItem<Value>(make: (id: ItemId) => Value): Record<ItemId, Value> {
  return Object.fromEntries(ITEM_IDS.map((id) => [id, make(id)])) as Record<ItemId, Value>;
}
