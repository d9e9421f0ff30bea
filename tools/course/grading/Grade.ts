// What the marker's result, the rubric and the tutors' decisions come to for one student.
import type { Finding } from '../../marker/Result';
import { extensionsFor } from './extensions';
import type { Hold } from '../facts/Questions';
import { describeCost } from '../rubric/changes';
import {
  DAY_MS,
  EXTENSION_LINE,
  LATE_LINE,
  MOST_DAYS_LATE,
  OVERALL_LINE,
  playedItems,
  type Extension,
  type HandLine,
  type ItemLine,
  type LatePolicy,
  type Level,
  type Rubric,
} from '../rubric/Rubric';
import type { Decision, MarkedAttempt } from '../store/records';
import { BY_SHEET, currentDecisions } from './decisions';

const MINUTE_MS = 60_000;

/** An item is unmarked until it has been played, and a hand line until it has a score. */
export type LineState = Finding['verdict'] | 'partial' | 'unmarked' | 'conflict' | 'none';

/** A student's score in another marks folder. With none, `reason` says why. */
export interface Carried {
  share: number | null;
  /** Such as `6 of 8 in milestone-marks.` It is fit for the student to read. */
  reason: string;
}

export interface GradeLine {
  id: string;
  title: string;
  kind: 'item' | 'hand' | 'late' | 'overall';
  state: LineState;
  /** The share of `max` that is given, or the days late. It is null until somebody has said. */
  value: number | null;
  /** The value that it has if no tutor decides. */
  found: number | null;
  points: number;
  max: number;
  /** What the marker found, whatever a tutor has decided since. */
  finding?: Finding;
  levels?: Level[];
  from?: Carried;
  /** Set on a late penalty that grows with each day. */
  perDay?: boolean;
  /** On the late line: the days more that the student has, and the decisions that gave them. */
  extension?: { days: number; decisions: Decision[] };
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
  /** What else awaits a person. These are for tutors, and never for the student. */
  holds: Hold[];
  isLate: boolean;
}

export type Gradable = Pick<MarkedAttempt, 'result' | 'student' | 'hash' | 'handedInAt' | 'bases'>;

/** What is known of an attempt besides its result. */
export interface Circumstances {
  /** Milliseconds after the class's deadline. It is null for work that is late by an unknown time. */
  lateBy?: number | null;
  /** The course system takes the late penalty off by itself. */
  isPenalisedElsewhere?: boolean;
  hasRoster?: boolean;
  /** `lateBy` counts from an extension that was given in the course system. */
  isExtended?: boolean;
  /** What else a table of extensions may call the student, such as an email address. */
  otherIds?: string[];
  holds?: Hold[];
  /** For each hand line that has `from`, by id. */
  carried?: Record<string, Carried>;
}

type Blank = Pick<GradeLine, 'id' | 'title' | 'kind' | 'max' | 'found' | 'finding'>;

/** Rounded, so that 0.1 and 0.2 make 0.3. */
export const rounded = (points: number): number => Math.round(points * 1e6) / 1e6;
const sum = (numbers: number[]): number => rounded(numbers.reduce((a, b) => a + b, 0));
const valuesOf = (some: Decision[]): number[] => [
  ...new Set(some.flatMap(({ value }) => value ?? [])),
];

/** The attempt's verdict on an item, if it was played under the rubric's settings and code. */
export function findingOn(work: Gradable, { id, basis }: ItemLine): Finding | undefined {
  return work.bases[id] === basis ? work.result.items[id] : undefined;
}

function stateOf({ kind, finding }: Blank, value: number | null): LineState {
  if (kind === 'overall') return 'none';
  if (value === null) return finding ? 'unsure' : 'unmarked';
  if (kind === 'late') return value > 0 ? 'fail' : 'pass';
  return value === 1 ? 'pass' : value === 0 ? 'fail' : 'partial';
}

function decide(blank: Blank, all: Decision[], hash: string): GradeLine {
  // Spreading `blank` would be shorter, but doubles the time that a large class takes to open.
  const { id, title, kind, max, found, finding } = blank;
  const decisions = currentDecisions(all, id).filter(
    ({ value, comment }) => value !== null || comment,
  );
  const earlier = decisions.filter((decision) => decision.hash !== hash);
  // Lateness belongs to an attempt, so the days that were decided for another never count.
  const values = valuesOf(decisions.filter((each) => kind !== 'late' || each.hash === hash));
  const isConflict = values.length > 1;
  const value = isConflict ? null : (values[0] ?? found);
  const isStale = earlier.length > 0 && (kind !== 'late' || found !== 0);
  const isMoot = kind === 'hand' && max === 0;
  return {
    id,
    title,
    kind,
    max,
    found,
    finding,
    value,
    state: isMoot && value === null ? 'none' : isConflict ? 'conflict' : stateOf(blank, value),
    points: rounded((value ?? 0) * max),
    decisions,
    isStale,
    awaitsPerson: !isMoot && (isStale || (value === null && kind !== 'overall')),
  };
}

function itemLine(item: ItemLine, work: Gradable, all: Decision[]): GradeLine {
  const { id, title, points: max } = item;
  const finding = findingOn(work, item);
  const found = { pass: 1, fail: 0, unsure: null }[finding?.verdict ?? 'unsure'];
  return decide({ id, title, kind: 'item', max, found, finding }, all, work.hash);
}

function handLine(line: HandLine, work: Gradable, all: Decision[], from?: Carried): GradeLine {
  const { id, title, points: max, levels } = line;
  const blank: Blank = { id, title, kind: 'hand', max, found: from?.share ?? null };
  return Object.assign(decide(blank, all, work.hash), { levels, from });
}

/** A tutor's extension takes the place of the table's. Of two tutors', the longer counts. */
function extensionOf(listed: Extension[], all: Decision[]): GradeLine['extension'] {
  const decisions = currentDecisions(all, EXTENSION_LINE).filter(({ value }) => value !== null);
  const given = decisions.length > 0 ? valuesOf(decisions) : listed.map(({ days }) => days);
  return given.length > 0 ? { days: Math.max(...given), decisions } : undefined;
}

/** A day counts once it has begun. It is null if the answer depends on a time that is not known. */
function daysLate(lateBy: number | null, extraDays: number, late: LatePolicy): number | null {
  const grace = (late.graceMinutes ?? 0) * MINUTE_MS;
  if (lateBy === null) return late.perDay || grace > 0 || extraDays > 0 ? null : 1;
  const overdue = lateBy - Math.round(extraDays * DAY_MS);
  if (overdue <= grace) return 0;
  return late.perDay ? Math.min(Math.ceil(overdue / DAY_MS), MOST_DAYS_LATE) : 1;
}

function lateLine(
  work: Gradable,
  all: Decision[],
  late: LatePolicy,
  marked: GradeLine[],
  { lateBy = work.student.late ? null : 0, hasRoster, isExtended, otherIds = [] }: Circumstances,
): GradeLine {
  const extension = extensionOf(extensionsFor(work.student, otherIds, late), all);
  // The table's extension may be the very one that the course system has counted already.
  const mayBeTwice = isExtended && lateBy !== 0 && extension?.decisions.length === 0;
  const found = mayBeTwice ? null : daysLate(lateBy, extension?.days ?? 0, late);
  const title = `Late penalty: ${describeCost(late)}`;
  // Version 1 kept what a grade sheet said of an attempt as a decision.
  const current = all.filter(
    ({ by, hash }) => by !== BY_SHEET || (hash === work.hash && !hasRoster),
  );
  const line = decide({ id: LATE_LINE, title, kind: 'late', max: 0, found }, current, work.hash);
  const unit = late.unit === 'percent' ? sum(marked.map(({ max }) => max)) / 100 : 1;
  const times = Math.min(line.value ?? 0, late.perDay ? Infinity : 1);
  const cost = Math.min(times * late.amount, late.cap ?? Infinity) * unit;
  const points = rounded(0 - Math.min(cost, sum(marked.map((each) => each.points))));
  return Object.assign(line, { perDay: late.perDay, extension, points });
}

export function gradeOf(
  work: Gradable,
  decisions: Decision[],
  rubric: Rubric,
  circumstances: Circumstances = {},
): Grade {
  const { lateBy, isPenalisedElsewhere, holds = [], carried } = circumstances;
  const marked = [
    ...playedItems(rubric).map((item) => itemLine(item, work, decisions)),
    ...rubric.byHand.map((line) => handLine(line, work, decisions, carried?.[line.id])),
  ];
  const policy = isPenalisedElsewhere ? undefined : rubric.late;
  const late = policy && lateLine(work, decisions, policy, marked, circumstances);
  const overall = decide(
    { id: OVERALL_LINE, title: 'Overall comment', kind: 'overall', max: 0, found: null },
    decisions,
    work.hash,
  );
  const lines = [...marked, ...(late ? [late] : []), overall];
  const isDecided = (id?: string): boolean =>
    lines
      .find((line) => line.id === id)
      ?.decisions.some(({ value, hash }) => value !== null && hash === work.hash) ?? false;
  return {
    lines,
    score: sum(lines.map(({ points }) => points)),
    pendingScore: sum(lines.map(({ value, max }) => (value === null ? max : 0))),
    maxScore: sum(lines.map(({ max }) => max)),
    awaiting: lines.filter((line) => line.awaitsPerson).map(({ id }) => id),
    holds: holds.filter(({ line }) => !isDecided(line)),
    isLate: late ? late.value !== 0 : work.student.late || (lateBy ?? 0) > 0,
  };
}

/** Only a final grade is exported. */
export const isFinal = ({ awaiting, holds }: Grade): boolean =>
  awaiting.length === 0 && holds.length === 0;

/** A zero is worth a look even when every fail is proven. Any decision shows that it has had one. */
export function isUnseenZero({ score, lines }: Grade): boolean {
  return (
    score === 0 &&
    lines.every(({ state, decisions }) => state !== 'unsure' && decisions.length === 0)
  );
}
