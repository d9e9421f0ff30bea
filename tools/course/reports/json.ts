import type { Finding } from '../../marker/Result';
import { explain, type Entry } from '../grading/Entry';

/** One entry of `--json`. Other programs rely on these names, and know only the three verdicts. */
export function entryJson(entry: Entry): object {
  const { result, student, system, inClass, hash, markedAt, markerVersion } = entry.attempt;
  const { lines, awaiting, holds, score, pendingScore, maxScore, isLate } = entry.grade;
  const items = lines
    .filter(({ kind }) => kind === 'item')
    .map((line): [string, Finding] => {
      const verdict = line.value === null ? 'unsure' : line.value === 1 ? 'pass' : 'fail';
      return [line.id, { verdict, reason: explain(line, entry, line.finding?.reason) }];
    });
  const { details, ...own } = result;
  const decisions = lines.flatMap(({ decisions: standing }) =>
    standing.map(({ line, value, comment, by, at, hash: seen }) => {
      return { line, value, comment, by, at, onEarlierAttempt: seen !== hash };
    }),
  );
  return {
    ...own,
    ...details,
    items: Object.fromEntries(items),
    awaitingInstructor: awaiting,
    ...(holds.length > 0 && { held: holds.map(({ reason }) => reason) }),
    ...{ score, pendingScore, maxScore },
    ...((inClass || system !== 'plain') && { student: { ...student, late: isLate } }),
    ...(markedAt && { hash, markerVersion, markedAt, decisions }),
  };
}
