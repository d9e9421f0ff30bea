// Which students the class's table shows, and in what order.
import type { LineState } from '../../grading/Grade';
import { NEEDS, type Need, type StudentSummary } from '../api';
import { causeOf } from './tallies';

export type Kind = 'all' | 'waiting' | Need | 'late' | 'noted' | 'done';

export interface Filter {
  search: string;
  kind: Kind;
  /** Only those who have this state on the line at this index. */
  cell?: { index: number; state: LineState };
  /** Only those with a fail of this cause. */
  cause?: string;
  /** The class is split between this many tutors, and this is one's part, counted from 0. */
  parts: number;
  part: number;
}

export const NO_FILTER: Filter = { search: '', kind: 'all', parts: 1, part: 0 };

export function isOfKind({ needs, lateness, hasNote }: StudentSummary, kind: Kind): boolean {
  if (kind === 'all') return true;
  if (kind === 'late') return lateness !== undefined;
  if (kind === 'noted') return hasNote;
  if (kind === 'waiting' || kind === 'done') return needs.length > 0 === (kind === 'waiting');
  return needs.includes(kind);
}

const folded = (text: string): string => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

/** One tutor's part: every so-manyth student, in the order in which they joined the store. */
export function partOf(students: StudentSummary[], { parts, part }: Filter): StudentSummary[] {
  return students.filter(({ place }) => place % parts === part);
}

/** Whatever needs a person comes first. Within one need, students stay in the order of their names. */
export function filtered(students: StudentSummary[], filter: Filter): StudentSummary[] {
  const { search, kind, cell, cause } = filter;
  const words = folded(search).split(/\s+/).filter(Boolean);
  const rank = ({ needs: [first] }: StudentSummary): number =>
    first ? NEEDS.indexOf(first) : NEEDS.length;
  return partOf(students, filter)
    .filter((student) => isOfKind(student, kind))
    .filter(({ cells }) => !cell || cells[cell.index]?.state === cell.state)
    .filter(
      ({ cells }) => !cause || cells.some(({ reason }) => reason && causeOf(reason) === cause),
    )
    .filter(({ name, id }) => words.every((word) => folded(`${name} ${id}`).includes(word)))
    .sort((a, b) => rank(a) - rank(b));
}
