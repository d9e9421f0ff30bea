import type { Item } from '../../../marker/Item';
import { Ruling } from '../../../marker/judge/Ruling';
import type { BreakoutEvidence } from '../BreakoutEvidence';
import { PADDLE_ELSEWHERE } from '../hindrances';
import { isSound } from '../sightings';
import { stillPicture } from '../still-picture';

const MEANS = { arrows: 'the arrow keys', letters: 'A and D', mouse: 'the mouse' };

export const paddle: Item<BreakoutEvidence> = {
  id: 'paddle',
  title: 'Paddle is drawn and moves both ways',
  unseen: 'The marker found no paddle that answers the arrow keys, A and D, or the mouse.',

  judge({ paddle: seen, hasPaddleElsewhere }) {
    if (hasPaddleElsewhere) return Ruling.unsure(PADDLE_ELSEWHERE);
    // A move that could not be repeated may have been the game's own doing.
    if (!seen?.control || seen.control.doubtful) return undefined;
    const { device, left, right } = seen.control;
    if (device === 'drag') {
      return Ruling.unsure(
        'The paddle moves only when it is dragged, by a finger or the mouse. Whether that counts is for the instructor.',
      );
    }
    if (isSound(seen.control)) {
      return Ruling.pass(
        [seen],
        `The paddle is drawn, and moves left and right with ${MEANS[device]}.`,
      );
    }
    if (left > 0 && right < 0) {
      return Ruling.fail(
        [seen],
        'The keys are swapped: left moves the paddle right, and right moves it left.',
      );
    }
    // A French keyboard has Q where others have A.
    if (device === 'letters' && left === 0) {
      return Ruling.unsure('D moves the paddle right, and some other key than A may move it left.');
    }
    const [goes, never] = (left || right) < 0 ? ['left', 'right'] : ['right', 'left'];
    return Ruling.fail(
      [seen],
      `The paddle moves ${goes} but never ${never}. Check what the ${never} arrow key does.`,
    );
  },

  judgeGap(evidence) {
    const still = stillPicture(evidence);
    if (still) return still;
    const gaps = evidence.gaps('paddle');
    if (!evidence.paddle) {
      const reason =
        'No paddle is drawn near the bottom of the canvas, or none that can be seen and has room to move.';
      return gaps.length > 0 ? Ruling.fail(gaps, reason) : undefined;
    }
    // What stood still is the paddle if it returned the ball, or if nothing else is down there.
    const isPaddle =
      gaps.length > 0 || evidence.contacts.some(({ outcome }) => outcome === 'returned');
    if (!isPaddle || !evidence.last('stood-still')) return undefined;
    return Ruling.fail(
      evidence.all('stood-still'),
      'The paddle is drawn, but does not move with the arrow keys, A and D, or the mouse. The left and right arrow keys should move it.',
    );
  },
};
