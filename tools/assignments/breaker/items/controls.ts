import { SECONDS_PER_ACTION, SPACE } from '../../../marker/driver/actions';
import type { Item } from '../../../marker/Item';
import { Ruling } from '../../../marker/judge/Ruling';
import type { BreakoutEvidence } from '../BreakoutEvidence';
import { needsBall } from '../hindrances';
import { isSpace, meansOf } from '../launch';
import { isSound, type BreakoutDriver } from '../sightings';
import { tracked } from '../trials/script';

const PASSED = 'The arrow keys move the paddle, and Space launches the ball.';

export const controls: Item<BreakoutEvidence, BreakoutDriver> = {
  id: 'controls',
  title: 'The arrow keys move the paddle, and Space launches the ball',
  isFurther: true,
  needs: (evidence) => ['paddle', ...needsBall(evidence)],
  unseen: 'The marker could not find out what moves the paddle and launches the ball.',

  judge(evidence) {
    const [paddle, ball] = [evidence.paddle, evidence.last('ball')];
    if (!paddle?.control || paddle.control.doubtful) return undefined;
    if (paddle.control.device !== 'arrows' || !isSound(paddle.control)) {
      return Ruling.fail(
        [paddle],
        'The left and right arrow keys do not move the paddle left and right.',
      );
    }
    const last = ball?.launch.at(-1);
    return last && isSpace(last) ? Ruling.pass([paddle, ball!], PASSED) : undefined;
  },

  /** The ball flew after something else. So this goes the same way in, and tries Space before each step. */
  async play(driver) {
    const { paddle, ball } = driver.plan;
    if (!ball || !paddle?.control || paddle.control.doubtful) return undefined;
    const game = tracked(driver);
    const steps = [...driver.plan.opener, ...(paddle.wayIn ?? []), ...ball.launch].filter(
      (step) => !isSpace(step),
    );
    for (const action of [undefined, SPACE, SPACE, ...steps.flatMap((step) => [step, SPACE])]) {
      if (action) await driver.perform(action);
      if (!(await game.until(SECONDS_PER_ACTION, () => game.balls.flying.length > 0))) continue;
      if (action === SPACE) return driver.pass(PASSED);
      const cause = action ? `after ${meansOf(action)}, and not after Space` : 'by itself';
      return driver.fail(
        `The ball sets off ${cause}. It should rest on the paddle until Space is pressed.`,
      );
    }
    return driver.fail('The ball sets off when the paddle is moved, and not after Space.');
  },
};
