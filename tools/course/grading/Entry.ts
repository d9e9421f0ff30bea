// What every report says about a student, in the same words.
import { counted } from '../../common/wording';
import { rounded, type Gradable, type Grade, type GradeLine } from './Grade';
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
export function describeScore({ score, pendingScore, maxScore, awaiting }: Grade): string {
  const amount = pendingScore > 0 ? `${pendingScore} ` : '';
  const pending = awaiting.length > 0 ? `, and ${amount}awaiting the instructor` : '';
  return `${score} of ${maxScore}${pending}`;
}

/** `0.5 of 1`, or `2 days late` */
export function describeValue({ kind, max, perDay }: Scale, value: number): string {
  if (kind !== 'late') return `${rounded(value * max)} of ${max}`;
  if (value === 0) return 'no penalty';
  return perDay ? `${counted(value, 'day')} late` : 'the penalty';
}

/** `Kim gave 0.5 of 1: The ball sticks.` */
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
  return [...conflict, ...decided, ...(marker ? [marker] : [])].join(' ');
}

/** The lines that a report shows: not the late penalty or overall comment of those who have none. */
export function linesToShow({ lines }: Grade): GradeLine[] {
  return lines.filter(
    ({ kind, value, decisions }) =>
      decisions.length > 0 || (kind !== 'overall' && !(kind === 'late' && value === 0)),
  );
}
