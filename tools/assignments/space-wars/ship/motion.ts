// Reads speeds from the places at which a ship was seen.
import { leastBy } from '../../../common/lists';
import { sum, type Point } from '../../../marker/driver/geometry';
import { middleOf, times } from '../vectors';

/** A ship has sped up if it began at less than this share of its later speed. */
const SLOW_START = 0.58;
/** A smaller gain is no move at all. */
const NO_MOVE = 0.01;

export interface Moment extends Point {
  seconds: number;
}

/**
 * The mean velocity over some places, with their mean time. It is that of the line that fits them
 * best, since a game may move in lumps and round to whole pixels.
 */
export function velocityOver(moments: Moment[]): Moment {
  const seconds = sum(moments.map((moment) => moment.seconds)) / moments.length;
  const pulls = moments.map((moment) => times(moment, moment.seconds - seconds));
  const variance = sum(moments.map((moment) => (moment.seconds - seconds) ** 2)) / moments.length;
  return { ...times(middleOf(pulls), 1 / (variance || 1)), seconds };
}

/** Whether a ship that set off from rest was slower at first. A gain is how far it had got by then. */
export function speedsUp(gains: { gain: number; seconds: number }[]): boolean {
  // A flame that is drawn as part of the hull moves its middle back as it lights.
  const rear = leastBy(gains, ({ gain }) => gain)!;
  const setOff = gains.findIndex(
    ({ gain, seconds }) => seconds > rear.seconds && gain > rear.gain + NO_MOVE,
  );
  const from = Math.max(0, setOff - 1);
  const speed = (start: number, end: number): number =>
    (gains[end]!.gain - gains[start]!.gain) / (gains[end]!.seconds - gains[start]!.seconds);
  const [half, last] = [(from + gains.length) >> 1, gains.length - 1];
  const late = speed(Math.min(half, last - 1), last);
  return gains.some((_, end) => end > from && end <= half && speed(from, end) < SLOW_START * late);
}
