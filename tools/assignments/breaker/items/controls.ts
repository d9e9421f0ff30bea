import { SPACE } from '../../../marker/driver/actions';
import type { Item } from '../../../marker/Item';
import { Ruling } from '../../../marker/judge/Ruling';
import type { BreakoutEvidence } from '../BreakoutEvidence';
import { needsBall } from '../hindrances';
import { isSpace, meansOf } from '../launch';
import { isSound, type BreakoutDriver } from '../sightings';
import { probe } from '../steering/opening';
import { openGame, tracked } from '../trials/script';

/** A ball that a timer launches sets off within this many seconds, a countdown included. */
const LONGEST_WAIT = 12;
const PASSED = 'The arrow keys move the paddle, and Space launches the ball.';

export const controls: Item<BreakoutEvidence, BreakoutDriver> = {
  id: 'controls',
  title: 'The arrow keys move the paddle, and Space launches the ball',
  isFurther: true,
  needs: (evidence) => ['paddle', ...needsBall(evidence)],
  unseen: 'The marker could not find out what moves the paddle and launches the ball.',

  judge({ paddle }) {
    if (!paddle?.control || paddle.control.doubtful) return undefined;
    if (paddle.control.device === 'arrows' && isSound(paddle.control)) return undefined;
    return Ruling.fail(
      [paddle],
      'The left and right arrow keys do not move the paddle left and right.',
    );
  },

  /** Tries Space before each step of the trials' way in, and waits each time in case a timer is the cause. */
  async play(driver) {
    const { paddle, ball } = driver.plan;
    if (!ball || !paddle?.control || paddle.control.doubtful) return undefined;
    // A ball that waited for Space beyond the menus is met there, since a menu may show another in flight.
    const hasWaited = ball.launch.slice(-1).some(isSpace);
    const game = hasWaited ? await openGame(driver) : tracked(driver);
    const flies = (): Promise<boolean> =>
      game.until(LONGEST_WAIT, () => game.balls.flying.length > 0);
    const steps = [...driver.plan.opener, ...(paddle.wayIn ?? []), ...ball.launch].filter(
      (step) => !isSpace(step),
    );
    const tries = hasWaited
      ? ball.launch
      : [SPACE, SPACE, ...steps.flatMap((step) => [step, SPACE])];
    for (const action of [undefined, ...tries]) {
      if (action) await driver.perform(action);
      if (!(await flies())) continue;
      if (action && isSpace(action)) return driver.pass(PASSED);
      const cause = action ? `after ${meansOf(action)}, and not after Space` : 'by itself';
      return driver.fail(
        `The ball sets off ${cause}. It should rest on the paddle until Space is pressed.`,
      );
    }
    await probe(driver, 'arrows');
    if (!(await flies())) return undefined;
    return driver.fail('The ball sets off when the paddle is moved, and not after Space.');
  },
};
