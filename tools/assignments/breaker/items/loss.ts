import { FLOOR_PROOFS } from '../stretches';
import { ruleOnEnding } from './rule-on-ending';
import type { Item } from '../../../marker/Item';
import { Ruling } from '../../../marker/judge/Ruling';
import type { BreakoutEvidence } from '../BreakoutEvidence';
import { ballFault } from '../hindrances';
import type { Ending } from '../sightings';

/** The endings that show a miss to cost nothing. Any other that does not pass is unsure. */
const FAULTS: Partial<Record<Ending['by'], string>> = {
  wrap: 'comes back in at the top',
  climbs: 'leaves by the bottom, and later flies back in at no cost',
  nothing: 'leaves by the bottom, and nothing happens',
};

function solidFloor(evidence: BreakoutEvidence): Ruling | undefined {
  const floors = evidence.all('contact').filter(({ outcome }) => outcome === 'floor');
  if (floors.length - evidence.all('unseen-return').length < FLOOR_PROOFS) return undefined;
  if (evidence.last('floor-costs')) {
    return Ruling.unsure(
      'A missed ball rebounds from the bottom, but it costs a life. Whether that counts is for the instructor.',
    );
  }
  return Ruling.fail(
    floors,
    'A missed ball rebounds from the bottom, so the game cannot be lost. Only the sides and the top should turn it.',
  );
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
    const answer = ruleOnEnding(evidence, seen, 'The ball was let past the paddle, and');
    if (answer) return answer;
    const { by } = evidence.endingOf(seen);
    const fault = FAULTS[by];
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
