import type { VNode } from 'preact';
import type { Checklist } from './Checklist';
import type { Exercise } from './Exercise';
import type { Details } from './Result';

/** A line that no program can judge, and that a tutor marks. */
export interface HandLine {
  id: string;
  title: string;
  points: number;
}

/** A drawing of what was measured, which the reports show beside an item. */
export interface Figure {
  item: string;
  caption: string;
  svg: VNode;
}

/** All of a brief that marking needs, and all of it that a student's project holds. */
export interface Markable extends Checklist {
  /** The brief's own marking scheme, which `--rubric brief` names. */
  rubric: { pointsPerItem: number; byHand: HandLine[] };
  figure?(details: Details): Figure | undefined;
}

/** A brief, with all that the tools need to know of it. */
export interface Assignment extends Markable {
  exercise: Exercise;
}
