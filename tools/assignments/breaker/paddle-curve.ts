// Judges how the paddle returns the ball. It goes by the curve's shape, so that any fair interpolation passes.
import {
  AS_GOOD_AS_FLAT,
  asIfAtRest,
  CENTRE,
  climb,
  FASTER,
  fasterPairs,
  headsForFlat,
  isMeasured,
  isMirrored,
  isUpright,
  MIDWAY,
  RADIANS,
  SAME_ANGLE,
  SLANTED,
} from './stretches';
import { Ruling } from '../../marker/judge/Ruling';
import type { Contact, Observed } from './sightings';

/** Places this close along the paddle, as offsets, are too close to compare. */
const SAME_PLACE = 0.1;
/** Doubt about the offset excuses no more of it than this. */
const MOST_DOUBT = 0.2;
/** From this offset outward every fair curve leans, and within the other a ball is near the centre. */
const OUTER = 0.68;
const INNER = 0.27;
/** Within this offset the game may take the ball to be on either side. */
const DEAD_CENTRE = 0.04;
/** It takes this many returns, this far apart, to show that the offset plays no part. */
const MIRROR_PROOF = { returns: 4, spread: 0.8 };
const ONE_ANGLE_RETURNS = 5;
/** One odd return may be a slip in measuring, and so may a small share of very many. */
export const ONE_RULE_PROOF = { returns: 2, share: 1 / 25 };
const ANY_RULE_PROOF = { returns: 3, share: 1 / 8 };
/** With a greater share of odd returns than this, the others do not prove a pass. */
const ODD_SHARE = 1 / 12;
/** Degrees that count as no difference. */
const TOLERANCE = 8;
/** By this offset the brief's own curve has stopped getting flatter. */
const LEVELS_OFF = 0.84;
/** No fair curve leans faster than this, in degrees for half the paddle. */
const STEEPEST = 130;
/** A paddle of zones may have a middle one that reaches only this offset, and lean this many degrees beside it. */
const ZONE = { narrowest: 0.08, steepest: 50 };
/** Two returns lie on one straight line through the centre if their slopes differ by this share. */
const SAME_SLOPE = 0.4;
/** It takes this many pairs of returns to show a ball that rises faster from the edge. */
const FASTER_PROOF = 3;
const MIRROR = 'The ball bounces as from a wall, wherever on the paddle it lands.';
const FORMULA =
  'With t from −1 at the left end to 1 at the right, the brief gives vx = 5t and vy = −max(1, 5 − 5|t|).';

type Return = Observed<'contact'> & { angle: number };
type Pair = { inner: Return; outer: Return };

const degrees = (angle: number): string => `${Math.abs(angle).toFixed()}°`;
const side = (sign: number): string => (sign < 0 ? 'left' : 'right');
export const place = ({ offset }: Contact): string =>
  `${Math.round(Math.min(1, Math.abs(offset)) * 100)}% of the way to the ${side(offset)} end`;

/** How far the game's own idea of the offset may be from ours: some measure from the ball's corner. */
const doubt = ({ slack, radius }: Contact): number => slack + radius;
const lean = ({ angle, offset }: Return): number => angle * Math.sign(offset);

/** Whether it left the paddle's end as from its centre, which no slip in measuring explains. */
const isGrosslyOff = (each: Return): boolean =>
  Math.abs(each.offset) - each.slack >= OUTER && lean(each) < TOLERANCE;

/**
 * How far a return would lean at the game's slowest pace. A game may speed the ball up on its way
 * up alone, and then every later return is steeper, wherever it lands.
 */
function leanAtSlowest(each: Return, returns: Return[]): number {
  const central = returns.filter(({ offset, speed }) => speed && Math.abs(offset) <= INNER);
  const quickening = Math.max(1, climb(each) / Math.min(...central.map(climb)));
  return Math.atan(Math.tan(lean(each) * RADIANS) * quickening) / RADIANS;
}

/** Each rule of the brief gives the returns that break it, and how to say so. */
function breaches(returns: Return[]): { broken: Return[]; say: (worst: Return) => string }[] {
  const offCentre = returns.filter((each) => Math.abs(each.offset) > doubt(each) + SAME_PLACE);
  const outer = returns.filter(({ offset }) => Math.abs(offset) >= OUTER);
  const furtherIn = (each: Return, by: number): Return[] =>
    returns.filter(
      (other) =>
        other.offset * each.offset > 0 &&
        Math.abs(each.offset - other.offset) > by &&
        Math.abs(other.offset) < Math.abs(each.offset),
    );
  const allowed = (each: Return): number =>
    TOLERANCE + STEEPEST * (Math.abs(each.offset) + Math.min(MOST_DOUBT, doubt(each) / 2));
  // A slow ball leans far at once if its sideways speed is in proportion to the offset.
  const slope = (each: Return): number => Math.tan(lean(each) * RADIANS) / Math.abs(each.offset);
  const isInProportion = (each: Return): boolean =>
    returns.some(
      (far) =>
        Math.abs(far.offset) >= MIDWAY && Math.abs(slope(each) / slope(far) - 1) < SAME_SLOPE,
    );
  const isInNextZone = (each: Return): boolean =>
    Math.abs(each.offset) > ZONE.narrowest &&
    lean(each) > 0 &&
    lean(each) < ZONE.steepest &&
    returns.some(({ offset, angle }) => Math.abs(offset) < CENTRE && isUpright(angle));
  return [
    {
      broken: returns
        .filter((each) => Math.abs(each.offset) <= CENTRE && Math.abs(each.angle) > allowed(each))
        .filter((each) => !isInProportion(each) && !isInNextZone(each)),
      say: ({ angle }) =>
        `From the centre of the paddle the ball leaves ${degrees(angle)} off straight up.`,
    },
    {
      broken: offCentre.filter((each) => lean(each) < -TOLERANCE / 2),
      say: (each) =>
        `A ball that lands ${place(each)} leaves to the ${side(each.angle)}, and should leave to the ${side(each.offset)}.`,
    },
    {
      broken: outer.filter((each) => Math.abs(leanAtSlowest(each, returns)) < TOLERANCE),
      say: (each) => `A ball that lands ${place(each)} still leaves straight up.`,
    },
    {
      broken: offCentre.filter((each) => {
        const most = leanAtSlowest(each, returns) + 1.5 * TOLERANCE;
        return furtherIn(each, doubt(each) + SAME_PLACE).some((other) => lean(other) > most);
      }),
      say: (each) =>
        `A ball that lands ${place(each)} leaves steeper than one nearer the centre, and should leave flatter.`,
    },
  ];
}

/** Whether the angle is the same wherever the ball lands on a side, from near the centre outward. */
function isOneAngle(returns: Return[]): boolean {
  const aside = returns.filter(({ offset }) => Math.abs(offset) > DEAD_CENTRE);
  const [offsets, angles] = [
    aside.map(({ offset }) => Math.abs(offset)),
    aside.map(({ angle }) => Math.abs(angle)),
  ];
  const spansSide = Math.min(...offsets) <= INNER && Math.max(...offsets) >= OUTER;
  return (
    aside.length >= ONE_ANGLE_RETURNS &&
    spansSide &&
    Math.max(...angles) - Math.min(...angles) < SAME_ANGLE
  );
}

/**
 * The brief's own interpolation takes an absolute difference, and so makes the ball rise faster
 * toward the edge. A game that only speeds up as it goes on never slows a ball at the centre.
 */
function fasterOutward(faster: Pair[], returns: Return[]): Ruling | undefined {
  const slowed = faster.find(({ inner }) => (inner.fall ?? 0) > FASTER.factor * climb(inner));
  if (!slowed || faster.length < FASTER_PROOF) return undefined;
  // On one half alone, a pickup's spell of speed would look the same, unless it came and went and came.
  const turns = faster.map(({ outer }) => returns.indexOf(outer));
  const isBetween = ({ inner }: Pair): boolean =>
    Math.min(...turns) < returns.indexOf(inner) && returns.indexOf(inner) < Math.max(...turns);
  const isOneHalf = faster.every(({ outer }) => outer.offset * slowed.outer.offset > 0);
  if (isOneHalf && !faster.some(isBetween)) return undefined;
  const { inner, outer } = slowed;
  return Ruling.fail(
    [inner, outer],
    `A ball that lands ${place(outer)} rises ${(climb(outer) / climb(inner)).toFixed(1)} times as fast as one nearer the centre, and should rise slower. ${FORMULA}`,
  );
}

/** Any fair curve leans further to the right all along the paddle, wherever the game takes its centre to be. */
function isErratic(returns: Return[]): boolean {
  const gains = returns.flatMap((left) =>
    returns
      .filter(({ offset, slack }) => offset - left.offset > SAME_PLACE + slack + left.slack)
      .map(({ angle }) => angle - left.angle),
  );
  return gains.filter((gain) => gain < -2 * TOLERANCE).length > ODD_SHARE * gains.length;
}

/** A return that leaves it open whether a ball from the very end rises. */
function mayLeaveFlat(contacts: Contact[]): Contact | undefined {
  const isFarOut = ({ offset }: Contact): boolean => Math.abs(offset) > LEVELS_OFF;
  const heading = [-1, 1].flatMap((way) => headsForFlat(contacts, way) ?? []);
  if (contacts.some((each) => isFarOut(each) && each.speed && !each.paddleMoving))
    return heading.find(isFarOut);
  return heading[0] ?? contacts.find(({ outcome }) => outcome === 'flat');
}

/** A moving paddle may add spin, so its returns can prove a fair curve or a plain mirror, and no other fault. */
function judgeInMotion(contacts: Observed<'contact'>[]): Ruling | undefined {
  // The doubt that its motion adds would excuse nearly any angle.
  const exact = (asIfAtRest(contacts) ?? []).map((each) => ({ ...each, slack: 0 }));
  const ruling = judgeReturns(exact);
  if (ruling?.verdict !== 'fail' || ruling.reason.startsWith(MIRROR)) return ruling;
  return Ruling.unsure(`The paddle would not stand still, and may add spin. ${ruling.reason}`);
}

function judgeReturns(contacts: Observed<'contact'>[]): Ruling | undefined {
  // At the paddle's very end, a solid floor may be what turned the ball.
  const hasFloor = contacts.some(({ outcome }) => outcome === 'floor');
  const returns = contacts
    .filter(isMeasured)
    .filter((each) => !(hasFloor && isMirrored(each) && Math.abs(each.offset) + each.slack >= 1));
  const flat =
    contacts.find(({ outcome, paddleMoving }) => outcome === 'flat' && !paddleMoving) ??
    returns.find(({ angle }) => Math.abs(angle) >= AS_GOOD_AS_FLAT);
  if (flat) {
    return Ruling.fail(
      [flat],
      `A ball that lands ${place(flat)} leaves flat, and should always rise. ${FORMULA}`,
    );
  }
  const slanted = returns.filter(({ incoming }) => Math.abs(incoming) >= SLANTED);
  const offsets = slanted.map(({ offset }) => offset);
  const isSpread = Math.max(...offsets) - Math.min(...offsets) > MIRROR_PROOF.spread;
  if (slanted.length >= MIRROR_PROOF.returns && slanted.every(isMirrored) && isSpread) {
    return Ruling.fail(slanted, `${MIRROR} ${FORMULA}`);
  }
  const found = breaches(returns).filter(({ broken }) => broken.length > 0);
  const places = new Set(returns.map(({ offset }) => offset.toFixed(2))).size;
  const proven = found.find(
    ({ broken }) =>
      broken.length >= Math.max(ONE_RULE_PROOF.returns, places * ONE_RULE_PROOF.share),
  );
  const breaking = new Set(found.flatMap(({ broken }) => broken)).size;
  const worst =
    proven ??
    (breaking >= Math.max(ANY_RULE_PROOF.returns, returns.length * ANY_RULE_PROOF.share)
      ? found[0]
      : undefined);
  if (worst) return Ruling.fail(worst.broken, `${worst.say(worst.broken[0]!)} ${FORMULA}`);
  if (isOneAngle(returns)) {
    return Ruling.fail(
      returns,
      `The ball leaves at the same angle wherever it lands, and should leave flatter toward the edge. ${FORMULA}`,
    );
  }
  const faster = fasterPairs(returns);
  if (faster.length > 0) return fasterOutward(faster, returns);

  const central = returns.filter(
    ({ offset, incoming }) => Math.abs(offset) <= INNER && Math.abs(incoming) >= SLANTED,
  );
  // Only a return that is far enough from the innermost can show a ball that rises faster.
  const innermost = Math.min(...returns.map(({ offset }) => Math.abs(offset)));
  const [left, right] = [-1, 1].map((sign) =>
    returns.filter(({ offset }) => offset * sign > Math.max(MIDWAY, innermost + FASTER.offset)),
  );
  if (central.length === 0 || !left?.length || !right?.length) return undefined;
  const hasGross = found.some(({ broken }) => broken.some(isGrosslyOff));
  if (breaking > returns.length * ODD_SHARE || hasGross)
    return Ruling.unsure(
      `${found[0]!.say(found[0]!.broken[0]!)} The other returns follow the brief.`,
    );
  if (isErratic(returns)) {
    return Ruling.unsure(
      `A ball that lands further to the right often leaves further to the left. An angle in degrees may have been taken for radians. ${FORMULA}`,
    );
  }
  const flattening = mayLeaveFlat(contacts);
  if (flattening) {
    return Ruling.unsure(
      `A ball that lands ${place(flattening)} hardly rises, and one at the very end may leave flat. ${FORMULA}`,
    );
  }
  // Returns that all go straight up break no rule, unless they come from far out.
  const leans = (each: Return): boolean => leanAtSlowest(each, returns) >= TOLERANCE / 2;
  if (!left.some(leans) || !right.some(leans)) return undefined;
  const widest = Math.max(...returns.map(({ angle }) => Math.abs(angle)));
  return Ruling.pass(
    returns,
    `In ${returns.length} measured returns the ball left straight up from the centre, and up to ${degrees(widest)} to the side toward the ends.`,
  );
}

export function judgePaddleCurve(contacts: Observed<'contact'>[]): Ruling | undefined {
  const atRest = judgeReturns(contacts);
  return atRest?.verdict === 'fail' ? atRest : (judgeInMotion(contacts) ?? atRest);
}
