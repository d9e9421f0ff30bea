// What every report says about a student, in the same words.
import { counted, formatNumber } from '../../common/wording';
import type { Pictures } from '../../marker/Result';
import type { Gradable, Grade, GradeLine } from './Grade';
import { LATE_LINE, playedItems, type Rubric } from '../rubric/Rubric';
import type { MarkedAttempt, Decision } from '../store/records';

/** A student in a report. Only a store knows when the attempt was marked. */
export interface Entry {
  attempt: Gradable &
    Pick<MarkedAttempt, 'system' | 'inClass'> &
    Partial<Pick<MarkedAttempt, 'markedAt' | 'markerVersion'>>;
  grade: Grade;
}

type Scale = Pick<GradeLine, 'kind' | 'max' | 'perDay'>;

/** `6 of 8, and 1 awaiting the instructor` */
export function describeScore({ score, pendingScore, maxScore, awaiting, holds }: Grade): string {
  const amount = pendingScore > 0 ? `${formatNumber(pendingScore, 3)} ` : '';
  const pending = awaiting.length > 0 ? `, and ${amount}awaiting the instructor` : '';
  return `${formatNumber(score, 3)} of ${maxScore}${pending}${holds.length > 0 ? ' (held)' : ''}`;
}

/** An item that the attempt was never played for is "not marked". */
export const stateWord = ({ kind, state }: GradeLine): string =>
  kind === 'item' && state === 'unmarked' ? 'not marked' : state;

/** An item that was never reached shows the game as it first stood. */
export const pictureFor = (id: string, pictures: Pictures): string | undefined =>
  pictures[id] ?? Object.values(pictures)[0];

/** `0.5 of 1`, or `2 days late` */
export function describeValue({ kind, max, perDay }: Scale, value: number): string {
  if (kind !== 'late') return `${formatNumber(value * max, 6)} of ${max}`;
  if (value === 0) return 'no penalty';
  return perDay ? `${counted(value, 'day')} late` : 'the penalty';
}

/** `Kim gave 0.5 of 1: It never ends.` */
export function describeDecision(line: Scale, decision: Decision, hash: string): string {
  const { by, value, comment } = decision;
  const verb = line.kind === 'late' ? 'decided on' : 'gave';
  const what = value === null ? 'wrote' : `${verb} ${describeValue(line, value)}`;
  const when = decision.hash === hash ? '' : ', on an earlier attempt';
  return `${by} ${what}${when}${comment ? `: ${comment}` : '.'}`;
}

export function decisionsOn(line: GradeLine, { attempt }: Entry): string[] {
  return line.decisions.map((decision) => describeDecision(line, decision, attempt.hash));
}

/** The marker's reason, unless it is the cause of the whole submission, which is said once. */
export function ownReason({ finding }: GradeLine, { attempt }: Entry): string | undefined {
  return finding?.reason === attempt.result.cause ? undefined : finding?.reason;
}

/** The tutors' word first, and then what the marker `found`. */
export function explain(line: GradeLine, entry: Entry, found: string | undefined): string {
  const decided = decisionsOn(line, entry);
  const conflict = line.state === 'conflict' ? ['Tutors disagree.'] : [];
  const marker = found && decided.length > 0 ? `The marker found: ${found}` : found;
  const unplayed =
    line.kind === 'item' &&
    line.state === 'unmarked' &&
    'It has not been played under this rubric.';
  return [...conflict, ...decided, marker, line.from?.reason, unplayed].filter(Boolean).join(' ');
}

/** The lines that a report shows. One that can cost nothing is left out unless a tutor wrote on it. */
export function linesToShow({ lines }: Grade): GradeLine[] {
  return lines.filter(
    ({ kind, state, value, decisions }) =>
      decisions.length > 0 || (state !== 'none' && !(kind === 'late' && value === 0)),
  );
}

/** The columns of a table of the class. A student may lack the late line. */
export function scoredLines(rubric: Rubric): Pick<GradeLine, 'id' | 'title' | 'kind' | 'max'>[] {
  const late = rubric.late ? [{ id: LATE_LINE, title: 'Late penalty', points: 0 }] : [];
  const kinds = [
    ['item', playedItems(rubric)],
    ['hand', rubric.byHand.filter(({ points }) => points > 0)],
    ['late', late],
  ] as const;
  return kinds.flatMap(([kind, lines]) =>
    lines.map(({ id, title, points }) => ({ id, title, kind, max: points })),
  );
}
