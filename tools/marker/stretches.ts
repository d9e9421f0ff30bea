// Which parts of the paddle a ball must be returned from before `velocity` can be judged.
import type { Contact, Stretch } from './observations';

/** A ball that comes in steeper than this would leave straight from a plain mirror too. */
export const SLANTED = 12;
export const CENTRE = 0.15;
const MIDDLE = { from: -CENTRE, to: CENTRE };

/** A return that says what the paddle does at that offset, and not what its motion adds. */
export function isMeasured<Each extends Contact>(
  contact: Each,
): contact is Each & { angle: number } {
  const { outcome, angle, paddleMoving, offset } = contact;
  return outcome === 'returned' && angle !== undefined && !paddleMoving && Math.abs(offset) <= 1;
}

export const holds = ({ from, to }: Stretch, offset: number): boolean =>
  from <= offset && offset <= to;

const onBothSides = (from: number, to: number): Stretch[] => [
  { from, to },
  { from: -to, to: -from },
];

/** The stretches still to be measured that carry no risk of a miss, the most useful first. */
function bodyStretches(contacts: Contact[]): Stretch[] {
  const measured = contacts.filter(isMeasured);

  const central = measured.filter(({ offset }) => holds(MIDDLE, offset));
  const lastIsSlanted = Math.abs(contacts.at(-1)?.angle ?? 0) >= SLANTED;
  const wantsCentre =
    lastIsSlanted && central.filter(({ incoming }) => Math.abs(incoming) >= SLANTED).length < 2;
  const sides = [...onBothSides(0.42, 0.68), ...onBothSides(0.7, 0.92), ...onBothSides(0.17, 0.4)];
  const open = sides.filter((side) => !contacts.some((each) => settles(each, side)));
  return wantsCentre || central.length === 0 ? [MIDDLE, ...open] : open;
}

/** The very ends, where a port that forgot the brief's "cannot result in 0" sends the ball flat. */
export function tipStretches(contacts: Contact[]): Stretch[] {
  const radius = contacts[0]?.radius ?? 0.125;
  return onBothSides(0.995, 1 + Math.min(0.12, 0.9 * radius)).filter((tip) => {
    // A ball that was meant for the tip may have gone just wide of it.
    const isNear = ({ offset, outcome }: Contact): boolean =>
      outcome === 'passed' && Math.abs(offset - tip.from) < 0.3;
    const tries = contacts.filter(
      (each) => !each.paddleMoving && (holds(tip, each.offset) || isNear(each)),
    );
    const isSure = ({ offset, slack, outcome }: Contact): boolean =>
      outcome !== 'returned' || Math.abs(offset) - slack > 0.97;
    return tries.length < 2 && !tries.some(isSure);
  });
}

/** Tips may come first, since a ball that still falls straight can be met at an exact place. */
export function wantedStretches(contacts: Contact[], tipsFirst: boolean): Stretch[] {
  const returns = contacts.some(
    ({ outcome, offset }) => outcome === 'returned' && Math.abs(offset) < 1,
  );
  const [tips, body] = [tipStretches(contacts), bodyStretches(contacts)];
  if (!returns) return [MIDDLE];
  return tipsFirst ? [...tips, ...body] : [...body, ...tips];
}

function settles(contact: Contact, stretch: Stretch): boolean {
  return (
    holds(stretch, contact.offset) &&
    (isMeasured(contact) || (contact.outcome === 'flat' && !contact.paddleMoving))
  );
}
