// What `win` and `loss` both ask of the words that end a game.
import { INVITING } from '../../../marker/driver/instructions';
import { Ruling } from '../../../marker/judge/Ruling';
import type { Observed } from '../../breaker/sightings';
import { isFleeting } from '../../breaker/trials/endings';
import { isAnnouncement } from '../../breaker/words';
import { ownOf, type TurnsEvidence, type TurnsSighting } from '../sightings';

/** A line that only says what to do next, such as "Click to serve". */
const ORDER = /^\W*(click|press|tap|hit)\b/i;

/** `when` begins the sentence, and `message` is what the game said, if it said anything. */
export function ruleOnMessage(
  evidence: TurnsEvidence,
  seen: Observed<'cleared'> | Extract<TurnsSighting, { type: 'turns' }>,
  event: 'win' | 'loss',
  when: string,
  message?: string,
): Ruling {
  if (message === undefined) {
    return ownOf(evidence, 'banner').some(({ after }) => after === event)
      ? Ruling.unsure(
          `${when} a picture or a sign appeared, and the marker cannot read whether it is a message.`,
        )
      : Ruling.fail(
          [seen],
          `${when} no message appeared. Tell the player that the game is ${event === 'win' ? 'won' : 'lost'}.`,
        );
  }
  const said = `${when} the game said “${message}”`;
  const isGlimpse = seen.type === 'cleared' ? isFleeting(seen.ending) : seen.isFleeting;
  if (isGlimpse) return Ruling.unsure(`${said}, but took it away before it could be read.`);
  const isOrder = ORDER.test(message) && (INVITING.test(message) || /again|restart/i.test(message));
  return isOrder && !isAnnouncement(message)
    ? Ruling.unsure(
        `${said}, and nothing of how it ended. Whether that counts is for the instructor.`,
      )
    : Ruling.pass([seen], `${said}.`);
}
