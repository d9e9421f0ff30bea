import { counted } from '../../../common/wording';
import { cannotAim } from '../stretches';
import { ruleOnEnding } from './rule-on-ending';
import type { Item } from '../../../marker/Item';
import { Ruling } from '../../../marker/judge/Ruling';
import type { BreakoutEvidence } from '../BreakoutEvidence';
import { MOST_AT_ONE_BLOW } from '../bricks/LevelProgress';
import { needsBall } from '../hindrances';
import type { Observed } from '../sightings';

/** One early win may be a last brick that the marker lost sight of. */
const EARLY_WINS_THAT_PROVE = 2;
const NOT_CLEARED = 'The marker could not clear the bricks within its limits.';
const ENDED_EARLY = 'The level seemed to end while a brick, or the mark of one, still stood.';

const tooSoon = ({ words, left }: Observed<'won-early'>): string =>
  `The game said “${words}” with ${counted(left, 'brick')} still standing.`;

/** A game that ends too soon may still wait for the last brick, when the bricks go in a lucky order. */
function alsoEndsEarly(evidence: BreakoutEvidence): Ruling | undefined {
  const early = evidence.last('won-early');
  if (early)
    return Ruling.unsure(`${tooSoon(early)} In another game, it waited for the last brick.`);
  const isHabit = evidence.all('ended-early').length >= EARLY_WINS_THAT_PROVE;
  return isHabit ? Ruling.unsure(ENDED_EARLY) : undefined;
}

function ruleOnEarlyWins(evidence: BreakoutEvidence): Ruling {
  const early = evidence.all('won-early');
  const said = tooSoon(early.at(-1)!);
  // The game's message may come before it has drawn the going of its last bricks.
  if (evidence.total('vanishedAfar') > 0 && early.every(({ left }) => left <= MOST_AT_ONE_BLOW))
    return Ruling.unsure(`${said} But its bricks also go with no ball near, as the last may have.`);
  return Ruling.fail(early, `${said} End the level only when none is left.`);
}

/** How far the best game got, so that a person knows what is left to try. */
export function bestTry(evidence: BreakoutEvidence): Ruling | undefined {
  const [destroyed, laid] = [evidence.most('destroyed'), evidence.most('plain')];
  if (destroyed === 0 || destroyed >= laid) return undefined;
  return Ruling.unsure(`${NOT_CLEARED} In its best game the ball broke ${destroyed} of ${laid}.`);
}

function ruleOnClearing(evidence: BreakoutEvidence, seen: Observed<'cleared'>): Ruling {
  const level =
    seen.cutTo && ` of the level, which the marker cut to ${counted(seen.cutTo, 'brick')},`;
  const ruling = ruleOnEnding(evidence, seen, `When the last brick${level ?? ''} went,`);
  if (ruling) return ruling;
  if (evidence.endingOf(seen).by !== 'nothing') {
    return Ruling.unsure(
      'When the last brick went, something on the screen changed, but the marker read no new message and play went on.',
    );
  }
  if (seen.mayBeLocked) {
    return Ruling.unsure(
      `Play went on with ${counted(seen.mayBeLocked, 'brick')} left that the ball did not break. The game may want a pickup for that.`,
    );
  }
  if (seen.hasBricksOutside) {
    return Ruling.fail(
      [seen],
      'Every brick on the canvas was destroyed, and play went on. More bricks are drawn outside it, where the ball cannot reach them.',
    );
  }
  return Ruling.fail(
    [seen],
    'Every brick was destroyed, and play went on in the empty field. When none is left, show a message, stop, or go to the next level.',
  );
}

export const win: Item<BreakoutEvidence> = {
  id: 'win',
  title: 'Clearing the bricks ends the level',
  needs: (evidence) => [
    evidence.last('ended-on-two') &&
      Ruling.unsure(
        'The level ended at its last brick, but the marker could not rule out that it also ends too soon.',
      ),
    ...needsBall(
      evidence,
      'bricks',
      'brick-hit',
      'paddle-hit',
      'paddle',
      ...(cannotAim(evidence.contacts) ? ['velocity'] : []),
    ),
    evidence.avoidableCrash &&
      Ruling.unsure(
        `An error ended the game before the bricks were cleared, and a player may be able to avoid it: ${evidence.avoidableCrash.message}`,
      ),
    evidence.last('ended-early') && Ruling.unsure(ENDED_EARLY),
    bestTry(evidence),
  ],
  unseen: NOT_CLEARED,

  judge(evidence) {
    const seen = evidence.last('cleared');
    const early = evidence.all('won-early');
    const wasOnlyLuck = evidence.all('cleared').every(({ lastEnds }) => lastEnds?.length);
    if (early.length >= EARLY_WINS_THAT_PROVE && wasOnlyLuck) return ruleOnEarlyWins(evidence);
    return seen && (alsoEndsEarly(evidence) ?? ruleOnClearing(evidence, seen));
  },
};
