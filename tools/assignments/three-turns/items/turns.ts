import { counted } from '../../../common/wording';
import type { Item } from '../../../marker/Item';
import { Ruling } from '../../../marker/judge/Ruling';
import { ballFault } from '../../breaker/hindrances';
import { loss as oneMiss } from '../../breaker/items/loss';
import { ownOf, type TurnsEvidence } from '../sightings';

const misses = (count: number): string => counted(count, 'miss', 'misses');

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
    const reason = seen.end
      ? `The game ended after ${misses(seen.misses)}: ${seen.end}.`
      : `The game went on after ${misses(seen.misses)}.`;
    if (seen.end && seen.misses === set) return Ruling.pass([seen], reason);
    const wanted = `${reason} It should end after ${misses(set)}.`;
    if (seen.isSure || (seen.end && seen.misses > set)) return Ruling.fail([seen], wanted);
    const doubt = seen.end
      ? 'waited for a key that the marker did not try'
      : 'started again with nothing to show for it';
    return Ruling.unsure(`${wanted} It may have ${doubt}.`);
  },
};
