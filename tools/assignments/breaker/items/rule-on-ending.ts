// What `win` and `loss` both accept as a game's answer.
import { Ruling } from '../../../marker/judge/Ruling';
import type { Ending, Observed } from '../sightings';

const CONSEQUENCES: Partial<Record<Ending['by'], string>> = {
  life: 'a life was taken',
  reset: 'the ball was put back',
  freeze: 'play stopped',
  'next-level': 'new bricks were laid',
  reload: 'the page started again',
};

/** Rules on a game that answered in some way. `when` begins the sentence. */
export function ruleOnEnding(
  seen: Observed<'cleared' | 'missed'>,
  when: string,
): Ruling | undefined {
  const { ending } = seen;
  if (ending.by === 'error') {
    return Ruling.unsure(
      `${when} the game stopped on an error (${ending.words}). Whether that counts as an ending is for the instructor.`,
    );
  }
  const result =
    ending.by === 'message' ? `the game said “${ending.words}”` : CONSEQUENCES[ending.by];
  return result ? Ruling.pass([seen], `${when} ${result}.`) : undefined;
}
