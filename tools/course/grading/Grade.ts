// What the marker's result, the rubric and the tutors' decisions come to for one student.
import { counted } from '../../common/wording';
import { CHECKLIST, ITEM_IDS, type Finding } from '../fixed-checklist';
import { standing } from '../decisions';
import { LATE_LINE, OVERALL_LINE, type LatePenalty, type Rubric } from '../rubric';
import type { MarkedAttempt, Decision } from '../store/records';

const DAY_MS = 24 * 60 * 60 * 1000;

export type LineState = Finding['verdict'] | 'partial' | 'unmarked' | 'conflict' | 'none';

export interface GradeLine {
  id: string;
  title: string;
  kind: 'item' | 'hand' | 'late' | 'overall';
  state: LineState;
  /** The share of `max` that is given, or the days late. It is null until somebody has said. */
  value: number | null;
  points: number;
  max: number;
  /** Set on a late penalty that grows with each day. */
  perDay?: boolean;
  /** What the marker found, whatever a tutor has decided since. */
  finding?: Finding;
  /** The decisions that stand: one for each tutor who has had a say. */
  decisions: Decision[];
  /** A decision on it was made on another attempt, and nobody has confirmed it. */
  isStale: boolean;
  awaitsPerson: boolean;
}

export interface Grade {
  lines: GradeLine[];
  score: number;
  /** The points of the lines that have no value yet, which are neither given nor lost. */
  pendingScore: number;
  maxScore: number;
  /** The ids of the lines that await a person. */
  awaiting: string[];
  isLate: boolean;
}

export type Gradable = Pick<MarkedAttempt, 'result' | 'student' | 'hash' | 'handedInAt'>;
type Blank = Pick<GradeLine, 'id' | 'title' | 'kind' | 'max' | 'value' | 'finding'>;

/** Rounded, so that 0.1 and 0.2 make 0.3. */
export const rounded = (points: number): number => Math.round(points * 1e6) / 1e6;
const sum = (numbers: number[]): number => rounded(numbers.reduce((a, b) => a + b, 0));

function stateOf(kind: GradeLine['kind'], value: number | null): LineState {
  if (kind === 'overall') return 'none';
  if (value === null) return kind === 'item' ? 'unsure' : 'unmarked';
  if (kind === 'late') return value > 0 ? 'fail' : 'pass';
  return value === 1 ? 'pass' : value === 0 ? 'fail' : 'partial';
}

function decide(blank: Blank, all: Decision[], hash: string): GradeLine {
  const decisions = standing(all, blank.id);
  const values = [...new Set(decisions.flatMap(({ value }) => value ?? []))];
  const isConflict = values.length > 1;
  const value = isConflict ? null : (values[0] ?? blank.value);
  const isStale = decisions.some((decision) => decision.hash !== hash);
  // Spreading `blank` would be shorter, but doubles the time that a large class takes to open.
  const { id, title, kind, max, finding } = blank;
  return {
    id,
    title,
    kind,
    max,
    finding,
    value,
    state: isConflict ? 'conflict' : stateOf(kind, value),
    points: rounded((value ?? 0) * max),
    decisions,
    isStale,
    awaitsPerson: isStale || (value === null && kind !== 'overall'),
  };
}

/** Null for work that is known to be late, but not by how much. */
function daysLate({ student, handedInAt }: Gradable, { due, perDay }: LatePenalty): number | null {
  const overdue = due && handedInAt ? Date.parse(handedInAt) - Date.parse(due) : 0;
  if (overdue > 0) return perDay ? Math.ceil(overdue / DAY_MS) : 1;
  if (!student.late) return 0;
  return perDay ? null : 1;
}

function lateLine(
  work: Gradable,
  all: Decision[],
  late: LatePenalty,
  marked: GradeLine[],
): GradeLine {
  const cost = late.unit === 'percent' ? `${late.amount}%` : counted(late.amount, 'point');
  const title = `Late penalty: ${cost}${late.perDay ? ' a day' : ''}`;
  const value = daysLate(work, late);
  const line = decide({ id: LATE_LINE, title, kind: 'late', max: 0, value }, all, work.hash);
  const unit = late.unit === 'percent' ? sum(marked.map(({ max }) => max)) / 100 : 1;
  const times = Math.min(line.value ?? 0, late.perDay ? Infinity : 1);
  const earned = sum(marked.map(({ points }) => points));
  return {
    ...line,
    perDay: late.perDay,
    points: rounded(0 - Math.min(earned, times * late.amount * unit)),
  };
}

export function gradeOf(work: Gradable, decisions: Decision[], rubric: Rubric): Grade {
  const blanks: Blank[] = [
    ...ITEM_IDS.map((id): Blank => {
      const finding = work.result.items[id]!;
      const value = { pass: 1, fail: 0, unsure: null }[finding.verdict];
      return { id, title: CHECKLIST[id]!, kind: 'item', max: rubric.items[id]!, value, finding };
    }),
    ...rubric.byHand.map(({ id, title, points }): Blank => ({
      id,
      title,
      kind: 'hand',
      max: points,
      value: null,
    })),
  ];
  const marked = blanks.map((blank) => decide(blank, decisions, work.hash));
  const late = rubric.late && lateLine(work, decisions, rubric.late, marked);
  const overall = decide(
    { id: OVERALL_LINE, title: 'Overall comment', kind: 'overall', max: 0, value: null },
    decisions,
    work.hash,
  );
  const lines = [...marked, ...(late ? [late] : []), overall];
  return {
    lines,
    score: sum(lines.map(({ points }) => points)),
    pendingScore: sum(lines.map(({ value, max }) => (value === null ? max : 0))),
    maxScore: sum(lines.map(({ max }) => max)),
    awaiting: lines.filter((line) => line.awaitsPerson).map(({ id }) => id),
    isLate: late ? late.value !== 0 : work.student.late,
  };
}

/** A zero is worth a look even when every fail is proven. Any decision shows that it has had one. */
export function isUnseenZero({ score, lines }: Grade): boolean {
  return (
    score === 0 &&
    lines.every(({ state, decisions }) => state !== 'unsure' && decisions.length === 0)
  );
}
