import type { Item } from '../../../marker/Item';
import type { BreakoutEvidence } from '../BreakoutEvidence';
import { ballFault } from '../hindrances';
import { breakerSettings } from '../settings';
import type { BreakoutDriver } from '../sightings';
import { countLives, playsOn, verdictOn } from '../trials/lives';
import { openGame } from '../trials/script';

export const lives: Item<BreakoutEvidence, BreakoutDriver> = {
  id: 'lives',
  title: 'The game ends after the set number of misses',
  isFurther: true,
  settings: ['lives'],
  // A ball that leaves by a side may still fall, so a faulty wall is no hindrance.
  needs: (evidence) => [ballFault(evidence), 'loss'],
  unseen: 'The marker could not let enough balls fall to tell.',
  tries: 3,

  async play(driver) {
    const set = breakerSettings(driver.settings).lives;
    const game = await openGame(driver);
    const isServed = await game.serve(driver.plan.attempt > 0 ? game.anyPlace() : undefined);
    // Twice the number shows a game that ends too late, and one that has only started again.
    const seen = isServed ? await countLives(game, 2 * set) : undefined;
    if (!seen) return undefined;
    await game.picture('lives');
    const { verdict, reason } = verdictOn({ ...seen, playsOn: await playsOn(game, seen) }, set);
    return driver[verdict](reason);
  },
};
