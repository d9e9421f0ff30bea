import { likelyActions } from '../../../marker/driver/actions';
import type { Item } from '../../../marker/Item';
import type { Settings } from '../../../marker/observations';
import type { BreakoutEvidence } from '../BreakoutEvidence';
import { needsBall } from '../hindrances';
import type { Level } from '../LevelFiles';
import { LAYOUT_SETTINGS, layOut } from '../levels';
import type { BreakoutDriver, BreakoutPlan } from '../sightings';
import { Pilot } from '../steering/Pilot';
import type { TrackedGame } from '../steering/TrackedGame';
import { bricksAs, openLevel, playUntil, unlessPlayable } from '../trials/given-level';

/** Seconds to wait for the next level: by itself, and then after each key. */
const PATIENCE = { alone: 6, key: 2 };
const MOST_ACTIONS = 6;
/** A level that is fetched comes in real time, so the clock is held for it this often. */
const SETTLE_SECONDS = 0.5;
/** The last brick has surely gone, and not just blinked, when it has been away for these frames. */
const GONE_FRAMES = 3;

const UNKNOWN_FILE = 'The game did not lay a level from a file that is not one of its own.';
const FIXED_FILE =
  'The game went on to another of its own levels, and not to the new file that next_level named. It may only test whether there is a next_level.';

const named = (settings: Settings): Level =>
  layOut(settings, [0.2, 0.2], [0.35, 0.35], [0.65, 0.25], [0.8, 0.2]);
const unnamed = (settings: Settings): Level =>
  layOut(settings, [0.2, 0.3], [0.4, 0.15], [0.55, 0.3], [0.7, 0.15], [0.8, 0.35]);

/**
 * The link first names a new file, and the port's own next file holds another level. A port that
 * lays that one is then given no link at all. One that lays neither may know only its own files.
 */
function linkIn({ doubts = [] }: BreakoutPlan): 'new' | 'none' | 'own' {
  if (doubts.includes(FIXED_FILE)) return 'none';
  // A port that follows its links as it loads never starts with one that it does not know.
  return doubts.includes(UNKNOWN_FILE) || doubts.length > 1 ? 'own' : 'new';
}

function level(plan: BreakoutPlan): Level {
  const [next_level, spare] = [named(plan.settings), unnamed(plan.settings)];
  const others = { new: { next_level, spare }, none: { spare }, own: { next_level } };
  return { ...layOut(plan.settings, [0.5, 0.4]), ...others[linkIn(plan)] };
}

/** Waits for something by itself, and then after each likely key. Says whether it came. */
async function comes(game: TrackedGame, pilot: Pilot, done: () => unknown): Promise<boolean> {
  const { driver } = game;
  const wait = async (seconds: number): Promise<boolean> => {
    const end = driver.seconds + seconds;
    while (driver.seconds < end) {
      await driver.page.settle();
      if (await game.until(SETTLE_SECONDS, () => (pilot.steer(), done()))) return true;
    }
    return false;
  };
  if (await wait(PATIENCE.alone)) return true;
  for (const action of likelyActions(driver).slice(0, MOST_ACTIONS)) {
    await driver.perform(action);
    if (await wait(PATIENCE.key)) return true;
  }
  return false;
}

/** Whether a ball flies in a level that has just been laid. */
async function isPlayable(game: TrackedGame, pilot: Pilot): Promise<boolean> {
  const flies = (): boolean => game.balls.flying.length > 0;
  // The last level's ball seems to fly for some frames after it has stopped.
  await game.until(SETTLE_SECONDS, () => (pilot.steer(), false));
  return (await game.serve()) || comes(game, pilot, flies);
}

export const nextLevel: Item<BreakoutEvidence, BreakoutDriver> = {
  id: 'next-level',
  title: 'A cleared level leads to its next_level',
  isFurther: true,
  settings: LAYOUT_SETTINGS,
  needs: (evidence) => needsBall(evidence, 'bricks', 'brick-hit', 'paddle', 'paddle-hit'),
  unseen: 'The marker could not clear its level.',
  judge: unlessPlayable,
  level,
  tries: 4,

  async play(driver) {
    const { game, bricks } = await openLevel(driver, level(driver.plan));
    const [brick] = bricks;
    const pilot = new Pilot(game);
    pilot.worth = (each) => Number(each === brick);
    // A game may stop, or lay the same brick again, before it has drawn this one's going.
    const isHit = (): boolean =>
      brick!.struck && (driver.frames - brick!.goneAt! > GONE_FRAMES || !!game.ended);
    const stopsAtIt = (): boolean => !!game.ended && game.level.justTouched;
    let wasMissed = false;
    const hasGone = (): boolean => {
      wasMissed = !!game.ended && game.isLost(game.ended);
      return isHit() || stopsAtIt();
    };
    // A game may hide its field at a miss, and a brick that the ball has grazed then seems broken.
    if (!(await playUntil(game, pilot, hasGone)) || wasMissed) return undefined;

    const errors = driver.incidents.errorCount;
    const link = linkIn(driver.plan);
    const shows = (which: typeof named): unknown => bricksAs(game, which(driver.settings));
    await comes(game, pilot, () => shows(named) || shows(unnamed));
    if (shows(named)) {
      const laid = 'When the marker’s level was cleared, its next_level was laid';
      await game.picture('next-level');
      return (await isPlayable(game, pilot))
        ? driver.pass(`${laid}.`)
        : driver.unsure(`${laid}, but no ball could be served in it.`);
    }
    if (link === 'new') return driver.unsure(shows(unnamed) ? FIXED_FILE : UNKNOWN_FILE);
    if (link === 'none') {
      if (!shows(unnamed)) return undefined;
      return driver.fail(
        'The game went on to another of its level files, though the level that was cleared had no next_level. Load the level that next_level names.',
      );
    }
    if (driver.crash || driver.incidents.errorCount > errors) {
      return driver.unsure(
        `When the marker’s level was cleared, the game threw an error (${driver.incidents.lastError}). It may expect next_level in another form.`,
      );
    }
    return driver.fail(
      'The marker’s level was cleared, and the level that its next_level names was never laid.',
    );
  },
};
