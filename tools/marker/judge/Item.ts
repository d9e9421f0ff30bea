import type { ItemId } from '../Finding';
import type { Notebook } from './Notebook';
import type { Ruling } from './Ruling';

/** All that the marker knows about one line of the checklist. */
export interface Item {
  title: string;
  /** Rules on what the game was seen to do. It gives nothing until that settles the item. */
  judge(notes: Notebook): Ruling | undefined;
  /**
   * Rules on a part of the game that was shown to be missing. It is asked only when no crash, and
   * no limit of the marker's own, could be the reason for that.
   */
  judgeGap?(notes: Notebook): Ruling | undefined;
  /** Whether it can be seen only with a ball in flight. */
  needsBall: boolean;
  /** The items whose failure can put this one out of reach. */
  needs(notes: Notebook): ItemId[];
  /** The reason for being unsure when nothing settles it. */
  unseen: string;
}
