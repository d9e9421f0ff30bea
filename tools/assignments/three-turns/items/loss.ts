import type { Item } from '../../../marker/Item';
import { Ruling } from '../../../marker/judge/Ruling';
import { unexplained } from '../../breaker/causes';
import { ballFault } from '../../breaker/hindrances';
import { headline, tellsOfWin } from '../../breaker/words';
import { ownOf, type TurnsEvidence } from '../sightings';
import { ruleOnMessage } from './rule-on-message';

/** The lines that came with the last miss, and neither with an earlier one nor by themselves. */
export function wordsOfLoss(evidence: TurnsEvidence): string[] {
  const { words = [] } = ownOf(evidence, 'turns').at(-1) ?? {};
  const lines = unexplained(
    words.map((line) => ({ words: line })),
    evidence.all('calm'),
  );
  return lines.map((line) => line.words);
}

export const loss: Item<TurnsEvidence> = {
  id: 'loss',
  title: 'Losing the last turn ends the game with a message',
  settings: ['turns'],
  // A ball that leaves by a side may still fall, so a faulty wall is no hindrance.
  needs: (evidence) => [ballFault(evidence), 'paddle', 'turns'],
  unseen: 'The marker could not play the game to a loss.',

  judge(evidence) {
    const seen = ownOf(evidence, 'turns').at(-1);
    if (!seen?.end) return undefined;
    const [when, words] = ['When the last turn was lost,', wordsOfLoss(evidence)];
    const opposite = tellsOfWin(words);
    if (opposite) {
      return Ruling.fail(
        [seen],
        `${when} the game said “${opposite}”, which is the opposite of what happened.`,
      );
    }
    const ruling = ruleOnMessage(evidence, seen, 'loss', when, headline(words));
    const isEarly = seen.misses < Number(evidence.settings.turns);
    // The game may only have been waiting for its next serve.
    return isEarly && !seen.isSure ? undefined : ruling;
  },
};
