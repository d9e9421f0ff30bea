// Moodle's download dates each upload by the server's clock, and its worksheet dates each hand-in by
// the teacher's. Most students hand in as they upload, so the class shows how the two clocks differ.
import { groupBy, leastBy } from '../../common/lists';
import type { MarkedAttempt, RosterRow } from '../store/records';
import type { Work } from './order';
import { DAY, MINUTE, msOf } from './times';

/** Time zones differ by whole quarters of an hour. */
const QUARTER = 15 * MINUTE;
/** A worksheet drops the seconds, and a student takes a moment to press "Save changes". */
const MOMENT = 2 * MINUTE;

export type Offsets = Record<string, number>;

/** The time of a download's newest file, which also tells it from other downloads. */
export const downloadOf = ({ downloadedAt, savedAt }: MarkedAttempt): string =>
  downloadedAt ?? savedAt ?? '';

/** The offset that the most students show, unless so few show it that it may be chance. */
function commonOffset(gaps: number[]): number | undefined {
  const shown = gaps.flatMap((gap) => {
    const offset = Math.round(gap / QUARTER) * QUARTER;
    return Math.abs(gap - offset) <= 2 * MOMENT && Math.abs(offset) <= DAY ? offset : [];
  });
  const credible = groupBy(shown, String).filter(
    (same) => same.length >= gaps.length / 3 && (same.length > 1 || same[0] === 0),
  );
  return leastBy(credible, (same) => -same.length)?.[0];
}

/** How far a sheet's clock is ahead of that of each download which it matches. */
export function offsetsOf(
  rows: RosterRow[],
  attemptsOf: (key: string) => MarkedAttempt[],
): Offsets {
  // A group has one upload, and so one say.
  const times = new Map(
    rows.flatMap(({ keys, handedInAt }) => keys.map((key) => [key, handedInAt])),
  );
  const gaps = [...times].flatMap(([key, time]) =>
    groupBy(attemptsOf(key), downloadOf)
      .map((records) => records.at(-1)!)
      .map((each) => ({ download: downloadOf(each), gap: msOf(time) - msOf(each.uploadedAt) }))
      .filter(({ gap }) => !Number.isNaN(gap)),
  );
  const offsets = groupBy(gaps, ({ download }) => download).flatMap((same) => {
    const offset = commonOffset(same.map(({ gap }) => gap));
    return offset === undefined ? [] : [[same[0].download, offset]];
  });
  return Object.fromEntries(offsets);
}

/** The record of the last upload of these files, from the newest download that dates it. */
export function lastUpload({ records }: Work): MarkedAttempt | undefined {
  const dated = records.filter(({ uploadedAt }) => uploadedAt);
  return leastBy(dated, (each) => -msOf(downloadOf(each)));
}

/**
 * Where a sheet's hand-in lies: before the work's upload, at it, between it and the download's last
 * upload, or after all of them. A student may press "Submit" days after they upload.
 */
export type Placing = 'before' | 'at' | 'within' | 'after';

/** Nothing, unless both times are known and the sheet matches the download. */
export function placeHandIn(
  time: string | undefined,
  work: Work,
  offsets: Offsets,
): Placing | undefined {
  const upload = lastUpload(work);
  const handedInAt = msOf(time) - ((upload && offsets[downloadOf(upload)]) ?? NaN);
  if (!upload || Number.isNaN(handedInAt)) return undefined;
  const gap = handedInAt - msOf(upload.uploadedAt);
  if (Math.abs(gap) <= MOMENT) return 'at';
  if (gap < 0) return 'before';
  return handedInAt + MINUTE <= msOf(downloadOf(upload)) ? 'within' : 'after';
}
