import { counted } from '../../../common/wording';
import {
  CENTRE,
  flankOf,
  FLOOR_PROOFS,
  isMeasured,
  isMirrored,
  isWide,
  MIDWAY,
  NEAR_END,
  untriedFlanks,
  untriedHalves,
} from '../stretches';
import { sum } from '../../../marker/driver/geometry';
import type { Item } from '../../../marker/Item';
import { Ruling } from '../../../marker/judge/Ruling';
import type { BreakoutEvidence } from '../BreakoutEvidence';
import { leapsAway, needsBall, unlessMistaken, vanishedAmong } from '../hindrances';
import type { Contact, Observed } from '../sightings';

/** One ball in this many may slip through a sound paddle, at a corner or at speed. */
const RETURNS_FOR_A_SLIP = 8;
/** After this many returns, a single ball that went through is forgiven. */
const RETURNS_THAT_FORGIVE = 3;
/** One odd contact may be a slip in following the ball, and a stop may be a game's pause. */
const TIMES_THAT_PROVE = 2;
const STOPS_THAT_PROVE = 3;
/** A fast ball leaves much doubt about where it landed. A paddle that returns none gets this much. */
const MOST_SLACK = 0.5;
/** A rebound this near the floor's depth, in units, may be the floor's. */
const SAME_DEPTH = 3;
/** A paddle that is this many times as wide as it is tall is a bar, and fills its box. */
const LEAST_BAR = 1.5;
const VANISHES = 'The ball vanishes as it touches the paddle. Its velocity may have become NaN.';

/** Contacts well within the paddle's width, where any fair test for a touch must find one. */
function squareContacts({ contacts }: BreakoutEvidence): Observed<'contact'>[] {
  const neverReturns = contacts.every(({ outcome }) => outcome !== 'returned');
  const mostSlack = neverReturns ? MOST_SLACK : Infinity;
  return contacts.filter(({ offset, slack }) => Math.abs(offset) + Math.min(slack, mostSlack) < 1);
}

/** Whether returns cannot be told from the rebounds of a floor that the paddle stands on. */
function actsAsFloor({ contacts }: BreakoutEvidence): boolean {
  const floors = contacts.filter(({ outcome }) => outcome === 'floor').map(({ lowest }) => lowest);
  const returns = contacts.filter(isMeasured);
  const isLikeFloor = (each: Contact & { angle: number }): boolean =>
    each.lowest > Math.min(...floors) - SAME_DEPTH && isMirrored(each);
  return floors.length >= FLOOR_PROOFS && returns.length > 0 && returns.every(isLikeFloor);
}

/** Whether every return was at one place on the field. A game may test the ball against where its paddle began. */
export function returnsAtOnePlace({ contacts, paddle }: BreakoutEvidence): boolean {
  const places = contacts.filter(({ outcome }) => outcome === 'returned').map(({ x }) => x);
  return places.length > 0 && Math.max(...places) - Math.min(...places) < paddle!.shape.w / 2;
}

/** Whether a ball has slid off a half of the paddle that has returned none. */
function mayHaveDeadHalf({ contacts }: BreakoutEvidence): boolean {
  const halves = untriedHalves(contacts);
  return contacts.some(
    ({ outcome, offset }) =>
      outcome === 'flat' && Math.abs(offset) < NEAR_END && halves.includes(Math.sign(offset)),
  );
}

/** Whether a ball has gone through the paddle in a flank of the field in which none has been returned. */
function mayHaveDeadFlank({ contacts, fieldWidth }: BreakoutEvidence): boolean {
  const flanks = untriedFlanks(contacts, fieldWidth);
  return contacts.some(
    ({ outcome, offset, x }) =>
      outcome === 'passed' && Math.abs(offset) < 1 && flanks.includes(flankOf(x, fieldWidth)),
  );
}

/**
 * A game's own timer may take the ball away just above the paddle. That comes again in each load of
 * a game with no chance in it, and counts once.
 */
function countWithoutRepeats({ paddle }: BreakoutEvidence, misses: Contact[]): number {
  const { y, w, h } = paddle!.shape;
  const hasTouched = ({ lowest, radius }: Contact): boolean =>
    lowest + (radius * w) / 2 >= y - h / 2;
  return new Set(misses.map((miss, index) => (hasTouched(miss) ? index : (miss.flight ?? index))))
    .size;
}

/** Why balls that seem to go through the paddle may not, if there is a reason. */
function doubtOnMisses(
  { contacts, paddle }: BreakoutEvidence,
  misses: Contact[],
  returned: number,
): string | undefined {
  const { w, h } = paddle!.shape;
  if (returned === 0 && w < h * LEAST_BAR)
    return 'The paddle may be round, and the ball may only have glanced off it.';
  const wide = contacts.filter(isWide);
  const turned = (some: Contact[]): number =>
    some.filter(({ outcome }) => outcome === 'floor').length;
  if (wide.length > turned(wide) && turned(misses) >= Math.max(TIMES_THAT_PROVE, turned(wide) + 1))
    return 'The ball rebounds from below the paddle, which may be tested at another place than it is drawn.';
  return undefined;
}

export const paddleHit: Item<BreakoutEvidence> = {
  id: 'paddle-hit',
  title: 'The ball rebounds from the paddle',
  // A paddle that has returned a ball, if only from its very end, was not out of reach.
  needs: (evidence) =>
    evidence.contacts.some(({ outcome }) => outcome === 'returned')
      ? []
      : needsBall(evidence, 'paddle'),
  unseen: 'The marker could not get the paddle under the ball often enough to tell.',

  judge(evidence) {
    const unseen = evidence.all('unseen-return');
    // Unless the paddle is known not to be drawn, the marker may have misread the whole picture.
    if (unseen.length > 0 && evidence.gaps('paddle').length > 0)
      return Ruling.pass(unseen, 'The ball rebounds where the paddle should be.');
    const those = (...outcomes: Contact['outcome'][]): Observed<'contact'>[] =>
      squareContacts(evidence).filter(({ outcome }) => outcomes.includes(outcome));
    const returns = those('returned');
    // A game may go by the ball's corner, or return only a ball that is wholly over the paddle.
    const misses = those('passed', 'floor').filter(
      ({ offset, radius }) => Math.abs(offset) < Math.min(NEAR_END, Math.max(MIDWAY, 1 - radius)),
    );
    const returned = returns.length;
    const passed = returned > 0 ? countWithoutRepeats(evidence, misses) : misses.length;

    if (returned > 0 && passed === 0 && actsAsFloor(evidence)) {
      return Ruling.unsure(
        'The ball rebounds at the paddle just as it does from the floor beside it, so the paddle may play no part.',
      );
    }
    // A pickup that catches the ball would do so anywhere on the paddle.
    const outermost = Math.max(...returns.map(({ offset }) => Math.abs(offset)));
    const outerStops = those('stopped').filter(({ offset }) => Math.abs(offset) > outermost);
    if (returned > 0 && outerStops.length >= TIMES_THAT_PROVE) {
      return Ruling.unsure(
        'The ball rebounds from the middle of the paddle, but stops further out.',
      );
    }
    // A pickup may make the paddle sticky. With none, the ball that sets off again is the next one.
    const mayBeSticky = evidence.all('released').some(({ hasPickups }) => hasPickups);
    const stops = those('stopped').length;
    if (returned > 0 && stops >= TIMES_THAT_PROVE && !mayBeSticky) {
      return Ruling.unsure(
        `The ball rebounded from the paddle ${counted(returned, 'time')}, but stopped on it ${stops} times.`,
      );
    }
    const isForgiven = passed === 1 && returned >= RETURNS_THAT_FORGIVE;
    const isSlip = passed * RETURNS_FOR_A_SLIP <= returned || isForgiven;
    const hasDeadSide = [-1, 1].some(
      (way) =>
        misses.filter(({ offset }) => offset * way > 0).length >= TIMES_THAT_PROVE &&
        returns.every(({ offset }) => offset * way < CENTRE),
    );
    // Until each half and another place have returned a ball, a miss there may be no slip.
    const isOnePlace = returnsAtOnePlace(evidence);
    const isWhole = !isOnePlace && untriedHalves(returns).length === 0;
    if (
      returned > 0 &&
      (passed === 0 || (isSlip && isWhole)) &&
      !hasDeadSide &&
      !mayHaveDeadHalf(evidence) &&
      !mayHaveDeadFlank(evidence)
    ) {
      return Ruling.pass(
        returns,
        `The ball rebounded from the paddle ${counted(returned, 'time')}.`,
      );
    }
    const highReturns = sum(evidence.all('high-returns').map(({ count }) => count));
    if (returned === 0 && highReturns > Math.max(passed, TIMES_THAT_PROVE)) {
      return Ruling.unsure(
        'The ball rebounds well above the paddle, which may be tested at another place than it is drawn.',
      );
    }
    if (returned === 0 && evidence.all('released').length >= TIMES_THAT_PROVE) {
      return Ruling.unsure(
        'The ball comes to rest on the paddle and later sets off again, so the paddle may be meant to catch it.',
      );
    }
    const leaps = leapsAway(evidence);
    if (leaps) return leaps;
    if (passed >= TIMES_THAT_PROVE && (passed > returned / 2 || hasDeadSide || isOnePlace)) {
      const doubt = doubtOnMisses(evidence, misses, returned);
      if (doubt) return Ruling.unsure(doubt);
      const vanishes = vanishedAmong(evidence, misses).length === misses.length;
      if (vanishes && returned > 0) return Ruling.unsure(VANISHES);
      const share = returned > 0 ? ` ${passed} times in ${passed + returned}` : '';
      const reason = `The ball goes through the paddle${share}. Test a falling ball against the whole paddle, and send it up.`;
      return unlessMistaken(evidence, Ruling.fail(misses, vanishes ? VANISHES : reason));
    }
    if (returned > 0) {
      const reason = `The ball rebounded from the paddle ${returned} times, but went through it ${passed} times.`;
      return passed > 1 ? Ruling.unsure(reason) : undefined;
    }
    if (those('stopped').length + passed >= STOPS_THAT_PROVE) {
      return Ruling.fail(those('stopped'), 'The ball stops on the paddle, and does not rebound.');
    }
    if (those('flat').length < TIMES_THAT_PROVE) return undefined;
    return Ruling.fail(those('flat'), 'The ball slides along the paddle, and never goes back up.');
  },
};
