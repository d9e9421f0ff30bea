import { checklist } from '../assignments/breaker/checklist';
import { plainCriteria } from '../marker/Checklist';

export { fail, pass, unsure, type Finding } from '../marker/Result';
export type ItemId = string;
export const CRITERIA = plainCriteria(checklist);
export const ITEM_IDS = CRITERIA.items;

export function forEachItem<Value>(make: (id: string) => Value): Record<string, Value> {
  return Object.fromEntries(ITEM_IDS.map((id) => [id, make(id)]));
}

export const CHECKLIST = forEachItem((id) => checklist.items.find((item) => item.id === id)!.title);
