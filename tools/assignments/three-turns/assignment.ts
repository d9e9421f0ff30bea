import type { Assignment } from '../../marker/Assignment';
import { checklist } from './checklist';

export const threeTurns: Assignment = {
  ...checklist,
  // The brief has no marking scheme of its own.
  rubric: { pointsPerItem: 1, byHand: [] },
};
