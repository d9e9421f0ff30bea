import { FLOOR_PROOFS, isWide } from '../stretches';
import { ruleOnEnding } from './rule-on-ending';
import type { Item } from '../../../marker/Item';
import type { Evidence } from '../../../marker/judge/Evidence';
import { Ruling } from '../../../marker/judge/Ruling';
import type { BreakoutEvidence } from '../BreakoutEvidence';
import { COSTLESS_MISSES } from '../causes';
import { ballFault } from '../hindrances';
import type { BreakoutSighting, Observed } from '../sightings';

const COSTLY_FLOOR =
  'A missed ball rebounds from the bottom, but that seems to cost a life or the level, or to happen only at first. Whether that counts is for the instructor.';
/** A game that ends after this many rebounds has counted them. One may be a shield, or a new ball from close by. */
const FLOORS_BEFORE_A_LOSS = 2;

/** The rebounds from the floor, less as many as came from a paddle that is not drawn. */
const floorsIn = (evidence: Evidence<BreakoutSighting>): Observed<'contact'>[] =>
  evidence
    .all('contact')
    .filter(({ outcome }) => outcome === 'floor')
    .slice(evidence.all('unseen-return').length);

function solidFloor(evidence: BreakoutEvidence): Ruling | undefined {
  const floors = floorsIn(evidence);
  if (floors.length < FLOOR_PROOFS) return undefined;
  if (evidence.last('floor-costs')) return Ruling.unsure(COSTLY_FLOOR);
  return Ruling.fail(
    floors,
    'A missed ball rebounds from the bottom, so the game cannot be lost. Only the sides and the top should turn it.',
  );
}

/** One miss was answered, and the others may show that not every one is. */
function unevenAnswer(evidence: BreakoutEvidence, seen: Observed<'missed'>): Ruling | undefined {
  const { ending, floors = 0, fellElsewhere } = evidence.last('missed-again') ?? {};
  const fault = ending && COSTLESS_MISSES[ending.by];
  // A shield turns as many balls in each game, and then lets one fall on the same side.
  const shielded = fellElsewhere ? 0 : floorsIn(evidence.upTo(seen)).length;
  // With no paddle in sight, each return looks like the floor's.
  const hadFloor =
    !!evidence.paddle &&
    evidence.loads.some((load) => floorsIn(load).filter(isWide).length >= FLOOR_PROOFS);
  const rebounds =
    floors > shielded || hadFloor || evidence.all('leapt').some((leap) => leap.isWide);
  const what = rebounds ? 'rebounds though it is wide of the paddle' : fault;
  return what
    ? Ruling.unsure(`One missed ball cost something, but a ball at another place ${what}.`)
    : undefined;
}

export const loss: Item<BreakoutEvidence> = {
  id: 'loss',
  title: 'A missed ball leaves by the bottom and costs something',
  // A ball that leaves by a side may still fall, so a faulty wall is no hindrance.
  needs: (evidence) => [ballFault(evidence), 'paddle'],
  unseen: 'The marker could not get the ball past the paddle.',

  judge(evidence) {
    const seen = evidence.last('missed');
    if (!seen) return solidFloor(evidence);
    if (floorsIn(evidence.upTo(seen)).length >= FLOORS_BEFORE_A_LOSS)
      return Ruling.unsure(COSTLY_FLOOR);
    const answer = ruleOnEnding(evidence, seen, 'The ball was let past the paddle, and');
    if (answer) return unevenAnswer(evidence, seen) ?? answer;
    const { by } = evidence.endingOf(seen);
    const fault = COSTLESS_MISSES[by];
    if (fault) {
      return Ruling.fail(
        [seen],
        `A missed ball ${fault}. When its y passes the canvas’s height, show a message, stop, or take a life.`,
      );
    }
    return Ruling.unsure(
      by === 'rests'
        ? 'A missed ball stops at the bottom, but the paddle still moves and nothing says that it was lost.'
        : 'A missed ball leaves by the bottom and the picture changes, but the marker could not tell what that cost.',
    );
  },
};
