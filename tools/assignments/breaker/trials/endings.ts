// What the trials for winning and for losing both look for.
import { sum } from '../../../marker/driver/geometry';
import type { BreakoutDriver, Ending, Line } from '../sightings';
import type { TrackedGame } from '../steering/TrackedGame';
import { headline } from '../words';

/** An answer that takes more seconds than this may have come by a timer of the game's. */
export const AT_ONCE = 0.6;
/** No words can be read in this many seconds. */
export const GLIMPSE = 0.1;

/** A point in the game from which on anything that it says is news. */
export interface Since {
  frame: number;
  dialogs: number;
}

/** A deed that leaves no time to wait for words, with those that have come and are showing. */
export function withShowing({ words }: TrackedGame, since: Since, deed: Ending): Ending {
  return withWords(
    words.since(since.frame).filter(({ hasGone }) => !hasGone),
    deed,
  );
}

/** A dialog, or a reload of the page: endings that need no second look. */
export function abruptEnding(game: TrackedGame, since: Since): Ending | undefined {
  const { dialogs, reloaded } = game.driver.incidents;
  const words = dialogs[since.dialogs];
  if (words !== undefined) return { by: 'message', words };
  return reloaded ? withShowing(game, since, { by: 'reload' }) : undefined;
}

/** An abrupt ending with its time. */
export function abruptAfter(game: TrackedGame, since: Since, eventAt: number): Ending | undefined {
  const ending = abruptEnding(game, since);
  return ending && timed(ending, eventAt, game.driver.interruptedAt);
}

/** The first of the lines now showing that were never shown before. */
export function newMessage({ text }: BreakoutDriver, since: Since): string | undefined {
  return headline(text.newSince(since.frame));
}

/** Each line once, with all the time for which it was shown, since a message may blink. */
export function merged(lines: Line[]): Line[] {
  return lines
    .filter((line) => lines.find(({ words }) => words === line.words) === line)
    .map((line) => {
      const showings = lines.filter(({ words }) => words === line.words);
      return { ...line, lasted: sum(showings.map(({ lasted }) => lasted)) };
    });
}

/** Whether all that a game said was gone before anybody could read it. */
export const isFleeting = ({ said }: Ending): boolean =>
  !!said?.lines.every(({ hasGone, lasted }) => hasGone && lasted < GLIMPSE);

/** An ending with the lines that came with it. `otherwise` is what the game did besides. */
export function withWords(lines: Line[], otherwise: Ending): Ending {
  if (lines.length === 0) return otherwise;
  const words = headline(lines.filter(({ isNew }) => isNew).map((line) => line.words));
  const said = { lines, otherwise };
  return words === undefined ? { ...otherwise, said } : { by: 'message', words, said };
}

/** An ending that came between `from` and `to` on the game's clock, after an event at `eventAt`. */
export const timed = (ending: Ending, eventAt: number, to: number, from = to): Ending => ({
  came: { from, to, isLate: to - eventAt > AT_ONCE },
  ...ending,
});
