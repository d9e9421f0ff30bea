import { counted } from '../../../common/wording';
import type { Item } from '../../../marker/Item';
import { Ruling } from '../../../marker/judge/Ruling';
import type { BreakoutEvidence } from '../BreakoutEvidence';
import { needsBall, unlessMistaken } from '../hindrances';
import { paddleHit } from './paddle-hit';

/** What was seen once or twice may be a slip in following the ball. */
const TIMES_THAT_PROVE = 3;
/** Pickups and bombs account for fewer odd hits than this. */
const MANY = 10;
/** A rebound from an empty place must be this many times as common as a flight through one. */
const GHOST_ODDS = 4;
/** In a sound game a few bricks seem to go far from the ball, but never this many for each hit. */
const AFAR_FOR_EACH_HIT = 1.5;
/** One brick in this many may seem to go in place of another, by a slip in following the ball. */
const HITS_FOR_A_SLIP = 8;
/** Where each hit takes the next brick too, that one is beyond the ball's reach at one hit in this many. */
const HITS_FOR_A_SECOND = 5;
/** A brick may be tough, but not this tough when no other breaks either. */
const MOST_HITS = 12;
/** Tough bricks show their damage, so this many hits that leave no mark on one are enough. */
const MOST_UNMARKED_HITS = 4;
const FLIES_THROUGH =
  'The ball destroys some bricks, but often flies through one. Test it against the whole of each brick.';

/** Bricks go, but not as they should. */
function wrongRemoval(evidence: BreakoutEvidence): Ruling | undefined {
  const ghostHits = evidence.total('ghostHits');
  if (ghostHits > TIMES_THAT_PROVE && ghostHits > GHOST_ODDS * evidence.total('ghostCrossings')) {
    return Ruling.fail(
      evidence.talliesWith('ghostHits'),
      'A brick that is hit vanishes, but the ball still rebounds from where it was. Leave destroyed bricks out of the collision test.',
    );
  }
  const destroyed = evidence.total('destroyed');
  const [afar, misplaced] = [evidence.total('vanishedAfar'), evidence.total('misplaced')];
  const goesThrough =
    afar >= TIMES_THAT_PROVE &&
    afar > AFAR_FOR_EACH_HIT * destroyed &&
    evidence.total('crossings') > destroyed;
  // If the brick that was hit changes its look each time, others may have dropped into its place.
  const mayDrop = evidence.total('dents') >= misplaced;
  const goesInstead =
    misplaced >= TIMES_THAT_PROVE && misplaced * TIMES_THAT_PROVE > destroyed && !mayDrop;
  if (goesThrough || goesInstead) {
    return Ruling.fail(
      evidence.talliesWith(goesThrough ? 'vanishedAfar' : 'misplaced'),
      'A hit removes some other brick than the one that was hit. Check the index that you remove.',
    );
  }
  // Rebounds from an empty place may have been put down to the bricks behind it.
  const isShielded = destroyed > 0 && evidence.total('hits') > MOST_HITS * destroyed;
  // A fast ball may skip over a solid place, so one flight through it does not outweigh the rebounds.
  if (Math.max(ghostHits, Number(isShielded)) > evidence.total('ghostCrossings')) {
    return Ruling.unsure(
      'The ball seemed to rebound from where a brick had been, and seldom or never flew through such a place.',
    );
  }
  const unprompted = evidence.total('unprompted');
  if (destroyed > 0 && unprompted >= TIMES_THAT_PROVE && unprompted > destroyed) {
    return Ruling.unsure('Most bricks went with no ball near, and not at a hit on another.');
  }
  // A shot is now and then taken for a hit, so the ball must plainly break bricks of its own.
  const [shot, rebounded] = [evidence.total('shot'), evidence.total('rebounded')];
  const isPlain =
    rebounded >= Math.max(2 * TIMES_THAT_PROVE, shot / HITS_FOR_A_SLIP) && 2 * afar < destroyed;
  if (destroyed > 0 && shot > 0 && shot + afar >= destroyed && !isPlain) {
    return Ruling.unsure(
      'Something other than the ball, such as a laser, broke so many bricks that the marker could not tell what a hit does.',
    );
  }
  if (destroyed > 0 && afar >= MANY && afar > AFAR_FOR_EACH_HIT * destroyed) {
    return Ruling.unsure(
      'Most bricks went at a hit on another. Unless that is meant, remove only the one, as `splice(i, 1)` does.',
    );
  }
  const takenAlong = evidence.total('takenAlong');
  // Among a few bricks the ball has mostly been near the second one too, so it shows less often.
  const isOften = takenAlong * HITS_FOR_A_SECOND >= destroyed || evidence.most('plain') < MANY;
  if (takenAlong >= TIMES_THAT_PROVE && isOften) {
    return Ruling.unsure(
      'A hit often removes a second brick that the ball did not touch. Unless that is meant, remove each brick only once.',
    );
  }
  if (evidence.most('immune') > 0) {
    return Ruling.unsure(
      `Hits destroy bricks, but the ball flies through or rebounds from ${counted(evidence.most('immune'), 'brick')} that no hit removes. Unless that is meant, check where the loop over the bricks begins and ends.`,
    );
  }
  if (evidence.most('outlasting') > 0) {
    return Ruling.unsure(
      'Some bricks go at once, and others of the same look stand many hits that leave no mark. Unless that is meant, remove a brick wherever the ball hits it.',
    );
  }
  const glances = evidence.total('glances');
  // Tough bricks stand hits on their faces too.
  if (glances >= TIMES_THAT_PROVE && glances > evidence.total('hits') + evidence.total('dents')) {
    return Ruling.unsure(
      'A hit from above or below destroys a brick, but the ball rebounds from the end of one and it stays. Unless that is meant, remove it in that case too.',
    );
  }
  const ignored = evidence.total('ignored');
  const isOftener = destroyed > 0 && ignored > Math.max(TIMES_THAT_PROVE, destroyed);
  if (isOftener || (ignored >= MANY && 2 * ignored > destroyed))
    return Ruling.unsure(FLIES_THROUGH);
  const isHabit = (count: number, among = destroyed): boolean =>
    count >= TIMES_THAT_PROVE && count * HITS_FOR_A_SLIP >= among;
  // A laser takes bricks from afar too, but lets no ball through one that stays.
  if (destroyed > 0 && ignored > 0 && isHabit(afar + misplaced) && isHabit(ignored + ghostHits)) {
    return Ruling.unsure(
      'The ball flies through parts of bricks, and others go that it did not touch. A brick may be tested at another place than it is drawn.',
    );
  }
  // Games in which the ball came straight up must not hide one in which it came at a slant.
  const cutsInOneGame = evidence
    .all('bricks')
    .some((each) => isHabit(each.cutThrough, each.destroyed));
  if (cutsInOneGame || isHabit(evidence.total('cutThrough'))) return Ruling.unsure(FLIES_THROUGH);
  if (shot === 0 && unprompted > TIMES_THAT_PROVE && isHabit(unprompted)) {
    return Ruling.unsure(
      `Hits destroy bricks, but ${unprompted} others went with no ball near. Unless that is meant, check all four sides in the collision test.`,
    );
  }
  // A wrong index is often right by chance, but a laser or a bomb would look the same.
  const isRare = misplaced * HITS_FOR_A_SLIP < destroyed && 2 * (afar + misplaced) < destroyed;
  const hasStayed = evidence.total('hits') > 0 && evidence.total('dents') === 0;
  const isSeldom = isRare || (misplaced === 0 && !(hasStayed && afar >= TIMES_THAT_PROVE));
  // Where one hit breaks any brick, a hit that leaves its own and takes another is seldom a slip.
  const isUsualIfItStays = misplaced >= TIMES_THAT_PROVE && 2 * misplaced > evidence.total('hits');
  if (isSeldom && !isUsualIfItStays) return undefined;
  return Ruling.unsure('Some bricks went that the ball had not hit, and some that it hit stayed.');
}

/** The ball meets bricks, and none goes. */
function noRemoval(evidence: BreakoutEvidence): Ruling | undefined {
  // The ball flies through scenery too, and rebounds from walls.
  if (evidence.most('plain') === 0) return undefined;
  const [hits, crossings] = [evidence.total('hits'), evidence.total('crossings')];
  const [mostHits, isDented] = [evidence.most('mostHits'), evidence.total('dents') > 0];
  if (crossings >= TIMES_THAT_PROVE && crossings > (isDented ? 1 : 2) * hits) {
    if (isDented) {
      return Ruling.unsure(
        'A brick that is hit changes its look and lets the ball through, but is still drawn.',
      );
    }
    return Ruling.fail(
      evidence.talliesWith('crossings'),
      `The ball flew through bricks ${crossings} times, and they stayed. Test it against each brick, and remove the one it touches.`,
    );
  }
  const leavesNoMark = hits >= 2 * MOST_HITS && mostHits >= MOST_UNMARKED_HITS && !isDented;
  if (mostHits >= MOST_HITS || leavesNoMark) {
    return Ruling.fail(
      evidence.talliesWith('hits'),
      `The ball hit bricks ${hits} times, one of them ${mostHits} times, and none was destroyed. Remove a brick when it is hit, and stop drawing it.`,
    );
  }
  if (Math.min(hits, crossings) < TIMES_THAT_PROVE || isDented) return undefined;
  return Ruling.fail(
    evidence.talliesWith('crossings'),
    'A brick that is hit no longer stops the ball, but is still drawn. Stop drawing a destroyed brick.',
  );
}

/** With one ball and no paddle to return it, no player can reach the place of a broken brick. */
function neverComesBack(evidence: BreakoutEvidence): boolean {
  const isOfNoUse = evidence.last('stood-still') || paddleHit.judge!(evidence)?.verdict === 'fail';
  const ending = evidence.last('missed')?.ending;
  const servesAgain = /life|reset/.test((ending?.said?.otherwise ?? ending)?.by ?? '');
  return !!isOfNoUse && !servesAgain && evidence.total('ghostChances') === 0;
}

export const brickHit: Item<BreakoutEvidence> = {
  id: 'brick-hit',
  title: 'A hit destroys a brick',
  needs: (evidence) => needsBall(evidence, 'bricks', 'paddle', 'paddle-hit'),
  unseen: 'The marker could not land enough hits on a brick to tell.',

  judge(evidence) {
    const fault = wrongRemoval(evidence);
    if (fault || evidence.total('destroyed') === 0)
      return unlessMistaken(evidence, fault ?? noRemoval(evidence));
    if (evidence.all('overview').some(({ smears }) => smears)) {
      return Ruling.unsure(
        'Hits destroy bricks, but the canvas is not cleared, so a broken brick may stay on the screen. Draw the background in every frame.',
      );
    }
    if (evidence.total('ghostCrossings') === 0 && !neverComesBack(evidence)) {
      return Ruling.unsure(
        'Hits destroyed bricks, but the ball never flew through the place of one, which may still be solid.',
      );
    }
    const most = evidence.most('destroyed');
    const isCut = most <= (evidence.last('cleared')?.cutTo ?? 0);
    const game = isCut ? 'a level that the marker had cut down' : 'one game';
    // A greater count than was ever laid takes in a restart, or the pieces that fly from a brick.
    const broken =
      most > evidence.most('plain') ? 'bricks' : `${counted(most, 'brick')} in ${game}`;
    return Ruling.pass(evidence.talliesWith('destroyed'), `Hits by the ball destroyed ${broken}.`);
  },
};
