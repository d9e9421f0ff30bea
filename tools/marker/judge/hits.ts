// The items that ask what a touch of the ball does.
import { counted } from '../../../sketch/arcade/formats/wording';
import { fail, pass, unsure, type Finding } from '../checklist';
import type { Contact } from '../observations';
import { isMeasured } from '../stretches';
import type { Evidence } from './Evidence';

/** A brick may be tough, but not this tough when no other breaks either. */
const MOST_HITS = 12;

export function judgeBrickHit(evidence: Evidence): Finding | undefined {
  const [destroyed, afar] = [evidence.total('destroyed'), evidence.total('vanishedAfar')];
  const [hits, crossings] = [evidence.total('hits'), evidence.total('crossings')];
  const ghostHits = evidence.total('ghostHits');
  if (ghostHits >= 4 && ghostHits > 4 * evidence.total('ghostCrossings')) {
    return fail(
      'A brick that is hit vanishes, but the ball still rebounds from where it was. Leave destroyed bricks out of the collision test.',
    );
  }
  const misplaced = evidence.total('misplaced');
  const goesThrough = afar >= 3 && afar > 1.5 * destroyed && crossings > destroyed;
  if (goesThrough || (misplaced >= 3 && misplaced > destroyed / 3)) {
    return fail(
      'A hit removes some other brick than the one that was hit. Check the index that you remove.',
    );
  }
  if (destroyed > 0)
    return pass(
      `Hits by the ball destroyed ${counted(evidence.most('destroyed'), 'brick')} in one game.`,
    );

  const mostHits = evidence.most('mostHits');
  if (crossings >= 3 && crossings > 2 * hits) {
    if (evidence.total('dents') > 0)
      return unsure(
        'A brick that is hit changes its look and lets the ball through, but is still drawn.',
      );
    return fail(
      `The ball flew through bricks ${crossings} times, and they stayed. Test it against each brick, and remove the one it touches.`,
    );
  }
  if (
    mostHits >= MOST_HITS ||
    (hits >= 2 * MOST_HITS && mostHits >= 4 && evidence.total('dents') === 0)
  ) {
    return fail(
      `The ball hit bricks ${hits} times, one of them ${mostHits} times, and none was destroyed. Remove a brick when it is hit, and stop drawing it.`,
    );
  }
  if (hits >= 3 && crossings >= 3 && evidence.total('dents') === 0) {
    return fail(
      'A brick that is hit no longer stops the ball, but is still drawn. Stop drawing a destroyed brick.',
    );
  }
  return undefined;
}

/** Whether returns cannot be told from the rebounds of a floor that the paddle stands on. */
function actsAsFloor({ contacts }: Evidence): boolean {
  const floors = contacts.filter(({ outcome }) => outcome === 'floor').map(({ lowest }) => lowest);
  const returns = contacts.filter(isMeasured);
  const isLikeFloor = ({ lowest, angle, incoming }: Contact & { angle: number }): boolean =>
    lowest > Math.min(...floors) - 3 && Math.abs(angle - incoming) < 2;
  return floors.length >= 3 && returns.length > 0 && returns.every(isLikeFloor);
}

export function judgePaddleHit(evidence: Evidence): Finding | undefined {
  if (evidence.last('unseen-return')) return pass('The ball rebounds where the paddle should be.');
  const count = (...outcomes: string[]): number =>
    evidence.squareContacts.filter(({ outcome }) => outcomes.includes(outcome)).length;
  const [returned, passed, stopped] = [
    count('returned'),
    count('passed', 'floor'),
    count('stopped'),
  ];
  if (returned > 0 && passed === 0 && actsAsFloor(evidence)) {
    return unsure(
      'The ball rebounds at the paddle just as it does from the floor beside it, so the paddle may play no part.',
    );
  }
  if (returned > 0 && passed <= returned / 8) {
    return pass(`The ball rebounded from the paddle ${counted(returned, 'time')}.`);
  }
  if (passed >= 2 && passed > returned / 2) {
    const share = returned > 0 ? ` ${passed} times in ${passed + returned}` : '';
    return fail(
      `The ball goes through the paddle${share}. Test a falling ball against the whole paddle, and send it up.`,
    );
  }
  if (returned === 0 && stopped + passed >= 3)
    return fail('The ball stops on the paddle, and does not rebound.');
  if (returned === 0 && count('flat') >= 2)
    return fail('The ball slides along the paddle, and never goes back up.');
  if (returned > 0 && passed === 1 && returned >= 3)
    return pass(`The ball rebounded from the paddle ${returned} times.`);
  if (returned > 0 && passed > 1) {
    return unsure(
      `The ball rebounded from the paddle ${returned} times, but went through it ${passed} times.`,
    );
  }
  return undefined;
}
