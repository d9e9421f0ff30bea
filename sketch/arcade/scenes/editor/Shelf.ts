import { storedLength } from '../../formats/draft/draft';
import { filesOf } from '../../rules/editor/chain';
import type { DraftLevel } from '../../rules/editor/DraftLevel';
import { isSameLevel } from '../../rules/editor/edits';

export const MOST_EARLIER = 10;
/** Of all earlier drafts together, so that they leave room in the browser's 5 MB or so. */
const MOST_EARLIER_CHARACTERS = 1_000_000;

/** Whether a level holds work that would be lost with it. */
export function isOwnWork(level: DraftLevel): boolean {
  return !level.isUntouched && filesOf(level).some(({ bricks }) => bricks.length > 0);
}

/** The drafts that other levels have replaced. None leaves unless the user says so. */
export class Shelf {
  /** Oldest first. */
  drafts: readonly DraftLevel[] = [];

  /** Whether it is time to ask the user to give one up. */
  get isCrowded(): boolean {
    const { drafts } = this;
    const characters = drafts.reduce((sum, draft) => sum + storedLength(draft), 0);
    return (
      drafts.length > MOST_EARLIER || (drafts.length > 1 && characters > MOST_EARLIER_CHARACTERS)
    );
  }

  has(level: DraftLevel): boolean {
    return this.drafts.some((draft) => isSameLevel(draft, level));
  }

  without(level: DraftLevel): DraftLevel[] {
    return this.drafts.filter((draft) => !isSameLevel(draft, level));
  }

  /** A draft that is there already becomes the newest. */
  add(levels: readonly DraftLevel[]): void {
    for (const level of levels.filter(isOwnWork)) this.drafts = [...this.without(level), level];
  }
}
