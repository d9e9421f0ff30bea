import { formatNumber } from '../../../common/wording';
import type { Item } from '../../../marker/Item';
import { Ruling } from '../../../marker/judge/Ruling';
import { FIELD_HEIGHT } from '../../../marker/observations';
import type { BreakoutEvidence } from '../BreakoutEvidence';
import { needsBall } from '../hindrances';
import { breakerSettings } from '../settings';
import { isMeasured } from '../stretches';

/** A speed is right to within this share, which covers a timer of 16 ms. */
const TOLERANCE = 0.08;
/** A game may speed up as it goes on, so only its first returns count. */
const FIRST_RETURNS = 2;
/** Up to this offset a return is near enough to the centre to show the speed there. */
const NEAR_CENTRE = 0.4;
/** A game that follows the refresh rate goes twice as fast, and any other about as fast as before. */
export const FOLLOWS_REFRESH = 1.6;
const SAME_PACE = { least: 0.6, most: 1.4 };
const STEPS_A_SECOND = 60;

export const FOLLOWS_REFRESH_ADVICE =
  'The speed follows the refresh rate: on a 120 Hz display the ball flies twice as fast. Step the game by the time that has passed.';

export const speed: Item<BreakoutEvidence> = {
  id: 'speed',
  title: 'The ball has the set speed on any display',
  isFurther: true,
  settings: ['speed', 'fieldHeight'],
  needs: (evidence) => needsBall(evidence, 'paddle-hit', 'paddle'),
  unseen: 'The marker could not time the ball as it left the paddle’s centre.',

  judge(evidence) {
    const { speed: set, fieldHeight } = breakerSettings(evidence.settings);
    const [ball, refresh] = [evidence.last('ball'), evidence.last('refresh')];
    if (refresh && refresh.ratio > FOLLOWS_REFRESH)
      return Ruling.fail([refresh], FOLLOWS_REFRESH_ADVICE);
    const returns = evidence.contacts
      .filter(isMeasured)
      .filter(({ offset, stepRate }) => stepRate && Math.abs(offset) <= NEAR_CENTRE)
      .slice(0, FIRST_RETURNS);
    if (!ball || returns.length === 0) return undefined;

    // In the game's own pixels, or in those of the set field.
    const scales = [1 / ball.shape.scale, fieldHeight / FIELD_HEIGHT];
    const speeds = returns.flatMap(({ speed = 0, stepRate = 0, angle }) => {
      const [across, up] = [Math.sin, Math.cos].map((part) =>
        Math.abs(part((angle * Math.PI) / 180)),
      );
      // Off the very centre, a fair curve keeps the whole speed, the rise, or the sum of the two parts.
      const kept = [1, up!, up! + across!].map(
        (share) => (share * speed * stepRate) / STEPS_A_SECOND,
      );
      return scales.flatMap((scale) => kept.map((each) => each * scale));
    });
    if (!speeds.some((each) => Math.abs(each / set - 1) <= TOLERANCE)) {
      return Ruling.fail(
        returns,
        `From the paddle’s centre the ball goes ${formatNumber(speeds[0]!, 1)} pixels in 1/60 s, and should go ${set}.`,
      );
    }
    const reason = `From the paddle’s centre the ball goes ${set} pixels in 1/60 s`;
    if (!refresh || !(refresh.ratio > SAME_PACE.least && refresh.ratio < SAME_PACE.most)) {
      return Ruling.unsure(`${reason}, but the marker could not time it on a 120 Hz display.`);
    }
    return Ruling.pass(
      [...returns, refresh],
      `${reason}, and it keeps its speed on a 120 Hz display.`,
    );
  },
};
