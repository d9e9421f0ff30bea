import type { LineState } from '../../grading/Grade';
import type { Need } from '../api';

export const NEED_WORDS: Record<Need, string> = {
  conflict: 'Conflict',
  stale: 'Resubmitted',
  unsure: 'Unsure',
  zero: 'Zero',
  unmarked: 'Unmarked',
};

/** Each state has a sign as well as a colour. */
export const SIGNS: Record<LineState, string> = {
  pass: '✓',
  fail: '✕',
  partial: '½',
  unsure: '?',
  unmarked: '–',
  conflict: '≠',
  none: '✎',
};

const TIME = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });
export const when = (time: string): string => TIME.format(new Date(time));
