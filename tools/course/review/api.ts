// What the review page and its server say to each other.
import type { Grade, GradeLine, LineState } from '../grading/Grade';
import type { MarkedAttempt, Decision } from '../store/records';

/** Why a student needs a person, most pressing first. */
export const NEEDS = ['conflict', 'stale', 'unsure', 'zero', 'unmarked'] as const;
export type Need = (typeof NEEDS)[number];

export interface StudentSummary {
  key: string;
  /** How many students and groups joined the store before them. It never changes. */
  place: number;
  name: string;
  id: string;
  isLate: boolean;
  score: number;
  /** One for each of the class's lines. */
  cells: { state: LineState; points: number; isDecided: boolean }[];
  needs: Need[];
}

export interface ClassView {
  revision: number;
  title: string;
  tutor: string;
  maxScore: number;
  lines: Pick<GradeLine, 'id' | 'title' | 'kind'>[];
  students: StudentSummary[];
  /** Every comment in use, the most used first. */
  comments: { line: string; text: string; uses: number }[];
  faults: string[];
}

export interface StudentView {
  attempt: MarkedAttempt;
  grade: Grade;
  /** The names of the others in the group. */
  partners: string[];
  /** Newest first, each with the number of items that the marker passed. */
  attempts: { id: string; hash: string; receivedAt: string; passed: number }[];
  /** Newest first. */
  history: (Decision & { isUndone: boolean })[];
  /** The measured returns as SVG. */
  plot?: string;
}

export interface SourceFile {
  path: string;
  text: string;
}

/** Lines count from 1, and `to` is the last. */
export interface CodeSpan {
  path: string;
  from: number;
  to: number;
}

export interface DeclaredType {
  name: string;
  kind: 'class' | 'abstract class' | 'interface';
  extends: string[];
  implements: string[];
  methods: string[];
  place: CodeSpan;
}

/** What a tutor reads. */
export interface CodeView {
  /** Why there are no files, if there are none. */
  fault?: string;
  readme?: SourceFile;
  sources: SourceFile[];
  attachments: string[];
  repeats: [CodeSpan, CodeSpan][];
  types: DeclaredType[];
  /** Source files that are too large to show, or whose classes could not be read. */
  skipped: string[];
  unparsed: string[];
}

export type Change =
  | { action: 'score'; value: number }
  | { action: 'comment'; comment: string }
  /** The decisions that were made on an earlier attempt hold for this one too. */
  | { action: 'keep' };

export type DecisionRequest = Change & {
  key: string;
  line: string;
  by: string;
  /** The submission, and the ids of the decisions on the line, that the tutor had before them. */
  hash: string;
  seen: string[];
};
