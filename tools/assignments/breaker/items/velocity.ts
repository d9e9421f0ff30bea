// Judges the ball's rebounds from the paddle, the walls and the bricks.
import { judgePaddleCurve, ONE_RULE_PROOF, place } from '../paddle-curve';
import { isMeasured } from '../stretches';
import { counted } from '../../../common/wording';
import { sum } from '../../../marker/driver/geometry';
import type { Item } from '../../../marker/Item';
import { Ruling } from '../../../marker/judge/Ruling';
import type { BreakoutEvidence } from '../BreakoutEvidence';
import {
  leapsAway,
  needsBall,
  openSides,
  unlessMistaken,
  vanishedAmong,
  wallFault,
  wallInDoubt,
} from '../hindrances';
import { SIDES } from '../sightings';

/** A ball may slip into one brick by its corner. A pickup may let it plough, but only after a rebound. */
const PLOUGH_PROOF = { bricks: 2, forEachRebound: 8 };
/** More bricks than these do not all let a sound ball in by a corner. */
const SKIP_PROOF = { bricks: 4, forEachRebound: 1 / 4 };
/** A sound ball may be turned sideways by a few corners running, but not this many. */
const SIDEWAYS_PROOF = 4;
/** A sound ball has been seen to rebound from one long before it has destroyed this many. */
const MANY_BRICKS = 10;
/** A wall is shown to send the ball back along its path by this many times, and this share of all. */
const RETRACE_PROOF = { times: 3, share: 0.9 };

function ploughsBricks(evidence: BreakoutEvidence): Ruling | undefined {
  const onward = evidence.total('ploughed') + evidence.total('deflected');
  const isRare = onward < PLOUGH_PROOF.forEachRebound * evidence.total('rebounded');
  const proof = evidence
    .all('bricks')
    .filter(
      ({ ploughed, deflected }) =>
        ploughed >= PLOUGH_PROOF.bricks || ploughed + deflected >= SIDEWAYS_PROOF,
    );
  // A game that removes the wrong brick may remove one that the ball only passes.
  const isMisled = evidence.total('misplaced') > evidence.total('destroyed');
  if (proof.length === 0 || isRare || isMisled) return undefined;
  // A rough test of which side was hit turns the ball the wrong way near a brick's ends.
  if (evidence.total('rebounded') > 0 && evidence.total('deflected') > evidence.total('ploughed'))
    return Ruling.unsure(
      'The ball rebounds from some bricks, but most only turn it sideways, and it goes on through them.',
    );
  return Ruling.fail(
    proof,
    'The ball goes straight on through the bricks that it destroys, and should rebound from each.',
  );
}

/** A fireball goes through bricks too, but it comes from a pickup or it lasts. */
function skipsBricks(evidence: BreakoutEvidence): Ruling | undefined {
  const [ploughed, rebounded] = [evidence.total('ploughedAtTimes'), evidence.total('rebounded')];
  const onward = ploughed + evidence.total('deflectedAtTimes');
  // A rough test of which side was hit turns a sound ball sideways at many bricks, so those count half.
  const isOften = (ploughed + onward) / 2 >= SKIP_PROOF.forEachRebound * rebounded;
  if (onward < SKIP_PROOF.bricks || !isOften) return undefined;
  return Ruling.unsure(
    `The ball rebounded from ${counted(rebounded, 'brick')}, but went on through ${onward} others as it destroyed them. Unless that is meant, turn it at each.`,
  );
}

/** Bricks that go together, or are drawn in parts, hide whether the ball turned at each. */
function neverSeenToRebound(evidence: BreakoutEvidence): Ruling | undefined {
  const rebounds = evidence.total('rebounded') + evidence.total('hits');
  if (rebounds > 0 || evidence.total('destroyed') < MANY_BRICKS) return undefined;
  return Ruling.unsure('The ball destroyed many bricks, and was never seen to rebound from one.');
}

/** A wall that reverses both directions. One such turn may be at something that the marker does not follow. */
function wallRetraces(evidence: BreakoutEvidence): Ruling | undefined {
  const walls = SIDES.map((side) => ({ side, ...evidence.wall(side) })).filter(
    ({ turns, retraced }) => retraced > 0 && retraced >= RETRACE_PROOF.share * turns,
  );
  if (walls.length === 0) return undefined;
  const reason = `At the ${walls[0]!.side} of the canvas the ball goes back the way that it came. A side should reverse only its x, and the top only its y.`;
  return sum(walls.map(({ retraced }) => retraced)) >= RETRACE_PROOF.times
    ? unlessMistaken(evidence, Ruling.fail(evidence.all('walls'), reason))
    : Ruling.unsure(reason);
}

/** A ball that vanishes at every touch fails `paddle-hit`, and this item with it. */
function vanishesAtPaddle(evidence: BreakoutEvidence): Ruling | undefined {
  const misses = evidence.contacts.filter(({ outcome }) => outcome === 'passed');
  const vanished = vanishedAmong(evidence, misses);
  if (vanished.length < ONE_RULE_PROOF.returns || !evidence.contacts.some(isMeasured))
    return undefined;
  return Ruling.unsure(
    `A ball that lands ${place(vanished[0]!)} vanishes. Its velocity may have become NaN.`,
  );
}

function judge(evidence: BreakoutEvidence): Ruling | undefined {
  const escapes = openSides(evidence);
  const paddle = judgePaddleCurve(evidence.contacts);
  if (paddle?.verdict === 'fail') return paddle;
  // A ball that has flown out once is sent that way again.
  const fault =
    wallFault(evidence) ??
    unlessMistaken(evidence, ploughsBricks(evidence)) ??
    wallRetraces(evidence) ??
    wallInDoubt(evidence) ??
    skipsBricks(evidence) ??
    neverSeenToRebound(evidence) ??
    leapsAway(evidence) ??
    vanishesAtPaddle(evidence);
  const isUnmet = (['left', 'right'] as const).some((each) => evidence.wall(each).turns === 0);
  return fault ?? (escapes[0] || (isUnmet && paddle?.verdict === 'pass') ? undefined : paddle);
}

export const velocity: Item<BreakoutEvidence> = {
  id: 'velocity',
  title: 'The ball rebounds as the brief describes',
  needs: (evidence) => needsBall(evidence, 'paddle-hit', 'paddle'),
  unseen:
    'The marker could not measure enough rebounds from the paddle and the side walls to tell.',
  judge,
};
