// Decisions are only ever added. Each names those that it replaces or undoes, so any two sets of
// them can be put together, in any order and whatever the tutors' clocks said.
import type { Decision } from '../store/records';

/** The author of a decision on lateness that an export took from the course system. */
export const BY_SHEET = 'The grade sheet';

/** Those that nobody has undone. */
export function inForce(decisions: Decision[]): Decision[] {
  const undone = new Set(decisions.map(({ undoes }) => undoes));
  return decisions.filter(({ id, undoes }) => undoes === undefined && !undone.has(id));
}

/** The decisions on a line that nothing has replaced. Undoing one brings back what it replaced. */
export function currentDecisions(decisions: Decision[], line: string): Decision[] {
  const onLine = inForce(decisions.filter((decision) => decision.line === line));
  const replaced = new Set(onLine.flatMap(({ replaces }) => replaces));
  return onLine.filter(({ id }) => !replaced.has(id));
}
