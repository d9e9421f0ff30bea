// Lets one ball after another fall, until the game is over.
import { counted } from '../../../common/wording';
import type { Ruling } from '../../../marker/judge/Ruling';
import { likelyActions, SECONDS_PER_KEY, UNLIKELY_ACTIONS } from '../../../marker/driver/actions';
import { PlayOver } from '../../../marker/driver/Driver';
import { namedKeys } from '../../../marker/driver/instructions';
import { pattern } from '../../../marker/driver/Words';
import type { TrackedGame } from '../steering/TrackedGame';
import type { Ending } from '../sightings';
import { livesShown } from '../tracking/lives-shown';
import { LOSING } from '../words';
import { isFleeting } from './endings';
import { loseBall, MOST_FREE_MISSES } from './miss';

/** Long enough for a game that has started again to lay its bricks and show its lives. */
const RESTART_SECONDS = 0.5;
/** Words for the loss of a game. They are not for one ball, and are no warning of what is to come. */
const FINAL =
  /^\W*you loo?se\W*$|(^|[.,:!-])\W*(the )?game\W*over\b|\b(no|out of)( more)? (lives|turns|balls)\b/i;
/** A game may ask this after every miss, so it counts only when it is news. */
const PLAY_AGAIN = /\bplay again\b/i;
/** A game that is over does not keep a ball in flight under its last words for this long. */
const PLAYS_ON_SECONDS = 0.3;

export interface Lives {
  misses: number;
  /** How the game showed that it was over. Nothing, if it went on. */
  end?: string;
  /** The line that showed it, if one did, and whether play went on under that line. */
  said?: string;
  playsOn?: boolean;
  /** Whether the marker would have noticed any other outcome. */
  isSure: boolean;
  /** The lines that came with the last miss, and not before it. */
  words: string[];
  isFleeting?: boolean;
}

const wordsOf = (ending: Ending): string[] =>
  ending.said?.lines.map(({ words }) => words) ?? (ending.by === 'message' ? [ending.words] : []);

const wasShownBefore = ({ said }: Ending, words: string): boolean =>
  !!said?.lines.some((line) => line.words === words && !line.isNew);

async function serveAgain(game: TrackedGame): Promise<boolean> {
  const { driver } = game;
  // A dialog comes before the lost ball is seen to go.
  if (driver.interruptedAt === driver.seconds) await game.until(RESTART_SECONDS, () => game.ended);
  if (await game.serve()) return true;
  for (const key of namedKeys(driver.words)) await driver.perform({ key });
  return namedKeys(driver.words).length > 0 && game.serve();
}

/** Whether a game that has no words for a miss, and shows no new ball, brings none at any key or button either. */
async function isLeftEmpty(game: TrackedGame, { by, said }: Ending): Promise<boolean> {
  const { driver, balls, paddle } = game;
  const hasBall = (): boolean =>
    balls.all.some((ball) => balls.isFamiliar(ball) && ball.shape.y < paddle.bottom);
  if (said || !['nothing', 'life'].includes(by)) return false;
  for (const action of [...likelyActions(driver), ...UNLIKELY_ACTIONS]) {
    await driver.perform(action);
    if (await game.until(SECONDS_PER_KEY, () => hasBall() || driver.incidents.reloaded))
      return false;
  }
  return true;
}

/** Whether a game that has said that it is over can still be played under those words. */
export async function playsOn(game: TrackedGame, { said }: Lives): Promise<boolean> {
  const { driver, balls } = game;
  const isShowing = (): boolean => driver.words.includes(said!);
  const hasStopped = (): boolean => !isShowing() || balls.flying.length === 0;
  try {
    return isShowing() && (await game.serve()) && !(await game.until(PLAYS_ON_SECONDS, hasStopped));
  } catch (error) {
    // The serve may have loaded the page again.
    if (error instanceof PlayOver) return false;
    throw error;
  }
}

/**
 * Misses up to `most` balls, of which the first is in flight. Gives nothing if one cannot be lost.
 * The ball whose number is `returnedBall` is returned once before it is missed.
 */
export async function countLives(
  game: TrackedGame,
  most: number,
  returnedBall?: number,
): Promise<Lives | undefined> {
  const { driver, bricks } = game;
  // A ball that is returned may leave by a missing wall, and spoil the count.
  const mayReturn = !driver.plan.lacksWall;
  const atFirst = { lives: livesShown(driver), bricks: bricks.standing.length };
  const earlier = new Set<string>();
  /** The misses at which the game stopped, and was then started again. */
  const stops: Lives[] = [];
  let wouldShow = false;
  /** Some games lay their bricks afresh for each life, so an end that comes later is believed first. */
  let relaid: Lives | undefined;
  for (let misses = 1; misses <= Math.max(most, relaid ? MOST_FREE_MISSES : 0); misses++) {
    const lives = livesShown(driver);
    // A new game shows only in bricks that come back, so a later try lets the first ball break some.
    const returnsFirst = misses === returnedBall || (misses === 1 && driver.plan.attempt > 0);
    const ending = await loseBall(game, { returnsFirst: returnsFirst && mayReturn });
    // A game may serve its next ball at once, and lose it while the last is still being weighed.
    if (!ending || game.soleBallsLost > misses) return undefined;
    const words = wordsOf(ending);
    const fresh = words.filter(
      (line) => !earlier.has(pattern(line)) && !wasShownBefore(ending, line),
    );
    for (const line of words) earlier.add(pattern(line));
    const ended = (end: string, isSure = true): Lives => ({
      misses,
      end,
      isSure,
      words: fresh,
      isFleeting: isFleeting(ending),
    });
    const said =
      words.find((line) => FINAL.test(line)) ??
      fresh.find((line) => misses > 1 && PLAY_AGAIN.test(line));
    if (said) return { ...ended(`it said “${said}”`), said };
    const isFrozen = (ending.said?.otherwise ?? ending).by === 'freeze';
    const isStop = isFrozen || ending.awaitedServe;
    if (isStop) stops.push(ended('it stopped then, and again after as many more'));
    // In any language, a game that stops at every third miss and at no other has three lives.
    if (stops.length === 2 && misses > 2 && misses === 2 * stops[0]!.misses && isStop)
      return stops[0];
    if (driver.incidents.reloaded) return ended('the page started again');

    const [livesLeft, fewest] = [livesShown(driver), bricks.fewest];
    if (!(await serveAgain(game))) {
      // With lives still shown, it may wait for a key that the marker does not know.
      const isOver = livesLeft <= 0 && (isFrozen || words.some((line) => LOSING.test(line)));
      return ended('no ball could be served', isOver || (await isLeftEmpty(game, ending)));
    }
    const isRelaid = fewest < atFirst.bricks && bricks.standing.length >= atFirst.bricks;
    await game.until(RESTART_SECONDS, () => game.isBallDue);
    const now = livesShown(driver);
    const isCounted = atFirst.lives > 0;
    const hasRestarted = isCounted
      ? now === atFirst.lives && (now > Math.min(lives, livesLeft) || isRelaid)
      : isRelaid;
    if (hasRestarted && (isCounted || wouldShow)) return ended('it started again');
    // With no brick broken before, it may have started again at each earlier miss too.
    if (hasRestarted && !relaid && misses > 1) return undefined;
    if (hasRestarted) relaid ??= ended('it started again');
    else if (!relaid) wouldShow ||= (isCounted && now < lives) || fewest < atFirst.bricks;
  }
  return relaid ?? { misses: most, isSure: wouldShow, words: [] };
}

/** The verdict on a game that should end after `set` misses. */
export function verdictOn(seen: Lives, set: number): Pick<Ruling, 'verdict' | 'reason'> {
  const misses = (count: number): string => counted(count, 'miss', 'misses');
  const reason = seen.end
    ? `The game ended after ${misses(seen.misses)}: ${seen.end}.`
    : `The game went on after ${misses(seen.misses)}.`;
  if (seen.end && seen.misses === set) {
    if (!seen.playsOn) return { verdict: 'pass', reason };
    return {
      verdict: 'unsure',
      reason: `After ${misses(set)} the game said “${seen.said}”, but play went on under those words.`,
    };
  }
  const wanted = `${reason} It should end after ${misses(set)}.`;
  if (seen.isSure || (seen.end && seen.misses > set)) return { verdict: 'fail', reason: wanted };
  const doubt = seen.end
    ? 'waited to be served in a way that the marker did not see'
    : 'started again with nothing to show for it';
  return { verdict: 'unsure', reason: `${wanted} It may have ${doubt}.` };
}
