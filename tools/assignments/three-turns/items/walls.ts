import type { Item } from '../../../marker/Item';
import { Ruling } from '../../../marker/judge/Ruling';
import { ESCAPES_THAT_PROVE, needsBall, openSides } from '../../breaker/hindrances';
import { SIDES } from '../../breaker/sightings';
import { cannotAim, isUpright, MIDWAY } from '../../breaker/stretches';
import { ownOf, type TurnsEvidence } from '../sightings';

/** A turn at something that the marker does not follow may look like one at a wall, but not this often. */
const TURNS_THAT_SHOW = 10;

/** Whether no serve and no return, from any part of the paddle, has given the ball a sideways speed. */
function onlyGoesUpAndDown(evidence: TurnsEvidence): boolean {
  const { contacts } = evidence;
  const sideTurns = evidence.wall('left').turns + evidence.wall('right').turns;
  const hasTriedEnds = [-1, 1].every((way) => contacts.some(({ offset }) => offset * way > MIDWAY));
  const comesUpright = contacts.every(({ incoming }) => isUpright(incoming));
  const hasTriedAll = hasTriedEnds && ownOf(evidence, 'prodded').length > 0;
  return cannotAim(contacts) && comesUpright && hasTriedAll && sideTurns === 0;
}

export const walls: Item<TurnsEvidence> = {
  id: 'walls',
  title: 'The ball rebounds from both sides and the top',
  // Bricks that do not break keep the ball from the top.
  needs: (evidence) => needsBall(evidence, 'paddle', 'paddle-hit', 'brick-hit'),
  unseen: 'The marker could not get the ball to both sides and the top.',

  judge(evidence) {
    const escapes = openSides(evidence);
    if (escapes.length >= ESCAPES_THAT_PROVE) {
      const sides = [...new Set(escapes.map(({ side }) => side))].join(' or the ');
      return Ruling.fail(
        escapes,
        `The ball does not rebound from the ${sides} of the field. Send it back from both sides and the top.`,
      );
    }
    if (escapes.length > 0) return undefined;
    if (onlyGoesUpAndDown(evidence)) {
      return Ruling.fail(
        evidence.contacts,
        'The ball only ever goes straight up and down, so it meets neither side. Give it a sideways speed as it is served.',
      );
    }
    const met = evidence.all('walls').flatMap((seen) => seen.met);
    const unmet = SIDES.find((side) => !met.includes(side));
    if (unmet) {
      return evidence.wall(unmet).turns < TURNS_THAT_SHOW
        ? undefined
        : Ruling.unsure(
            `The ball turns back before the ${unmet} of the field, short of some bricks.`,
          );
    }
    return Ruling.pass(evidence.all('walls'), 'The ball rebounded from both sides and the top.');
  },
};
