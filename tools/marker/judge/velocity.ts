// Judges the paddle's return by its shape, so that any fair interpolation passes.
import { fail, pass, unsure, type Finding } from '../checklist';
import type { Contact } from '../observations';
import { CENTRE, isMeasured, SLANTED } from '../stretches';
import type { Evidence } from './Evidence';

type Return = Contact & { angle: number };

/** Degrees that count as no difference. */
const TOLERANCE = 8;
/** No fair curve leans faster than this, in degrees for half the paddle. */
const STEEPEST = 130;
const FORMULA =
  'With t from −1 at the left end to 1 at the right, the brief gives vx = 5t and vy = −max(1, 5 − 5|t|).';

const degrees = (angle: number): string => `${Math.abs(angle).toFixed()}°`;
const side = (sign: number): string => (sign < 0 ? 'left' : 'right');
const place = ({ offset }: Contact): string =>
  `${Math.round(Math.min(1, Math.abs(offset)) * 100)}% of the way to the ${side(offset)} end`;

/** How far the game's own idea of the offset may be from ours: some measure from the ball's corner. */
const doubt = ({ slack, radius }: Contact): number => slack + radius;
const lean = ({ angle, offset }: Return): number => angle * Math.sign(offset);

/** Each rule of the brief gives the returns that break it, and how to say so. */
function breaches(returns: Return[]): { broken: Return[]; say: (worst: Return) => string }[] {
  const offCentre = returns.filter((each) => Math.abs(each.offset) > doubt(each) + 0.1);
  const outer = returns.filter(({ offset }) => Math.abs(offset) >= 0.68);
  const furtherIn = (each: Return, by: number): Return[] =>
    returns.filter(
      (other) =>
        other.offset * each.offset > 0 &&
        Math.abs(each.offset - other.offset) > by &&
        Math.abs(other.offset) < Math.abs(each.offset),
    );
  const allowed = (each: Return): number =>
    TOLERANCE + STEEPEST * (Math.abs(each.offset) + Math.min(0.2, doubt(each) / 2));
  return [
    {
      broken: returns.filter(
        (each) => Math.abs(each.offset) <= CENTRE && Math.abs(each.angle) > allowed(each),
      ),
      say: ({ angle }) =>
        `From the centre of the paddle the ball leaves ${degrees(angle)} off straight up.`,
    },
    {
      broken: offCentre.filter((each) => lean(each) < -TOLERANCE / 2),
      say: (each) =>
        `A ball that lands ${place(each)} leaves to the ${side(each.angle)}, and should leave to the ${side(each.offset)}.`,
    },
    {
      broken: outer.filter((each) => Math.abs(each.angle) < TOLERANCE),
      say: (each) => `A ball that lands ${place(each)} still leaves straight up.`,
    },
    {
      broken: offCentre.filter((each) =>
        furtherIn(each, doubt(each) + 0.1).some(
          (other) => lean(other) > lean(each) + 1.5 * TOLERANCE,
        ),
      ),
      say: (each) =>
        `A ball that lands ${place(each)} leaves steeper than one nearer the centre, and should leave flatter.`,
    },
  ];
}

/** Whether the angle is the same wherever the ball lands on a side, from near the centre outward. */
function isOneAngle(returns: Return[]): boolean {
  const aside = returns.filter(({ offset }) => Math.abs(offset) > 0.04);
  const [offsets, angles] = [
    aside.map(({ offset }) => Math.abs(offset)),
    aside.map(({ angle }) => Math.abs(angle)),
  ];
  const spansSide = Math.min(...offsets) <= 0.27 && Math.max(...offsets) >= 0.68;
  return aside.length >= 5 && spansSide && Math.max(...angles) - Math.min(...angles) < 2;
}

export function judgeVelocity(evidence: Evidence): Finding | undefined {
  const flat = evidence.contacts.find(
    ({ outcome, paddleMoving }) => outcome === 'flat' && !paddleMoving,
  );
  if (flat) {
    return fail(`A ball that lands ${place(flat)} leaves flat, and never rises. ${FORMULA}`);
  }
  const returns = evidence.contacts.filter(isMeasured);
  const slanted = returns.filter(({ incoming }) => Math.abs(incoming) >= SLANTED);
  const offsets = slanted.map(({ offset }) => offset);
  const mirrored = slanted.every(({ angle, incoming }) => Math.abs(angle - incoming) < 2);
  if (slanted.length >= 4 && mirrored && Math.max(...offsets) - Math.min(...offsets) > 0.8) {
    return fail(`The ball bounces as from a wall, wherever on the paddle it lands. ${FORMULA}`);
  }
  const found = breaches(returns).filter(({ broken }) => broken.length > 0);
  // One odd return may be a slip in measuring, and so may a few among very many places.
  const places = new Set(returns.map(({ offset }) => offset.toFixed(2))).size;
  const proven = found.find(({ broken }) => broken.length >= Math.max(2, places / 25));
  const breaking = new Set(found.flatMap(({ broken }) => broken)).size;
  const worst = proven ?? (breaking >= Math.max(3, returns.length / 8) ? found[0] : undefined);
  if (worst) return fail(`${worst.say(worst.broken[0]!)} ${FORMULA}`);
  if (isOneAngle(returns)) {
    return fail(
      `The ball leaves at the same angle wherever it lands, and should leave flatter toward the edge. ${FORMULA}`,
    );
  }

  const central = returns.filter(
    ({ offset, incoming }) => Math.abs(offset) <= 0.25 && Math.abs(incoming) >= SLANTED,
  );
  const [left, right] = [-1, 1].map((sign) =>
    returns.filter(({ offset }) => offset * sign >= 0.42),
  );
  if (central.length === 0 || !left?.length || !right?.length) return undefined;
  if (breaking > returns.length / 12)
    return unsure(`${found[0]!.say(found[0]!.broken[0]!)} The other returns follow the brief.`);
  const widest = Math.max(...returns.map(({ angle }) => Math.abs(angle)));
  return pass(
    `In ${returns.length} measured returns the ball left straight up from the centre, and up to ${degrees(widest)} to the side toward the ends.`,
  );
}
