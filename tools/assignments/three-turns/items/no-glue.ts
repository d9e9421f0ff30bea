import { counted } from '../../../common/wording';
import { PlayOver } from '../../../marker/driver/Driver';
import type { Item } from '../../../marker/Item';
import { ballFault } from '../../breaker/hindrances';
import type { TrackedGame } from '../../breaker/steering/TrackedGame';
import { openGame } from '../../breaker/trials/script';
import type { TurnsDriver, TurnsEvidence } from '../sightings';
import { swipe, type Swipe } from '../trials/swipe';

/**
 * How far the ball has sunk when the paddle sets off, in its own heights. Games test different
 * points of the ball for a touch, and each test glues it at depths of its own.
 */
const DEPTHS = [0.03, 0.25, 0.55];
/** A paddle that misses the ball gets this many tries more. */
const SPARE_SWIPES = 3;

/** Gives nothing once the game is over. Many a game loads its page again when the turns run out. */
async function serveAndSwipe(game: TrackedGame, depth: number): Promise<Swipe | undefined> {
  try {
    return (await game.serve()) ? await swipe(game, depth * game.balls.look.h) : undefined;
  } catch (error) {
    if (error instanceof PlayOver && game.driver.incidents.reloaded) return undefined;
    throw error;
  }
}

export const noGlue: Item<TurnsEvidence, TurnsDriver> = {
  id: 'no-glue',
  title: 'The ball does not get glued to the paddle',
  // Each turn gives a chance to swipe, so a faulty wall is no hindrance.
  needs: (evidence) => [ballFault(evidence), 'paddle', 'paddle-hit'],
  unseen: 'The marker could not drive the paddle into the side of the ball often enough to tell.',
  tries: 3,

  async play(driver) {
    const game = await openGame(driver);
    let freed = 0;
    for (let count = 0; count < DEPTHS.length + SPARE_SWIPES && freed < DEPTHS.length; count++) {
      const outcome = await serveAndSwipe(game, DEPTHS[freed]!);
      if (!outcome) break;
      if (outcome === 'glued') {
        return driver.fail(
          'The paddle was driven sideways into the ball, which got glued to it and turned again and again. Turn only a falling ball, or lift it out of the paddle.',
        );
      }
      if (outcome === 'free') freed++;
    }
    // The deepest swipe may cost a turn, or find a ball that a slow paddle can no longer reach.
    if (freed < DEPTHS.length - Math.min(1, driver.plan.attempt)) return undefined;
    return driver.pass(
      `The paddle was driven sideways into the ball ${counted(freed, 'time')}, and it never stuck.`,
    );
  },
};
