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

const second = (settings: Settings): Level =>
  layOut(settings, [0.2, 0.2], [0.35, 0.35], [0.65, 0.25], [0.8, 0.2]);

/**
 * A port may go through its files in a fixed order. So unless it has been seen to stop after a
 * level with no link, the first try gives it one, and the second level must then stay away.
 */
const isLinked = ({ endsWithLevel, attempt }: BreakoutPlan): boolean =>
  endsWithLevel || attempt > 0;

function level(plan: BreakoutPlan): Level {
  const link = isLinked(plan) ? 'next_level' : 'spare';
  return { ...layOut(plan.settings, [0.5, 0.4]), [link]: second(plan.settings) };
}

async function showsSecond(game: TrackedGame, pilot: Pilot): Promise<boolean> {
  const { driver } = game;
  const wait = async (seconds: number): Promise<boolean> => {
    const end = driver.seconds + seconds;
    const shows = (): unknown => (pilot.steer(), bricksAs(game, second(driver.settings)));
    while (driver.seconds < end) {
      await driver.page.settle();
      if (await game.until(SETTLE_SECONDS, shows)) return true;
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

export const nextLevel: Item<BreakoutEvidence, BreakoutDriver> = {
  id: 'next-level',
  title: 'A cleared level leads to its next_level',
  isFurther: true,
  settings: LAYOUT_SETTINGS,
  needs: (evidence) => needsBall(evidence, 'bricks', 'brick-hit', 'paddle', 'paddle-hit'),
  unseen: 'The marker could not clear its level.',
  judge: unlessPlayable,
  level,
  tries: 3,

  async play(driver) {
    const { game, bricks } = await openLevel(driver, level(driver.plan));
    const [brick] = bricks;
    const pilot = new Pilot(game);
    pilot.worth = (each) => Number(each === brick);
    // A game may stop, or lay the same brick again, before it has drawn this one's going.
    const isHit = (): boolean =>
      brick!.struck && (driver.frames - brick!.goneAt! > GONE_FRAMES || !!game.ended);
    const stopsAtIt = (): boolean => !!game.ended && game.level.justTouched;
    if (!(await playUntil(game, pilot, () => isHit() || stopsAtIt()))) return undefined;

    const errors = driver.incidents.errorCount;
    const shows = await showsSecond(game, pilot);
    if (!isLinked(driver.plan)) {
      if (!shows) return undefined;
      return driver.fail(
        'The game went on to another of its level files, though the level that was cleared had no next_level. Load the level that next_level names.',
      );
    }
    if (shows) return driver.pass('When the marker’s level was cleared, its next_level was laid.');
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
