import { forEachItem, type ItemId } from './fixed-checklist';

/** A line that no program can judge, and that a tutor marks. */
export interface HandLine {
  id: string;
  title: string;
  points: number;
}

export interface LatePenalty {
  amount: number;
  /** A percentage is one of the maximum score. */
  unit: 'points' | 'percent';
  perDay: boolean;
  /** The deadline, for the systems that say when work came in but not whether it was late. */
  due?: string;
}

export interface Rubric {
  items: Record<ItemId, number>;
  byHand: HandLine[];
  late?: LatePenalty;
}

/** The two lines that every student has beside those of the rubric. */
export const LATE_LINE = 'late';
export const OVERALL_LINE = 'overall';
export const MOST_DAYS_LATE = 365;

export const PLAIN_RUBRIC: Rubric = { items: forEachItem(() => 1), byHand: [] };

/** The brief gives 6 marks to the ten lines of its checklist together, and 2 to each other part. */
export const BRIEF_RUBRIC: Rubric = {
  items: forEachItem(() => 0.6),
  byHand: [
    { id: 'repetition', title: 'Large sections of logic are not repeated', points: 0.6 },
    { id: 'design', title: 'Classes, inheritance and interfaces are used well', points: 0.6 },
    { id: 'additional', title: 'The additional requirements', points: 2 },
    { id: 'extension', title: 'An extension, outlined in the README', points: 2 },
    { id: 'milestone', title: 'The milestone', points: 2 },
  ],
};
