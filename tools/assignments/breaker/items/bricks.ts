import { counted } from '../../../common/wording';
import type { Item } from '../../../marker/judge/Item';
import { Ruling } from '../../../marker/judge/Ruling';

export const bricks: Item = {
  title: 'Bricks are drawn',
  needsBall: false,
  needs: () => [],
  unseen: 'The marker could not pick out any bricks in what is drawn.',

  judge(notes) {
    const plain = notes.most('plain');
    if (plain > 0) {
      const reason = `${counted(plain, 'brick')} ${plain === 1 ? 'is' : 'are'} drawn.`;
      return Ruling.pass(notes.talliesWith('plain'), reason);
    }
    if (notes.total('destroyed') > 0) {
      return Ruling.pass(notes.talliesWith('destroyed'), 'Bricks are drawn.');
    }
    if (notes.most('candidates') === 0) return undefined;
    return Ruling.unsure(
      'A few shapes are drawn that may be bricks, but the ball never met one as a brick.',
    );
  },

  judgeGap(notes) {
    if (notes.gaps('bricks').length === 0) return undefined;
    return Ruling.fail(
      notes.gaps('bricks'),
      'No brick is drawn. Check that the level loads, and that every frame draws its bricks in a colour that shows.',
    );
  },
};
