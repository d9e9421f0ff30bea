import { describeTime, hasZone } from '../../facts/times';
import type { LineState } from '../../grading/Grade';
import type { Need } from '../api';

export const NEED_WORDS: Record<Need, string> = {
  conflict: 'Conflict',
  stale: 'Resubmitted',
  held: 'Held',
  unsure: 'Unsure',
  zero: 'Zero',
  unplayed: 'Not marked',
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
/** A time with no zone, as Blackboard gives, is shown as it was given. */
export const when = (time: string): string =>
  hasZone(time) ? TIME.format(new Date(time)) : describeTime(time);

export const UNREAD = 'cannot be shown, as it is too large or not saved as UTF-8';
