// Files that were opened together are one draft, so they are undone, stored and kept together.
import type { DraftLevel } from './DraftLevel';

/** Every file of a draft, in order. A level by itself is a chain of one. */
export function filesOf({ chain, ...level }: DraftLevel): DraftLevel[] {
  return chain ? chain.others.toSpliced(chain.place, 0, level) : [level];
}

/** One draft of all these files, which shows the one at `place`. */
export function chainOf(files: readonly DraftLevel[], place: number): DraftLevel {
  const others = files.toSpliced(place, 1);
  return { ...files[place]!, ...(others.length > 0 && { chain: { others, place } }) };
}

/** The same draft, showing another of its files. */
export function turnTo(draft: DraftLevel, place: number): DraftLevel {
  return { ...chainOf(filesOf(draft), place), isUntouched: draft.isUntouched };
}

/** The draft as it would be while showing each of its files in turn. */
export function turnsOf(draft: DraftLevel): DraftLevel[] {
  const files = filesOf(draft);
  return files.map((_, place) => chainOf(files, place));
}
