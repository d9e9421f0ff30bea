import { ITEM_IDS, type Finding, type ItemId } from '../assignments/breaker/checklist';

/** One submission's entry in the `--json` output. Other programs rely on these names. */
export interface Result {
  name: string;
  /** The page that was played, within the submission. */
  page: string | null;
  items: Record<ItemId, Finding>;
  /** The one reason for which most items, and all that did not pass, fell short. A report says it once. */
  cause?: string;
  /** The items that are unsure. */
  awaitingInstructor: ItemId[];
  /** What is worth mending, and costs no marks. */
  advice: string[];
  /** What the marker did that a player's browser would not have done. */
  notes: string[];
  /** The submission's own code, for the lines on repetition and object design. */
  sources: string[];
  /** Where the ball met the paddle, from -1 to 1, and its degrees from straight up as it left. */
  returns: { offset: number; angle: number }[];
}

/** A JPEG in base 64 for each item that has one. */
export type Pictures = Partial<Record<ItemId, string>>;

export function itemsWith({ items }: Pick<Result, 'items'>, verdict: Finding['verdict']): ItemId[] {
  return ITEM_IDS.filter((id) => items[id].verdict === verdict);
}
