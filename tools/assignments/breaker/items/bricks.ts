import type { Item } from '../../../marker/Item';
import { Ruling } from '../../../marker/judge/Ruling';
import type { BreakoutEvidence } from '../BreakoutEvidence';

export const bricks: Item<BreakoutEvidence> = {
  id: 'bricks',
  title: 'Bricks are drawn',
  unseen: 'The marker could not pick out any bricks in what is drawn.',

  judge(evidence) {
    const plain = evidence.most('plain');
    if (plain > 0) {
      const reason = `Bricks are drawn, and the marker counted ${plain}.`;
      return Ruling.pass(evidence.talliesWith('plain'), reason);
    }
    if (evidence.total('destroyed') > 0) {
      return Ruling.pass(evidence.talliesWith('destroyed'), 'Bricks are drawn.');
    }
    if (evidence.most('candidates') === 0) return undefined;
    return Ruling.unsure(
      'A few shapes are drawn that may be bricks, but the ball never met one as a brick.',
    );
  },

  judgeGap(evidence) {
    if (evidence.gaps('bricks').length === 0) return undefined;
    return Ruling.fail(
      evidence.gaps('bricks'),
      'No brick is drawn. Check that the level loads, and that every frame draws its bricks in a colour that shows.',
    );
  },
};
