import { pattern } from '../../../marker/driver/Words';
import type { Item } from '../../../marker/Item';
import { Ruling } from '../../../marker/judge/Ruling';
import { needsBall } from '../../breaker/hindrances';
import { bestTry, win as levelEnds } from '../../breaker/items/win';
import { headline, WINNING } from '../../breaker/words';
import type { TurnsEvidence } from '../sightings';
import { wordsOfLoss } from './loss';
import { ruleOnMessage } from './rule-on-message';

export const win: Item<TurnsEvidence> = {
  id: 'win',
  title: 'Clearing the bricks ends the game with a message',
  needs: (evidence) => [
    ...needsBall(evidence, 'bricks', 'brick-hit', 'paddle-hit', 'paddle', 'walls'),
    bestTry(evidence),
  ],
  unseen: levelEnds.unseen,

  judge(evidence) {
    const [ends, seen] = [levelEnds.judge!(evidence), evidence.last('cleared')];
    const when = 'When the last brick went,';
    if (seen && evidence.endingOf(seen).by === 'nothing')
      return ruleOnMessage(evidence, seen, 'win', when);
    if (!seen || ends?.verdict !== 'pass') return ends;

    const [words, lost] = [evidence.wordsAfter('cleared'), wordsOfLoss(evidence).map(pattern)];
    const message = headline(words);
    // A game that always says that it is won has the wrong message for a loss, and not for a win.
    if (message && !WINNING.test(message) && words.every((line) => lost.includes(pattern(line)))) {
      return Ruling.fail(
        [seen],
        `${when} the game said “${message}”, as it does for a loss. Tell the player that the game is won.`,
      );
    }
    return ruleOnMessage(evidence, seen, 'win', when, message);
  },
};
