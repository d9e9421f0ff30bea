import type { Driver } from './driver/Driver';
import type { Evidence } from './judge/Evidence';
import type { Ruling } from './judge/Ruling';

/**
 * One line of a checklist. It either plays the game for itself, with `play`, or rules on what the
 * checklist's shared trials saw, with `judge`. An item with both plays only if `judge` gives nothing.
 */
export interface Item<Seen = Evidence, Playing = Driver> {
  id: string;
  title: string;
  /** A further item is marked only when a rubric names it. */
  isFurther?: boolean;
  /** An instructor's check fails a student only by its own ruling. */
  isCheck?: boolean;
  /** The settings that its verdict depends on. When one changes, a class is played again for it. */
  settings?: string[];
  /** Whether a page that shows no game can pass it. */
  passesWhenBlank?: boolean;
  /** The reason for being unsure when nothing settles it. */
  unseen: string;

  /** Plays one load of the page. While it is unsure it gets another, up to `tries` in all. */
  play?(game: Playing): Promise<Ruling | undefined>;
  tries?: number;
  /** The level that `play` will ask for in this try. Naming it here saves a load of the page. */
  level?(plan: Playing extends { plan: infer Planned } ? Planned : never): unknown;

  /** Rules on what the game was seen to do. It gives nothing until that settles the item. */
  judge?(evidence: Seen): Ruling | undefined;
  /**
   * Rules on a part of the game that was shown to be missing. It is asked only when no crash, and
   * no limit of the marker's own, could be the reason for that.
   */
  judgeGap?(evidence: Seen): Ruling | undefined;
  /**
   * What can put it out of reach, in order: a ruling on a hindrance, or the id of an item whose
   * failure would be one.
   */
  needs?(evidence: Seen): (Ruling | string | undefined)[];
}
