import type { Item } from '../../../marker/Item';
import { Ruling } from '../../../marker/judge/Ruling';
import { needsBall, openSides } from '../../breaker/hindrances';
import type { TurnsEvidence } from '../sightings';

/** One ball that flies out may have been mistaken for something else. */
const ESCAPES_THAT_PROVE = 2;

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
    const isSound = (['left', 'right', 'top'] as const).every(
      (side) => evidence.wall(side).turns > 0,
    );
    if (!isSound || escapes.length > 0) return undefined;
    return Ruling.pass(evidence.all('walls'), 'The ball rebounded from both sides and the top.');
  },
};
