// Reads from a game's words how many lives it has left.
import type { BreakoutDriver } from '../sightings';

/** A greater number beside the word for lives is something else, such as a score. */
const MOST_LIVES = 10;

/** The numbers beside a word for lives, and the count of whatever else might stand for them. */
export function livesShown({ page, field, plan }: BreakoutDriver): number {
  // The ball itself may be drawn as one of the signs for a life.
  const captions = field.captions.filter(({ words }) => !plan.ball?.paints.includes(words));
  const text = [...captions.map(({ words }) => words), ...page.readPage()].join('\n');
  const count =
    /(?:li[fv]es?|balls?|turns?|tries|[♥❤])\W{0,4}?(?:left|remaining)?\W{0,4}?((?<=[\s:])-\d+|\d+)/i;
  const hearts = text.match(/[♥❤●]/g)?.length ?? 0;
  return hearts + Number((count.exec(text) ?? /(\d+) (?:li[fv]es?|balls?)/i.exec(text))?.[1] ?? 0);
}

export const isFewer = (lives: number, before: number): boolean =>
  before <= MOST_LIVES && lives < before;

export const costALife = (driver: BreakoutDriver, before: number): boolean =>
  isFewer(livesShown(driver), before);
