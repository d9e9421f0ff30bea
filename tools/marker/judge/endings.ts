// The items that ask how a game ends.
import { counted } from '../../../sketch/arcade/formats/wording';
import { fail, pass, unsure, type Finding } from '../checklist';
import type { Ending } from '../observations';
import type { Evidence } from './Evidence';

/** What a game did, for the endings that count. */
function consequence(ending: Ending): string | undefined {
  if (ending.by === 'message') return `the game said “${ending.words}”`;
  const others: Partial<Record<Ending['by'], string>> = {
    life: 'a life was taken',
    reset: 'the ball was put back',
    freeze: 'play stopped',
    'next-level': 'new bricks were laid',
    reload: 'the page started again',
  };
  return others[ending.by];
}

const afterError = (when: string, words: string): Finding =>
  unsure(
    `${when}, the game stopped on an error (${words}). Whether that counts as an ending is for the instructor.`,
  );

export function judgeWin(evidence: Evidence): Finding | undefined {
  const ending = evidence.last('cleared')?.ending;
  if (ending) {
    const result = consequence(ending);
    if (result) return pass(`When the last brick went, ${result}.`);
    if (ending.by === 'error') return afterError('When the last brick went', ending.words);
    return fail(
      'Every brick was destroyed, and play went on in the empty field. When none is left, show a message, stop, or go to the next level.',
    );
  }
  const early = evidence.all('won-early');
  if (early.length < 2) return undefined;
  const { words, left } = early.at(-1)!;
  return fail(
    `The game said “${words}” with ${counted(left, 'brick')} still standing. End the level only when none is left.`,
  );
}

export function judgeLoss(evidence: Evidence): Finding | undefined {
  const ending = evidence.last('missed')?.ending;
  const floors = evidence.all('contact').filter(({ outcome }) => outcome === 'floor').length;
  const rebounds = floors - evidence.all('unseen-return').length;
  if (!ending) {
    if (rebounds < 3) return undefined;
    return fail(
      'A missed ball rebounds from the bottom, so the game cannot be lost. Only the sides and the top should turn it.',
    );
  }
  const result = consequence(ending);
  if (result) return pass(`The ball was let past the paddle, and ${result}.`);
  if (ending.by === 'error') return afterError('When the ball was missed', ending.words);
  if (ending.by === 'rests') {
    return unsure(
      'A missed ball stops at the bottom, but the paddle still moves and nothing says that it was lost.',
    );
  }
  const what =
    ending.by === 'wrap' ? 'comes back in at the top' : 'leaves by the bottom, and nothing happens';
  return fail(
    `A missed ball ${what}. When its y passes the canvas’s height, show a message, stop, or take a life.`,
  );
}
