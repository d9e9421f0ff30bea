import { counted } from '../../../common/wording';
import { SPACE } from '../../../marker/driver/actions';
import type { Item } from '../../../marker/Item';
import type { BreakoutEvidence } from '../BreakoutEvidence';
import { MOMENT } from '../bricks/TrackedBrick';
import { needsBall } from '../hindrances';
import type { Level } from '../LevelFiles';
import { LAYOUT_SETTINGS, layOut } from '../levels';
import type { BreakoutDriver, BreakoutPlan } from '../sightings';
import { Catcher } from '../steering/Catcher';
import type { TrackedGame } from '../steering/TrackedGame';
import type { Track } from '../tracking/Track';
import { openLevel, playUntil, unlessPlayable } from '../trials/given-level';

const MULTIBALL = { powerup: 'multiball' };
/** One pickup may be mistaken for a spark, so a fail takes this many that bring nothing. */
const TIMES_THAT_PROVE = 2;
/** Seconds to wait for more balls, or for a pickup to show. */
const PATIENCE = 3;
/** A ball that passes a pickup of its own look may seem to be two, but not for this many frames. */
const SURE_FRAMES = 10;
/** A ball that waits lies no further than this from the paddle's line. */
const WAITING_GAP = 20;
const TRIES = 3;

/** The serve meets a plain brick first, which must bring nothing. The last keeps the level from ending. */
function level({ settings, attempt }: BreakoutPlan): Level {
  // A ball that starts in mid-field may break the lowest brick before the level has been seen.
  const lowest = attempt === 0 ? 0.44 : 0.38;
  return layOut(
    settings,
    [0.5, lowest],
    ...[1, 2, 3].map((row): [number, number, object] => [0.5, lowest - 0.09 * row, MULTIBALL]),
    [0.1, 0.17],
    [0.9, 0.17],
  );
}

/** Whether the new balls are only pictures, which go through a wall before they rebound from anything. */
async function fliesOut(game: TrackedGame, catcher: Catcher): Promise<boolean> {
  const fresh = game.balls.inPlay().filter(({ rebounds }) => rebounds === 0);
  const isOut = (ball: Track): boolean => ball.rebounds === 0 && !!game.escapeOf(ball);
  const isSettled = (ball: Track): boolean => ball.rebounds > 0 || ball.missingFor > 0;
  await game.until(PATIENCE, () => (catcher.steer(), fresh.some(isOut) || fresh.every(isSettled)));
  return fresh.some(isOut);
}

export const multiball: Item<BreakoutEvidence, BreakoutDriver> = {
  id: 'multiball',
  title: 'A brick with the multiball powerup brings more balls',
  isFurther: true,
  settings: LAYOUT_SETTINGS,
  needs: (evidence) => needsBall(evidence, 'bricks', 'brick-hit', 'paddle', 'paddle-hit'),
  unseen: 'The marker could not break the bricks of its level, and catch what fell from them.',
  judge: unlessPlayable,
  level,
  tries: TRIES,

  async play(driver) {
    const given = level(driver.plan);
    const { game, bricks } = await openLevel(driver, given, false);
    const special = bricks.filter((_, index) => given.bricks[index]!.powerup);
    // A pickup may look just like the brick that it falls from.
    const broken = (): number =>
      special.filter(
        (brick) =>
          (brick.goneAt !== undefined && brick.struck && !brick.wasHidden) || brick.isFalling,
      ).length;
    const catcher = new Catcher(game);
    catcher.worth = (brick) => (special.includes(brick) || brick === bricks[0] ? 1 : -1);

    let [framesWithMany, newestAt, plainDrops, busyAt, count] = [0, 0, false, 0, 0];
    /** New balls may be lost too soon, or fly too close together, to prove that they are balls. */
    let framesInCompany = 0;
    const hasMany = (): boolean => {
      const free = game.balls.all.filter(({ flies, onlyDrops }) => flies && !onlyDrops);
      if (free.length > 1) framesInCompany++;
      const balls = game.balls.inPlay();
      newestAt = Math.max(...balls.map(({ bornAt }) => bornAt));
      framesWithMany = balls.length > 1 ? framesWithMany + 1 : 0;
      return framesWithMany >= SURE_FRAMES;
    };
    const isProven = (): boolean =>
      Math.min(broken(), catcher.hasSeenPickups ? catcher.caught : Infinity) >= TIMES_THAT_PROVE;
    const isDone = await playUntil(game, catcher, () => {
      plainDrops ||= broken() === 0 && catcher.hasSeenPickups;
      const events = Math.min(broken(), TIMES_THAT_PROVE) + catcher.caught;
      if (events > count || catcher.isChasing) [count, busyAt] = [events, driver.seconds];
      const isSpent = isProven() || broken() === special.length;
      return hasMany() || (isSpent && driver.seconds > busyAt + PATIENCE);
    });
    // A new ball may wait for its serve. If none does, the key itself might make one.
    const waits = game.balls.all.some(
      (ball) => ball.vy === 0 && Math.abs(ball.shape.y - game.paddle.top) < WAITING_GAP,
    );
    if (isDone && waits && framesWithMany < SURE_FRAMES) {
      await driver.perform(driver.plan.ball!.launch.at(-1) ?? SPACE);
      await game.until(PATIENCE, () => (catcher.steer(), hasMany()));
    }

    const cameMore = framesWithMany >= SURE_FRAMES;
    const isFromFirst = Math.abs(newestAt - catcher.caughtFirstAt) < MOMENT;
    if (cameMore && (broken() === 0 || (plainDrops && isFromFirst))) {
      const reason = 'More balls came from a brick that has no powerup.';
      // A port may also drop powerups by chance, so this must happen every time.
      if (driver.plan.attempt < TRIES - 1) return driver.unsure(reason);
      return driver.fail(`${reason} Give them only for a brick whose powerup is "multiball".`);
    }
    if (cameMore && (await fliesOut(game, catcher)))
      return driver.unsure('More balls came, but they flew out by a wall and never rebounded.');
    if (cameMore)
      return driver.pass(
        'A brick with the multiball powerup was broken, and more balls came into play.',
      );
    if (catcher.hasSeenStranger)
      return driver.unsure(
        'Something else flew and rebounded, but it does not look like the ball.',
      );
    if (!isDone || !isProven()) return undefined;
    if (framesInCompany >= SURE_FRAMES)
      return driver.unsure('Something that looks like the ball flew beside it, but only briefly.');
    const caught = catcher.caught > 0 ? ', and what fell from them was caught' : '';
    return driver.fail(
      `${counted(broken(), 'brick')} with the multiball powerup were broken${caught}, but no second ball came.`,
    );
  },
};
