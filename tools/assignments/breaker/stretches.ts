// Which parts of the paddle and of the field a ball must be returned from before it can be judged.
import type { Contact, Side, Stretch } from './sightings';

/** Angles that differ by fewer degrees than this are the same, as far as they can be measured. */
export const SAME_ANGLE = 2;
/** One rebound from the floor may be a shield, or a new ball served from close by. */
export const FLOOR_PROOFS = 3;
/** From this offset outward a ball has plainly landed on one side. */
export const MIDWAY = 0.42;
/** A ball that gets by beyond this offset may have missed the paddle's end. */
export const NEAR_END = 0.9;
/** The stretches of one side that tell fair curves from unfair ones, the most telling first. */
const SIDE = {
  midway: { from: MIDWAY, to: 0.68 },
  outer: { from: 0.7, to: 0.92 },
  inner: { from: 0.17, to: 0.4 },
};
/** A plainly fair curve gains at least this many degrees for half the paddle, all along it. */
const FAIR_SLOPE = 15;
/** The tip begins just inside the end, and reaches as far out as a ball is sure to touch. */
const TIP = { from: 0.995, most: 0.12, ofRadius: 0.9 };
/** A return from beyond this offset, whatever the doubt, was from the tip. */
const SURELY_TIP = 0.97;
/** A return from beyond this offset stands for the outer stretch too. */
const NEARLY_TIP = 0.88;
/** A ball that was meant for the tip may have gone this far wide of it. */
const NEAR_TIP = 0.3;
/** At this angle a ball crosses the field many times before it reaches a brick. The brief's flattest is 79°. */
export const AS_GOOD_AS_FLAT = 88;
/** The last stretch of a paddle whose tip returns nothing, and how far apart two returns must be to give a trend. */
const INNER_TIP = { from: 0.93, to: TIP.from };
const TREND_APART = 0.15;
/** A place that is hard to hit, or easy to misjudge, gets this many tries. */
const TRIES = 2;
/** The brief's ball on the brief's paddle, in the units of an offset. */
const USUAL_RADIUS = 0.125;
/** This many returns, all straight up, are no accident. */
const UPRIGHT_RETURNS = 10;
/** A ball that comes in steeper than this would leave straight from a plain mirror too. */
export const SLANTED = 12;
/** Within this offset a ball has landed on the centre. */
export const CENTRE = 0.15;
const MIDDLE = { from: -CENTRE, to: CENTRE };
/** A return is faster than one this much nearer the centre by this factor. That is a habit if it holds for this share. */
export const FASTER = { offset: 0.35, factor: 1.1, share: 0.9 };
/** The share of the field at each side in which the paddle is tried too. */
const FLANK = 0.2;
/** A paddle cannot be brought to rest if it moved at this share of so many returns. */
const RESTLESS = { returns: 8, share: 2 / 3 };
export const RADIANS = Math.PI / 180;

type Measured = Contact & { angle: number };

/** A return that says what the paddle does at that offset, and not what its motion adds. */
export function isMeasured<Each extends Contact>(
  contact: Each,
): contact is Each & { angle: number } {
  const { outcome, angle, paddleMoving, offset } = contact;
  return outcome === 'returned' && angle !== undefined && !paddleMoving && Math.abs(offset) <= 1;
}

/** The contacts as if the paddle had stood still, if it is one that never stops, or that trembles. */
export function asIfAtRest<Each extends Contact>(contacts: Each[]): Each[] | undefined {
  const returns = contacts.filter(({ angle }) => angle !== undefined);
  const moving = returns.filter(({ paddleMoving }) => paddleMoving).length;
  if (returns.length < RESTLESS.returns || moving < RESTLESS.share * returns.length)
    return undefined;
  return contacts.map((each) => ({ ...each, paddleMoving: false }));
}

export const isMirrored = ({ angle, incoming }: Measured): boolean =>
  Math.abs(angle - incoming) < SAME_ANGLE;

export const climb = ({ angle, speed = 0 }: Measured): number => speed * Math.cos(angle * RADIANS);

/** A game may speed its ball up by taking steps more often, and not by making them longer. */
const climbInASecond = (each: Measured): number => climb(each) * (each.stepRate ?? 1);

/** The pairs of returns in which the outer rose faster than the inner, for each half on which nearly all do. */
export function fasterPairs<Each extends Measured>(
  returns: Each[],
): { inner: Each; outer: Each }[] {
  const timed = returns.filter(({ speed }) => speed);
  return [-1, 1].flatMap((way) => {
    const pairs = timed.flatMap((inner) =>
      timed
        .filter(({ offset }) => offset * way - Math.abs(inner.offset) > FASTER.offset)
        .map((outer) => ({ inner, outer })),
    );
    const faster = pairs.filter(
      ({ inner, outer }) => climbInASecond(outer) > FASTER.factor * climbInASecond(inner),
    );
    return faster.length >= FASTER.share * pairs.length ? faster : [];
  });
}

export const onlyMirrors = (contacts: Contact[]): boolean =>
  contacts.filter(isMeasured).every(isMirrored);

export const isUpright = (angle: number): boolean => Math.abs(angle) < SAME_ANGLE / 2;

/** Whether the paddle leaves a ball no sideways speed, so that it goes up and down for ever. */
export function cannotAim(contacts: Contact[]): boolean {
  const angles = contacts.flatMap(({ angle }) => angle ?? []);
  return angles.length > UPRIGHT_RETURNS && angles.every(isUpright);
}

export const holds = ({ from, to }: Stretch, offset: number): boolean =>
  from <= offset && offset <= to;

const onBothSides = ({ from, to }: Stretch): Stretch[] => [
  { from, to },
  { from: -to, to: -from },
];

/** Where a fair paddle sends the ball steeply, and yet not straight up. */
export const STEEP_RETURNS = onBothSides(SIDE.inner);

/** Whether the ball has left further to the right wherever it landed further to the right. */
function looksFair(contacts: Contact[]): boolean {
  const returns = contacts.filter(
    ({ angle, paddleMoving }) => angle !== undefined && !paddleMoving,
  );
  return returns.every((a) =>
    returns.every((b) => {
      const apart = b.offset - a.offset;
      return apart < 2 * CENTRE || b.angle! - a.angle! > FAIR_SLOPE * apart;
    }),
  );
}

/** Where a fair paddle sends the ball toward a side wall from. */
export const towardSide = (side: Side): Stretch =>
  onBothSides({ from: 0.6, to: SIDE.outer.to })[side === 'left' ? 1 : 0]!;

/** The halves of the paddle that have yet to return a ball: -1 is the left. */
export const untriedHalves = (contacts: Contact[]): number[] =>
  [-1, 1].filter(
    (way) => !contacts.some(({ outcome, offset }) => outcome === 'returned' && offset * way > 0),
  );

/** Which flank of the field a place is in: -1 for the left, 1 for the right, and 0 for neither. */
export const flankOf = (x: number, fieldWidth: number): number =>
  Math.abs(x / fieldWidth - 1 / 2) > 1 / 2 - FLANK ? Math.sign(x - fieldWidth / 2) : 0;

/** The flanks in which no ball has been returned. A game may mistake the field's height for its width. */
export const untriedFlanks = (contacts: Contact[], fieldWidth: number): number[] =>
  [-1, 1].filter(
    (flank) =>
      !contacts.some(
        ({ outcome, x }) => outcome === 'returned' && flankOf(x, fieldWidth) === flank,
      ),
  );

/** The stretches still to be measured that carry no risk of a miss, the most useful first. */
function bodyStretches(contacts: Contact[]): Stretch[] {
  const measured = contacts.filter(isMeasured);

  const central = measured.filter(({ offset }) => holds(MIDDLE, offset));
  const lastIsSlanted = Math.abs(contacts.at(-1)?.angle ?? 0) >= SLANTED;
  // A game may return only a ball that is wholly over the paddle, and its ends then return none.
  const slipsIn = (stretch: Stretch): Contact[] =>
    contacts.filter(({ outcome, offset }) => outcome === 'passed' && holds(stretch, offset));
  const isOpen = (stretch: Stretch): boolean =>
    !contacts.some((each) => settles(each, stretch)) &&
    (Math.abs(stretch.from + stretch.to) / 2 < SIDE.outer.from || slipsIn(stretch).length < TRIES);
  // A flat ball is slow to come back, so a curve that is plainly fair is measured in fewer places.
  const isFair = looksFair(contacts);
  const slanted = central.filter(({ incoming }) => Math.abs(incoming) >= SLANTED);
  const isCentreSound = isFair && slanted.some(({ angle }) => Math.abs(angle) < SLANTED);
  const wantsCentre = lastIsSlanted && slanted.length < TRIES && !isCentreSound;
  const reachesTip = (way: number): boolean =>
    contacts.some(
      ({ offset, angle, paddleMoving }) =>
        angle !== undefined && !paddleMoving && offset * way > NEARLY_TIP,
    );
  const open = [
    ...onBothSides(SIDE.midway),
    ...onBothSides(SIDE.outer).filter(({ from }) => !isFair || !reachesTip(Math.sign(from))),
    ...(isFair && !STEEP_RETURNS.every(isOpen) ? [] : STEEP_RETURNS),
  ].filter(isOpen);
  if (wantsCentre || central.length === 0) return [MIDDLE, ...open];
  const faster = open.length > 0 ? [] : fasterPairs(measured);
  if (faster.length === 0) return open;
  // A ball that comes from the edge to the centre shows whether the paddle or the clock made it faster.
  if (Math.abs(contacts.at(-1)!.offset) >= MIDWAY) return [MIDDLE];
  return onBothSides(SIDE.outer).filter(({ to }) =>
    faster.some(({ outer }) => outer.offset * to > 0),
  );
}

/** The outermost return on a side, if the ball rises ever slower toward it, as if to leave flat from the very end. */
export function headsForFlat<Each extends Contact>(
  contacts: Each[],
  way: number,
): Each | undefined {
  const out = ({ offset }: Contact): number => offset * way;
  const timed = contacts.filter((each) => each.speed && !each.paddleMoving) as (Each & Measured)[];
  // Beyond the paddle's end, a solid floor may be what turned the ball.
  const returns = timed.filter((each) => out(each) > 0 && (out(each) <= 1 || !isMirrored(each)));
  const [last, ...others] = returns.sort((a, b) => out(b) - out(a));
  const before = last && others.find((each) => out(last) - out(each) >= TREND_APART);
  if (!before || out(last) > SURELY_TIP) return undefined;
  const slope = (climb(last) - climb(before)) / (out(last) - out(before));
  const climbAtEnd = climb(last) + slope * (1 - out(last));
  return climbAtEnd < last.speed! * Math.cos(AS_GOOD_AS_FLAT * RADIANS) ? last : undefined;
}

/** The very ends, where a port that forgot the brief's "cannot result in 0" sends the ball flat. */
export function tipStretches(contacts: Contact[]): Stretch[] {
  const radius = contacts[0]?.radius ?? USUAL_RADIUS;
  const to = 1 + Math.min(TIP.most, TIP.ofRadius * radius);
  const tips = onBothSides({ from: TIP.from, to }).filter((tip) => {
    const isNear = ({ offset, outcome }: Contact): boolean =>
      outcome === 'passed' && Math.abs(offset - tip.from) < NEAR_TIP;
    const tries = contacts.filter(
      (each) => !each.paddleMoving && (holds(tip, each.offset) || isNear(each)),
    );
    const isSure = ({ offset, slack, outcome }: Contact): boolean =>
      outcome !== 'returned' || Math.abs(offset) - slack > SURELY_TIP;
    return tries.length < TRIES && !tries.some(isSure);
  });
  const inner = onBothSides(INNER_TIP).filter(({ from }) =>
    headsForFlat(contacts, Math.sign(from)),
  );
  return tips.length > 0 ? tips : inner;
}

/** Tips may come first, since a ball that still falls straight can be met at an exact place. */
export function wantedStretches(contacts: Contact[], tipsFirst: boolean): Stretch[] {
  const returns = contacts.some(
    ({ outcome, offset }) => outcome === 'returned' && Math.abs(offset) < 1,
  );
  const counted = asIfAtRest(contacts) ?? contacts;
  const [tips, body] = [tipStretches(counted), bodyStretches(counted)];
  if (!returns) return [MIDDLE];
  return tipsFirst ? [...tips, ...body] : [...body, ...tips];
}

function settles(contact: Contact, stretch: Stretch): boolean {
  return (
    holds(stretch, contact.offset) &&
    (isMeasured(contact) || (contact.outcome === 'flat' && !contact.paddleMoving))
  );
}

/** Whether a ball came down so far from the paddle that no test for a touch could find one. */
export const isWide = ({ offset, radius }: Contact): boolean => Math.abs(offset) > 1 + 2 * radius;
