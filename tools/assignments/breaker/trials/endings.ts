// What the trials for winning and for losing both look for.
import { LOSING, WINNING, type Ending, type BreakoutDriver } from '../sightings';

/** A point in the game from which on anything that it says is news. */
export interface Since {
  frame: number;
  dialogs: number;
}

/** A dialog, or a reload of the page: endings that need no second look. */
export function abruptEnding({ incidents }: BreakoutDriver, since: Since): Ending | undefined {
  const words = incidents.dialogs[since.dialogs];
  if (words !== undefined) return { by: 'message', words };
  return incidents.reloaded ? { by: 'reload' } : undefined;
}

/** The first of the lines now showing that were never shown before. */
export function newMessage(
  { text }: BreakoutDriver,
  since: Since,
): (Ending & { words: string }) | undefined {
  const lines = text.newSince(since.frame);
  const line = lines.find((each) => WINNING.test(each) || LOSING.test(each)) ?? lines[0];
  return line === undefined ? undefined : { by: 'message', words: line };
}
