// What kept a game that runs from being played: its ball, or its walls.
import { counted } from '../../common/wording';
import { Ruling } from '../../marker/judge/Ruling';
import type { BreakoutEvidence } from './BreakoutEvidence';
import { SIDES, type Contact, type Observed } from './sightings';
import { stillPicture } from './still-picture';
import { isWide } from './stretches';

/** One ball that flies out may have been mistaken for something else. */
export const ESCAPES_THAT_PROVE = 2;

/** One ball in this many may get stuck in a sound wall. */
const TURNS_FOR_A_SLIP = 8;

export const PADDLE_ELSEWHERE =
  'The paddle seems to be at the top or at a side of the field, and the marker plays only from the bottom. Mark it by hand.';

/** The `needs` of an item that can be seen only with a ball in flight, and with these items sound. */
export function needsBall(
  evidence: BreakoutEvidence,
  ...items: string[]
): (Ruling | string | undefined)[] {
  // With no bricks there is nothing to hit, whether the ball flies or not.
  const first = items.filter((id) => id === 'bricks');
  return [...first, ballFault(evidence), ...items, wallFault(evidence)];
}

/** Why no ball was seen in flight. A ball that stays put may wait for something that was not tried. */
export function ballFault(evidence: BreakoutEvidence): Ruling | undefined {
  if (evidence.hasPaddleElsewhere) return Ruling.unsure(PADDLE_ELSEWHERE);
  const seen = evidence.last('no-launch');
  if (!seen || evidence.last('ball')) return undefined;
  const still = stillPicture(evidence);
  if (still) return still;
  const triedSpace = evidence.all('no-launch').some((each) => each.triedSpace);
  const tried = triedSpace ? 'Space was tried, and launched nothing. ' : '';
  if (evidence.gaps('ball').length > 0) {
    return Ruling.fail(evidence.gaps('ball'), `No ball is drawn. ${tried}`.trim());
  }
  return Ruling.unsure(
    seen.stirred
      ? `${tried}Things change on the canvas, but the marker could not pick out a ball.`
      : `${tried}The marker found no way to set a ball off.`,
  );
}

/** Holds a fail for what a ball went through or rebounded from, if that may have been no ball. */
export function unlessMistaken(evidence: BreakoutEvidence, ruling?: Ruling): Ruling | undefined {
  if (ruling?.verdict !== 'fail' || !evidence.last('lookalikes')) return ruling;
  return Ruling.unsure(
    'Things that look just like the ball fly beside it, and the marker could not tell which was the ball.',
  );
}

/** A ball that the paddle sends off too fast shows neither a rebound nor a miss. */
export function leapsAway(evidence: BreakoutEvidence): Ruling | undefined {
  const leaps = evidence.all('leapt').filter((leap) => !leap.isWide);
  if (leaps.length < ESCAPES_THAT_PROVE) return undefined;
  return Ruling.unsure(
    'The ball leaps away from the paddle, too fast to be followed. Check the velocity that the paddle gives it.',
  );
}

/** Those of `misses` that were gone as they touched the paddle, in a game whose missed balls fall on. */
export function vanishedAmong(
  { contacts, paddle }: BreakoutEvidence,
  misses: Contact[],
): Contact[] {
  const isShallow = ({ lowest }: Contact): boolean =>
    lowest < paddle!.shape.y + paddle!.shape.h / 2;
  const fallen = contacts.filter((each) => isWide(each) && each.outcome === 'passed');
  return fallen.length > 0 && !fallen.some(isShallow) ? misses.filter(isShallow) : [];
}

/** The sides by which the ball has left more often than it has rebounded there. */
export function openSides(evidence: BreakoutEvidence): Observed<'escaped'>[] {
  return SIDES.map((side) => evidence.wall(side)).flatMap(({ turns, escapes }) =>
    escapes.length > turns ? escapes : [],
  );
}

/** A wall that turns some balls, and lets out or holds many others. */
export function wallInDoubt(evidence: BreakoutEvidence): Ruling | undefined {
  for (const side of SIDES) {
    const { turns, escapes } = evidence.wall(side);
    if (escapes.length < ESCAPES_THAT_PROVE || escapes.length * TURNS_FOR_A_SLIP < turns) continue;
    return Ruling.unsure(
      `The ball rebounded from the ${side} of the canvas ${counted(turns, 'time')}, but flew out, stopped or slid along there ${escapes.length} times.`,
    );
  }
  return undefined;
}

export function wallFault(evidence: BreakoutEvidence): Ruling | undefined {
  const escapes = openSides(evidence);
  if (escapes.length < ESCAPES_THAT_PROVE) return undefined;
  const reason = `The ball flies out or stops at the ${escapes[0]!.side} of the canvas, and should rebound there.`;
  return unlessMistaken(evidence, Ruling.fail(escapes, reason));
}
