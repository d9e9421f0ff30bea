// Lets one ball after another fall, until the game is over.
import { namedKeys } from '../../../marker/driver/instructions';
import { pattern } from '../../../marker/driver/Words';
import type { TrackedGame } from '../steering/TrackedGame';
import type { Ending } from '../sightings';
import { GAME_OVER, LOSING } from '../words';
import { livesShown } from './lost-ball';
import { loseBall } from './miss';

/** Long enough for a game that has started again to lay its bricks and show its lives. */
const RESTART_SECONDS = 0.5;
/** Words for the loss of a game, and not of one ball. */
const FINAL = /^\W*you loo?se\W*$|\bplay again\b|\b(no|out of)( more)? (lives|turns|balls)\b/i;

export interface Lives {
  misses: number;
  /** How the game showed that it was over. Nothing, if it went on. */
  end?: string;
  /** Whether the marker would have noticed any other outcome. */
  isSure: boolean;
  /** The lines that came with the last miss, and with no earlier one. */
  words: string[];
}

const wordsOf = (ending: Ending): string[] =>
  ending.said?.lines.map(({ words }) => words) ?? (ending.by === 'message' ? [ending.words] : []);

async function serveAgain(game: TrackedGame): Promise<boolean> {
  const { driver } = game;
  if (await game.serve()) return true;
  for (const key of namedKeys(driver.words)) await driver.perform({ key });
  return namedKeys(driver.words).length > 0 && game.serve();
}

/** Misses up to `most` balls, of which the first is in flight. Gives nothing if one cannot be lost. */
export async function countLives(game: TrackedGame, most: number): Promise<Lives | undefined> {
  const { driver, bricks } = game;
  const atFirst = { lives: livesShown(driver), bricks: bricks.standing.length };
  const earlier = new Set<string>();
  let wouldShow = false;
  for (let misses = 1; misses <= most; misses++) {
    const lives = livesShown(driver);
    const ending = await loseBall(game);
    if (!ending) return undefined;
    const words = wordsOf(ending);
    const fresh = words.filter((line) => !earlier.has(pattern(line)));
    for (const line of words) earlier.add(pattern(line));
    const ended = (end: string, isSure = true): Lives => ({ misses, end, isSure, words: fresh });
    const last =
      words.find((line) => GAME_OVER.test(line)) ?? fresh.find((line) => FINAL.test(line));
    if (last) return ended(`it said “${last}”`);
    if (driver.incidents.reloaded) return ended('the page started again');

    const [livesLeft, fewest] = [livesShown(driver), bricks.fewest];
    if (!(await serveAgain(game))) {
      const isFrozen = (ending.said?.otherwise ?? ending).by === 'freeze';
      // With lives still shown, it may wait for a key that the marker does not know.
      const isSure = livesLeft <= 0 && (isFrozen || words.some((line) => LOSING.test(line)));
      return ended('no ball could be served', isSure);
    }
    const isRelaid = fewest < atFirst.bricks && bricks.standing.length >= atFirst.bricks;
    await game.until(RESTART_SECONDS, () => false);
    const now = livesShown(driver);
    // Some games lay their bricks afresh for each life, so a count of lives is believed first.
    const isCounted = atFirst.lives > 0;
    const hasRestarted = isCounted
      ? now === atFirst.lives && (now > Math.min(lives, livesLeft) || isRelaid)
      : isRelaid;
    if (hasRestarted) return ended('it started again');
    wouldShow ||= (isCounted && now < lives) || fewest < atFirst.bricks;
  }
  return { misses: most, isSure: wouldShow, words: [] };
}
