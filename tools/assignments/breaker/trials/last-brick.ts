// Watches how a game answers the fall of its last brick.
import { distance } from '../../../marker/driver/geometry';
import type { TrackedGame } from '../steering/TrackedGame';
import type { Pilot } from '../steering/Pilot';
import { NOTICING_SECONDS } from '../steering/Calm';
import type { Track } from '../tracking/Track';
import {
  abruptAfter,
  abruptEnding,
  merged,
  newMessage,
  timed,
  withWords,
  type Since,
} from './endings';
import { paddleAnswers } from './lost-ball';
import { isSound, type Ending, type Line } from '../sightings';
import { isAnnouncement, LOSING, WINNING } from '../words';

/** A ball that does not come back to the paddle is watched for no longer than this. */
const LONGEST_SECONDS = 60;
/** Seconds to wait: for a stopped ball to fly on, and then for the game to say something. */
const PAUSE = { ball: 1, words: 1.5 };
/** A ball that flies on is found again within this distance, and this many steps more. */
const SAME_BALL = { units: 30, steps: 4 };
/** Speeds that differ by this share are the same. */
const SAME_SPEED = 0.1;
/** A ball that has stopped within this distance of the paddle was caught by it. */
const CAUGHT = 2;
/** A game may take its time, or look for a win only when the ball is back at the paddle. */
const PATIENT_SECONDS = 10;
const PATIENT_RETURNS = 2;
/** Words that float up from a brick are gone sooner than this. */
const LASTING_SECONDS = 3;

/** The lines that have come since the last brick went, less the praise that floats up from a brick. */
function linesSince({ words, driver }: TrackedGame, since: Since, isStopped = false): Line[] {
  return merged(words.since(since.frame)).filter(
    (line) =>
      isAnnouncement(line.words) ||
      line.lasted > LASTING_SECONDS ||
      (isStopped && driver.words.includes(line.words)),
  );
}

/** Whether a ball that stopped or vanished has only hiccuped, and flies on from the same place. */
async function fliesOn(game: TrackedGame, ball: Track, since: Since): Promise<boolean> {
  const { balls } = game;
  const { shape } = ball;
  await game.until(PAUSE.ball, () => balls.flying.length > 0 || abruptEnding(game, since));
  return balls.flying.some(
    ({ shape: now, speed }) => distance(now, shape) < SAME_BALL.units + SAME_BALL.steps * speed,
  );
}

/**
 * Whether a ball that was out of sight may only have been behind something. It then comes out in
 * flight, at its old speed, and no further away than it could have flown meanwhile.
 */
function mayHaveFlownOn(ball: Track, seenAt: number, other: Track): boolean {
  if (ball.missingFor === 0 || other.restedAt || other.steps === 0) return false;
  const reach = (other.bornAt - seenAt) * ball.speed * (1 + SAME_SPEED);
  const keepsSpeed = Math.abs(other.speed - ball.speed) <= ball.speed * SAME_SPEED;
  return keepsSpeed && distance(other.origin, ball.shape) <= reach;
}

/** What a game shows once its ball has stopped, with no miss to account for it. */
export async function standstill(
  game: TrackedGame,
  ball: Track,
  since: Since,
): Promise<Ending | undefined> {
  const { driver, level, balls } = game;
  const abrupt = (): Ending | undefined => abruptEnding(game, since);
  const seenAt = balls.frame - ball.missingFor;
  if (await fliesOn(game, ball, since)) return abrupt();
  await game.until(PAUSE.words, () => abrupt() ?? newMessage(driver, since) ?? balls.flying[0]);
  const said = (deed: Ending): Ending => abrupt() ?? withWords(linesSince(game, since, true), deed);
  if (level.laidSince(since.frame)) return said({ by: 'next-level' });
  if (driver.crash) return said({ by: 'error', words: driver.crash });
  const back = balls.all.filter((other) => other.bornAt > ball.bornAt && balls.isFamiliar(other));
  if (back.length === 0) return said({ by: 'freeze' });
  const wasHidden = back.every((other) => mayHaveFlownOn(ball, seenAt, other));
  return said({ by: wasHidden ? 'change' : 'reset' });
}

/** Keeps the ball up in an empty field. Gives nothing if the ball is lost too soon to tell. */
export async function afterLastBrick(
  game: TrackedGame,
  pilot: Pilot,
  since: Since,
): Promise<Ending | undefined> {
  const { driver, level } = game;
  const start = driver.seconds;
  let [returns, hasMoved] = [0, false];
  let missedAt = Infinity;
  const said = (deed: Ending): Ending =>
    withWords(
      linesSince(game, since).filter(({ at }) => at < missedAt),
      deed,
    );
  await driver.page.settle();
  const waited = (): number => driver.seconds - start;
  while (waited() < PATIENT_SECONDS || (returns < PATIENT_RETURNS && waited() < LONGEST_SECONDS)) {
    const abrupt = abruptAfter(game, since, start);
    if (abrupt) return abrupt;
    if (level.laidSince(since.frame))
      return timed(said({ by: 'next-level', laysFew: level.hasFew }), start, driver.seconds);
    if (level.remainSince(since.frame)) break;

    pilot.steer();
    await game.frame();
    returns += game.settled.filter(({ outcome }) => outcome === 'returned').length;
    const { ended, balls, paddle } = game;
    hasMoved ||= paddle.vx !== 0 && !ended && balls.flying.length > 0;
    // Whatever the game says from here on may be its answer to the miss.
    const last = ended ? [ended] : balls.flying;
    const isMissed = last.length > 0 && last.every((ball) => game.isLost(ball));
    if ((isMissed && (ended || !game.floorRebounds)) || (ended && game.escapeOf(ended))) {
      missedAt = driver.seconds - (ended ? NOTICING_SECONDS : 0);
      if (waited() > PATIENT_SECONDS / 2) break;
      const ending = said({ by: 'change' });
      return ending.by === 'message' ? ending : undefined;
    }
    if (!ended) continue;

    const isCaught =
      ended.missingFor === 0 && Math.abs(ended.shape.y - paddle.top) < ended.shape.h + CAUGHT;
    const stoppedAt = driver.seconds;
    // A game that has stopped drawing gives slow frames, and so its stop is noticed late.
    const noticing = driver.paintedAt < driver.frames ? stoppedAt - game.ballMovedAt : 0;
    const isLow = ended.shape.y + ended.shape.h > paddle.top;
    const ending = await standstill(game, ended, since);
    // A ball that ends at the paddle may have slipped by its end, though it seemed to touch.
    if (
      isLow &&
      ending?.by === 'message' &&
      !WINNING.test(ending.words) &&
      LOSING.test(ending.words)
    )
      return undefined;
    if (ending && !(ending.by === 'freeze' && isCaught && (await game.serve())))
      return timed(ending, start + noticing, stoppedAt);
  }
  const ending = said({ by: game.hasNewScenery ? 'change' : 'nothing' });
  // A game may end by taking the paddle from the player, and let the ball fly on.
  const isTaken = !hasMoved && isSound(driver.plan.paddle?.control) && !(await paddleAnswers(game));
  return isTaken ? withWords(ending.said?.lines ?? [], { by: 'change' }) : ending;
}
