// What the review page and its server say to each other.
import type { Standing } from '../facts/Facts';
import type { Grade, GradeLine, LineState } from '../grading/Grade';
import type { Decision, MarkedAttempt } from '../store/records';

export const LONGEST_COMMENT = 5000;

/** Why a student needs a person, most pressing first. */
export const NEEDS = [
  'conflict',
  'stale',
  'unsure',
  'zero',
  'unplayed',
  'unmarked',
  'held',
] as const;
export type Need = (typeof NEEDS)[number];

/** A student's place on one line. */
export interface Cell {
  state: LineState;
  points: number;
  /** The points that each tutor gave, if any has. */
  given?: { by: string; points: number }[];
  /** Why an item failed. */
  reason?: string;
}

/** The questions that hold a grade back, and those that a person has answered. */
export interface Questions {
  holds: Grade['holds'];
  settled: Standing['settled'];
}

export interface StudentSummary extends Questions {
  key: string;
  /** How many students and groups joined the store before them. It never changes. */
  place: number;
  name: string;
  id: string;
  /** Such as `3 days late`. */
  lateness?: string;
  hasNote: boolean;
  score: number;
  /** One for each of the class's lines. */
  cells: Cell[];
  needs: Need[];
  /** The comments that the student will read, which tutors can use again. */
  comments: { line: string; text: string }[];
}

export interface ClassView {
  /** The page asks what has changed since this. */
  version: string;
  /** If it is not whole, `students` has only those who have changed. */
  isWhole: boolean;
  students: StudentSummary[];
  title: string;
  tutor: string;
  maxScore: number;
  lines: Pick<GradeLine, 'id' | 'title' | 'kind' | 'max'>[];
  faults: string[];
}

export interface StudentView extends Pick<Standing, 'isPenalisedElsewhere' | 'rosterRows'> {
  attempt: MarkedAttempt;
  grade: Grade;
  /** The names of the others in the group. */
  partners: string[];
  /** Newest first, each with the number of items that the marker passed. */
  attempts: { id: string; hash: string; receivedAt: string; passed: number }[];
  /** The comments on code and the private notes that stand. */
  remarks: Decision[];
  /** Newest first. */
  history: (Decision & { fate?: 'Undone' | 'Replaced' })[];
  /** What the assignment draws for an item, as SVG. */
  figure?: { item: string; caption: string; svg: string };
}

/** What a comment is on: a line of the rubric, or with an empty `line`, some code or a private note. */
export type Topic = Pick<Decision, 'line' | 'place' | 'isPrivate'> & { hash?: string };

interface About {
  key: string;
  line: string;
  by: string;
  /** The submission that the tutor had before them. */
  hash: string;
}

export type Change =
  | { action: 'score'; value: number }
  /** The decisions that were made on an earlier attempt hold for this one too. */
  | { action: 'keep' }
  /** The line goes back to what it is with no tutor's score. Its comments stay. */
  | { action: 'clear' };

/** `seen` has the ids of the decisions on the line that the tutor had before them. */
export type ChangeRequest = About & Change & { seen: string[]; step?: string };
/** `was` is the comment that the tutor began from. */
export type CommentRequest = About & Topic & { action: 'comment'; comment: string; was: string };
export type DecisionRequest = ChangeRequest | CommentRequest;

export interface Saved {
  line: string;
  /** Such as `the comment on win`. */
  what: string;
  student: StudentView;
}

/** The comments of some decisions as one, with none said twice. */
export function commentOf(decisions: Decision[]): string {
  return [...new Set(decisions.map(({ comment }) => comment).filter(Boolean))].join('\n');
}
