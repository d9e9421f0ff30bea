import { formatNumber } from '../../../common/wording';
import type { Item } from '../../../marker/Item';
import { Ruling } from '../../../marker/judge/Ruling';
import { FIELD_HEIGHT } from '../../../marker/observations';
import type { BreakoutEvidence } from '../BreakoutEvidence';
import { needsBall } from '../hindrances';
import { breakerSettings } from '../settings';
import type { Contact, Observed } from '../sightings';
import { isMeasured } from '../stretches';

/** A speed is right to within this share, which covers a timer of 16 ms. */
const TOLERANCE = 0.08;
/** A game may speed up as it goes on, so only its first returns count. */
const FIRST_RETURNS = 2;
/** Up to this offset a return is near enough to the centre to show the speed there. */
const NEAR_CENTRE = 0.4;
/** In degrees: a flatter return may be held to a least rise, and two that differ by less show no curve. */
const [FLATTEST, UNLIKE] = [70, 10];
/** What happens once may be chance. */
const TIMES_THAT_PROVE = 2;
/** A game that follows the refresh rate goes twice as fast, and any other about as fast as before. */
export const FOLLOWS_REFRESH = 1.6;
const SAME_PACE = { least: 0.6, most: 1.4 };
const STEPS_A_SECOND = 60;

export const FOLLOWS_REFRESH_ADVICE =
  'The speed follows the refresh rate: on a 120 Hz display the ball flies twice as fast. Step the game by the time that has passed.';

/** A fair curve keeps one of these as it is at the centre: the whole speed, the rise, or the sum of the two parts. */
type Reading = (up: number, across: number) => number;
const READINGS: Reading[] = [() => 1, (up) => up, (up, across) => up + across];

/** The speed at the centre that a return implies, in units for each 1/60 s. */
function read(reading: Reading, { speed = 0, stepRate = 0, angle = 0 }: Contact): number {
  const radians = (Math.abs(angle) * Math.PI) / 180;
  return (reading(Math.cos(radians), Math.sin(radians)) * speed * stepRate) / STEPS_A_SECOND;
}

const isNear = (value: number, other: number): boolean => Math.abs(value / other - 1) <= TOLERANCE;

/** The readings that mostly stay the same from one return to the next, though the angle changes. */
function keptReadings(returns: Contact[]): Reading[] {
  const pairs = returns
    .slice(1)
    .map((next, at) => [returns[at]!, next] as const)
    .filter(([a, b]) => Math.abs(Math.abs(a.angle!) - Math.abs(b.angle!)) > UNLIKE);
  const agreeing = READINGS.map(
    (reading) => pairs.filter(([a, b]) => isNear(read(reading, a), read(reading, b))).length,
  );
  const most = Math.max(...agreeing);
  const isClear = most >= TIMES_THAT_PROVE && 2 * most > pairs.length;
  return READINGS.filter((_, at) => !isClear || agreeing[at] === most);
}

/** Whether returns that could not be timed came before this one. */
function cameLate({ contacts }: BreakoutEvidence, contact: Observed<'contact'>): boolean {
  const earlier = contacts.slice(0, contacts.indexOf(contact));
  const untimed = earlier.filter(({ outcome, stepRate }) => outcome === 'returned' && !stepRate);
  return untimed.length >= TIMES_THAT_PROVE;
}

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
      .filter(({ stepRate, angle }) => stepRate && Math.abs(angle) < FLATTEST);
    const central = returns.filter(({ offset }) => Math.abs(offset) <= NEAR_CENTRE);
    if (!ball || central.length === 0) return undefined;

    const readings = keptReadings(returns);
    // In the game's own pixels, or in those of the set field.
    const scales = [1 / ball.shape.scale, fieldHeight / FIELD_HEIGHT];
    const isRightBy = (reading: Reading, contact: Contact): boolean =>
      scales.some((scale) => isNear(scale * read(reading, contact), set));
    const first = (readings.length === 1 ? returns : central)
      .slice(0, FIRST_RETURNS)
      .find(
        (contact) => new Set(readings.map((reading) => isRightBy(reading, contact))).size === 1,
      );
    if (!first) return undefined;
    if (!isRightBy(readings[0]!, first)) {
      const speeds = readings.map((reading) => scales[0]! * read(reading, first));
      const said = `From the paddle’s centre the ball goes ${formatNumber(speeds[0]!, 1)} pixels in 1/60 s, and should go ${set}.`;
      const isVaried = central.some(
        (each) => !isNear(read(readings[0]!, each), read(readings[0]!, first)),
      );
      return Math.max(...speeds) > set && (isVaried || cameLate(evidence, first))
        ? Ruling.unsure(`${said} It may have begun at that speed, and gained more in play.`)
        : Ruling.fail([first], said);
    }
    const reason = `From the paddle’s centre the ball goes ${set} pixels in 1/60 s`;
    if (!refresh || !(refresh.ratio > SAME_PACE.least && refresh.ratio < SAME_PACE.most)) {
      return Ruling.unsure(`${reason}, but the marker could not time it on a 120 Hz display.`);
    }
    return Ruling.pass([first, refresh], `${reason}, and it keeps its speed on a 120 Hz display.`);
  },
};
