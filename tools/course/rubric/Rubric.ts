// A rubric as the store and the autograder keep it. It holds all that a grade needs, so that a
// marks folder is graded alike by every version, with or without the instructor's files.
import type { Check } from '../../marker/Checklist';
import type { Settings } from '../../marker/observations';

export interface Line {
  id: string;
  title: string;
  points: number;
}

/** A line that the marker judges: an item of the assignment, or an instructor's check. */
export interface ItemLine extends Line {
  /**
   * A hash of the settings and code that its verdict depends on, or nothing if they are the
   * brief's. A verdict counts only if it was reached on the same basis.
   */
  basis?: string;
}

export interface Level {
  description: string;
  points: number;
}

/** A line that no program can judge, and that a tutor marks. */
export interface HandLine extends Line {
  levels?: Level[];
  /** The path of the marks folder that gives each student's score. */
  from?: string;
}

export interface Extension {
  /** The student's id, username or name. */
  student: string;
  days: number;
}

export interface LatePolicy {
  amount: number;
  /** A percentage is one of the maximum score. */
  unit: 'points' | 'percent';
  perDay: boolean;
  /** The last moment that is on time, such as `2026-02-09T23:59:59.999`. It has a zone only if one was typed. */
  due?: string;
  /** Work that is no later than this is on time. */
  graceMinutes?: number;
  /** The most that lateness costs, in the same unit as `amount`. */
  cap?: number;
  extensions?: Extension[];
}

export interface Rubric {
  assignment: string;
  /** Those that the instructor gave. */
  settings: Settings;
  /** In the checklist's order, and then the checks. Those that are worth 0 are not played. */
  items: ItemLine[];
  checks: Check[];
  byHand: HandLine[];
  late?: LatePolicy;
}

/** The two lines that every student has beside those of the rubric. */
export const LATE_LINE = 'late';
export const OVERALL_LINE = 'overall';
/** A decision on this line gives a student more days. It is shown on the late line. */
export const EXTENSION_LINE = 'late:extension';
export const MOST_DAYS_LATE = 365;
export const MOST_POINTS = 10_000;
export const DAY_MS = 24 * 60 * 60 * 1000;

export const playedItems = ({ items }: Rubric): ItemLine[] =>
  items.filter(({ points }) => points > 0);
