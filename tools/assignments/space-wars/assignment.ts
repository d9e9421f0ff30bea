import type { Markable } from '../../marker/Assignment';
import { checklist } from './checklist';

export const spaceWars: Markable = {
  ...checklist,
  // The brief has no marking scheme of its own.
  rubric: { pointsPerItem: 1, byHand: [] },
};
