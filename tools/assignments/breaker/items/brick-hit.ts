import { counted } from '../../../common/wording';
import type { Item } from '../../../marker/judge/Item';
import type { Notebook } from '../../../marker/judge/Notebook';
import { Ruling } from '../../../marker/judge/Ruling';

/** What was seen once or twice may be a slip in following the ball. */
const TIMES_THAT_PROVE = 3;
/** A rebound from an empty place must be this many times as common as a flight through one. */
const GHOST_ODDS = 4;
/** In a sound game a few bricks seem to go far from the ball, but never this many for each hit. */
const AFAR_FOR_EACH_HIT = 1.5;
/** A brick may be tough, but not this tough when no other breaks either. */
const MOST_HITS = 12;
/** Tough bricks show their damage, so this many hits that leave no mark on one are enough. */
const MOST_UNMARKED_HITS = 4;

/** Bricks go, but not as they should. */
function wrongRemoval(notes: Notebook): Ruling | undefined {
  const ghostHits = notes.total('ghostHits');
  if (ghostHits > TIMES_THAT_PROVE && ghostHits > GHOST_ODDS * notes.total('ghostCrossings')) {
    return Ruling.fail(
      notes.talliesWith('ghostHits'),
      'A brick that is hit vanishes, but the ball still rebounds from where it was. Leave destroyed bricks out of the collision test.',
    );
  }
  const destroyed = notes.total('destroyed');
  const [afar, misplaced] = [notes.total('vanishedAfar'), notes.total('misplaced')];
  const goesThrough =
    afar >= TIMES_THAT_PROVE &&
    afar > AFAR_FOR_EACH_HIT * destroyed &&
    notes.total('crossings') > destroyed;
  const goesInstead = misplaced >= TIMES_THAT_PROVE && misplaced * TIMES_THAT_PROVE > destroyed;
  if (!goesThrough && !goesInstead) return undefined;
  return Ruling.fail(
    notes.talliesWith(goesThrough ? 'vanishedAfar' : 'misplaced'),
    'A hit removes some other brick than the one that was hit. Check the index that you remove.',
  );
}

/** The ball meets bricks, and none goes. */
function noRemoval(notes: Notebook): Ruling | undefined {
  // The ball flies through scenery too, and rebounds from walls.
  if (notes.most('plain') === 0) return undefined;
  const [hits, crossings] = [notes.total('hits'), notes.total('crossings')];
  const [mostHits, isDented] = [notes.most('mostHits'), notes.total('dents') > 0];
  if (crossings >= TIMES_THAT_PROVE && crossings > 2 * hits) {
    if (isDented) {
      return Ruling.unsure(
        'A brick that is hit changes its look and lets the ball through, but is still drawn.',
      );
    }
    return Ruling.fail(
      notes.talliesWith('crossings'),
      `The ball flew through bricks ${crossings} times, and they stayed. Test it against each brick, and remove the one it touches.`,
    );
  }
  const leavesNoMark = hits >= 2 * MOST_HITS && mostHits >= MOST_UNMARKED_HITS && !isDented;
  if (mostHits >= MOST_HITS || leavesNoMark) {
    return Ruling.fail(
      notes.talliesWith('hits'),
      `The ball hit bricks ${hits} times, one of them ${mostHits} times, and none was destroyed. Remove a brick when it is hit, and stop drawing it.`,
    );
  }
  if (Math.min(hits, crossings) < TIMES_THAT_PROVE || isDented) return undefined;
  return Ruling.fail(
    notes.talliesWith('crossings'),
    'A brick that is hit no longer stops the ball, but is still drawn. Stop drawing a destroyed brick.',
  );
}

export const brickHit: Item = {
  title: 'A hit destroys a brick',
  needsBall: true,
  needs: () => ['bricks', 'paddle', 'paddle-hit'],
  unseen: 'The marker could not land enough hits on a brick to tell.',

  judge(notes) {
    const fault = wrongRemoval(notes);
    if (fault || notes.total('destroyed') === 0) return fault ?? noRemoval(notes);
    const game = notes.last('cleared')?.cutTo ? 'a level that the marker had cut down' : 'one game';
    return Ruling.pass(
      notes.talliesWith('destroyed'),
      `Hits by the ball destroyed ${counted(notes.most('destroyed'), 'brick')} in ${game}.`,
    );
  },
};
