import { counted } from '../../../common/wording';
import type { Item } from '../../../marker/Item';
import type { BreakoutEvidence } from '../BreakoutEvidence';
import { ballFault } from '../hindrances';
import { breakerSettings } from '../settings';
import type { BreakoutDriver } from '../sightings';
import { countLives } from '../trials/lives';
import { openGame } from '../trials/script';

const misses = (count: number): string => counted(count, 'miss', 'misses');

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
    // One miss more shows a game that ends too late, and one that has only started again.
    const seen = isServed ? await countLives(game, set + 1) : undefined;
    if (!seen) return undefined;
    const reason = seen.end
      ? `The game ended after ${misses(seen.misses)}: ${seen.end}.`
      : `The game went on after ${misses(seen.misses)}.`;
    if (seen.end && seen.misses === set) return driver.pass(reason);
    const wanted = `${reason} It should end after ${misses(set)}.`;
    return seen.isSure || (seen.misses > set && seen.end)
      ? driver.fail(wanted)
      : driver.unsure(
          `${wanted} It may have ${seen.end ? 'waited to be served in a way that the marker did not see' : 'started again with nothing to show for it'}.`,
        );
  },
};
