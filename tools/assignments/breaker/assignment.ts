import type { Markable } from '../../marker/Assignment';
import { checklist } from './checklist';
import { returnsPlot } from './returns-plot';

export const breaker: Markable = {
  ...checklist,
  figure: returnsPlot,
  // The brief gives 6 marks to the ten lines of its checklist together, and 2 to each other part.
  rubric: {
    pointsPerItem: 0.6,
    byHand: [
      { id: 'repetition', title: 'Large sections of logic are not repeated', points: 0.6 },
      { id: 'design', title: 'Classes, inheritance and interfaces are used well', points: 0.6 },
      { id: 'additional', title: 'The additional requirements', points: 2 },
      { id: 'extension', title: 'An extension, outlined in the README', points: 2 },
      { id: 'milestone', title: 'The milestone', points: 2 },
    ],
  },
};
