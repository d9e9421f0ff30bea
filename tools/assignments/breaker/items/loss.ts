import type { Ending } from '../../../marker/observations';
import { FLOOR_PROOFS } from '../stretches';
import { ruleOnAnswer } from './endings';
import type { Item } from '../../../marker/judge/Item';
import type { Notebook } from '../../../marker/judge/Notebook';
import { Ruling } from '../../../marker/judge/Ruling';

/** The endings that show a miss to cost nothing. Any other that does not pass is unsure. */
const FAULTS: Partial<Record<Ending['by'], string>> = {
  wrap: 'comes back in at the top',
  climbs: 'leaves by the bottom, and later flies back in at no cost',
  nothing: 'leaves by the bottom, and nothing happens',
};

function solidFloor(notes: Notebook): Ruling | undefined {
  const floors = notes.all('contact').filter(({ outcome }) => outcome === 'floor');
  if (floors.length - notes.all('unseen-return').length < FLOOR_PROOFS) return undefined;
  if (notes.last('floor-costs')) {
    return Ruling.unsure(
      'A missed ball rebounds from the bottom, but it costs a life. Whether that counts is for the instructor.',
    );
  }
  return Ruling.fail(
    floors,
    'A missed ball rebounds from the bottom, so the game cannot be lost. Only the sides and the top should turn it.',
  );
}

export const loss: Item = {
  title: 'A missed ball leaves by the bottom and costs something',
  needsBall: true,
  needs: () => ['paddle'],
  unseen: 'The marker could not get the ball past the paddle.',

  judge(notes) {
    const seen = notes.last('missed');
    if (!seen) return solidFloor(notes);
    const answer = ruleOnAnswer(seen, 'The ball was let past the paddle, and');
    if (answer) return answer;
    const fault = FAULTS[seen.ending.by];
    if (fault) {
      return Ruling.fail(
        [seen],
        `A missed ball ${fault}. When its y passes the canvas’s height, show a message, stop, or take a life.`,
      );
    }
    return Ruling.unsure(
      seen.ending.by === 'rests'
        ? 'A missed ball stops at the bottom, but the paddle still moves and nothing says that it was lost.'
        : 'A missed ball leaves by the bottom and the picture changes, but the marker could not tell what that cost.',
    );
  },
};
