import type { Item } from '../../../marker/Item';
import { Ruling } from '../../../marker/judge/Ruling';
import { ballFault } from '../../breaker/hindrances';
import { loss as oneMiss } from '../../breaker/items/loss';
import { verdictOn } from '../../breaker/trials/lives';
import { ownOf, type TurnsEvidence } from '../sightings';

export const turns: Item<TurnsEvidence> = {
  id: 'turns',
  title: 'The player gets exactly three turns',
  settings: ['turns'],
  // A ball that leaves by a side may still fall, so a faulty wall is no hindrance.
  needs: (evidence) => [ballFault(evidence), 'paddle'],
  unseen: 'The marker could not let enough balls fall to tell.',

  judge(evidence) {
    const set = Number(evidence.settings.turns);
    const seen = ownOf(evidence, 'turns').at(-1);
    if (!seen) {
      // With a solid floor no turn ever ends.
      const floor = evidence.last('missed') ? undefined : oneMiss.judge!(evidence);
      return floor?.verdict === 'fail' ? floor : undefined;
    }
    const { verdict, reason } = verdictOn(seen, set);
    return verdict === 'unsure' ? Ruling.unsure(reason) : Ruling[verdict]([seen], reason);
  },
};
