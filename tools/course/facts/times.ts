// Times stay as they were written, with an offset or with none. This computer's zone is never asked.

export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;
/** No clock is further than this from UTC. */
export const WIDEST_OFFSET = 14 * HOUR;

const TIME =
  /^(?<clock>\d{4}-\d\d-\d\dT\d\d:\d\d(?<seconds>:\d\d(\.\d+)?)?)(?<zone>Z|[+-]\d\d:\d\d)?$/;

export const hasZone = (time = ''): boolean => TIME.exec(time)?.groups!.zone !== undefined;

/** A time with no zone is read as UTC, so that two of them can be compared. NaN for other text. */
export function msOf(time = ''): number {
  return TIME.test(time) ? Date.parse(hasZone(time) ? time : `${time}Z`) : NaN;
}

/** Reads a time as Ruby or a person writes it: `2026-02-09 23:10:11 -0800`. */
export function timeIn(text: string): string | undefined {
  const time = text
    .trim()
    .replace(' ', 'T')
    .replace(/ ?(Z|UTC)$/, '+00:00')
    .replace(/ ?([+-]\d\d):?(\d\d)$/, '$1:$2');
  return Number.isNaN(msOf(time)) ? undefined : time;
}

export const describeTime = (time: string): string => time.replace(/(?<=\d)T|\.\d+/g, ' ').trim();

/** How long after the deadline work came in, or 0. Nothing, if that depends on an unknown zone. */
export function overdue(handedInAt: string, due: string): number | undefined {
  const { clock, seconds, zone } = TIME.exec(due)!.groups!;
  // Only a store of version 1 has a deadline in Z. It did not keep the zone in which that was typed.
  const isSameClock = !hasZone(handedInAt) && zone !== 'Z';
  // Work that comes in during the deadline's last minute is on time.
  const after = msOf(handedInAt) - msOf(isSameClock ? clock : due) - (seconds ? 0 : MINUTE - 1);
  if (isSameClock || (hasZone(handedInAt) && hasZone(due))) return Math.max(0, after);
  return after < -WIDEST_OFFSET ? 0 : undefined;
}
