// Tells what an event caused from what comes by itself, such as hints or a time limit.
import { pattern } from '../../marker/driver/Words';
import type { Ending, Line, Observed } from './sightings';
import { headline, isAnnouncement } from './words';

/** Where this many lines have come by themselves, the next one may have too. */
const RESTLESS_LINES = 2;
/** There, only an announcement counts, and only if it stays for this many seconds. */
const STAYS_SECONDS = 4;
/** Two runs notice one timer's work within this many seconds of each other. */
const SAME_TIME = 0.5;
/** A run that lasts this many times as long has met any timer, however late its ball was served. */
const LONGER_RUN = 2;

type Calm = Observed<'calm'>;

/** Whether the game did something that ends it, besides showing words. */
export const isEndingInDeed = ({ by }: Ending): boolean =>
  ['life', 'reset', 'freeze', 'next-level', 'reload'].includes(by);

/** Whether the answer was a new ball that took its time, and so may have had another cause. */
export const isLateBall = ({ by, came }: Ending): boolean => by === 'reset' && !!came?.isLate;

/** The endings that show a miss to cost nothing. Any other that does not pass is unsure. */
export const COSTLESS_MISSES: Partial<Record<Ending['by'], string>> = {
  wrap: 'comes back in at the top',
  climbs: 'leaves by the bottom, and later flies back in at no cost',
  nothing: 'leaves by the bottom, and nothing happens',
};

/** The time on the game's clock up to which it has been watched with no miss and no win. */
export const calmUntil = (calms: Calm[]): number => Math.max(0, ...calms.map(({ until }) => until));

/** Those of `lines` that were never seen to come in calm play. */
export function unexplained<Each extends Pick<Line, 'words'>>(
  lines: Each[],
  calms: Calm[],
): Each[] {
  const idle = new Set(calms.flatMap((calm) => calm.lines.map(({ words }) => pattern(words))));
  return lines.filter(({ words }) => !idle.has(pattern(words)));
}

/** Whether the game does the same in calm play, and at the same time if that can be told. */
export function isAlsoInCalm({ by, came, laysFew }: Ending, calms: Calm[]): boolean {
  // A timer may lay its next row just as the last brick goes.
  if (by === 'next-level')
    return !!(came?.isLate || laysFew) && calms.some(({ laysBricks }) => laysBricks);
  if (!came) return false;
  const isThen = (at: number): boolean => at > came.from - SAME_TIME && at < came.to + SAME_TIME;
  const isWithIt = (at: number): boolean => came.isLate && Math.abs(at - came.to) < SAME_TIME;
  // A stop at a prompt answer's time may be a miss that went unnoticed, for a timer ticks in every game.
  const isUntimed = ({ stops, until }: Calm): boolean =>
    stops.length === 0 && until > LONGER_RUN * came.to;
  if (!came.isLate && calms.some(isUntimed)) return false;
  return calms.some(({ stops, newBalls }) => stops.some(isThen) || newBalls.some(isWithIt));
}

/** Whether an ending may be a timer's work. A timer that puts the ball back ends a calm run at its first tick. */
export function isByTimer(ending: Ending, calms: Calm[]): boolean {
  if (isLateBall(ending) && calms.some(({ stops }) => stops.length > 0)) return true;
  return isAlsoInCalm(ending, calms) || isLaterTick(ending, calms);
}

/** Whether a ball came at a later tick of a timer whose first tick a calm run has shown. */
function isLaterTick({ by, came }: Ending, calms: Calm[]): boolean {
  if (by !== 'reset' || !came) return false;
  const firstTick = ({ stops, newBalls }: Calm): number | undefined => stops[0] ?? newBalls[0];
  // A power-up brings balls too, but not in every game. A run that outlasts the miss may have had no serve.
  const quiet = calms.filter((calm) => !firstTick(calm) && calm.until < came.to);
  const isTimer = (tick: number): boolean => tick + SAME_TIME > calmUntil(quiet);
  return calms
    .flatMap((calm) => firstTick(calm) ?? [])
    .filter(isTimer)
    .some((tick) => Math.abs(came.to - Math.round(came.to / tick) * tick) < SAME_TIME);
}

/** The lines of an ending that its event can be shown to have caused. */
export function causedLines(ending: Ending, calms: Calm[]): string[] {
  if (isByTimer(ending, calms)) return [];
  if (!ending.said) {
    return unexplained(ending.by === 'message' ? [ending] : [], calms).map(({ words }) => words);
  }
  const { lines, otherwise } = ending.said;
  const isRestless = ({ place }: Line): boolean =>
    calms.some(
      (calm) => calm.lines.filter((line) => line.place === place).length >= RESTLESS_LINES,
    );
  const isCaused = (line: Line): boolean => {
    const isPlain = isAnnouncement(line.words);
    if (isEndingInDeed(otherwise)) return isPlain || !isRestless(line);
    if (isRestless(line)) return isPlain && line.lasted >= STAYS_SECONDS;
    return isPlain || line.at <= calmUntil(calms);
  };
  return unexplained(lines, calms)
    .filter((line) => line.isNew && isCaused(line))
    .map(({ words }) => words);
}

/** What is left of an ending once all that comes by itself is taken out of it. */
export function causedEnding(ending: Ending, calms: Calm[]): Ending {
  const words = headline(causedLines(ending, calms));
  if (words !== undefined) return { by: 'message', words };
  if (isByTimer(ending, calms)) return { by: 'change' };
  const deed = ending.said?.otherwise ?? ending;
  const isInDoubt =
    deed.by === 'nothing' && unexplained(ending.said?.lines ?? [], calms).length > 0;
  return isInDoubt || deed.by === 'message' ? { by: 'change' } : deed;
}
