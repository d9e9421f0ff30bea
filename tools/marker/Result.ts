/** What a result says of one item. */
export interface Finding {
  verdict: 'pass' | 'fail' | 'unsure';
  reason: string;
}

/** What a checklist measured besides its verdicts. `--json` prints each field beside the result's own. */
export type Details = Record<string, unknown>;

/** One submission's entry in the `--json` output. Other programs rely on these names. */
export interface Result {
  name: string;
  /** The page that was played, within the submission. */
  page: string | null;
  /** The items that were marked, by id and in the checklist's order. */
  items: Record<string, Finding>;
  /** The one reason for which most items, and all that did not pass, fell short. A report says it once. */
  cause?: string;
  /** The items that are unsure. */
  awaitingInstructor: string[];
  /** What is worth mending, and costs no marks. */
  advice: string[];
  /** What the marker did that a player's browser would not have done. */
  notes: string[];
  /** The submission's own code, for the lines on repetition and object design. */
  sources: string[];
  details: Details;
}

/** A JPEG in base 64 for each item that has one. */
export type Pictures = Partial<Record<string, string>>;

export const pass = (reason: string): Finding => ({ verdict: 'pass', reason });
export const fail = (reason: string): Finding => ({ verdict: 'fail', reason });
export const unsure = (reason: string): Finding => ({ verdict: 'unsure', reason });

export function itemsWith({ items }: Pick<Result, 'items'>, verdict: Finding['verdict']): string[] {
  return Object.keys(items).filter((id) => items[id]!.verdict === verdict);
}

/** A game may get as far as its window, say, before one thing stops all the rest. */
export function commonCause({ items }: Pick<Result, 'items'>): string | undefined {
  const all = Object.values(items);
  const stopped = all.filter(({ verdict }) => verdict !== 'pass');
  const [cause, ...others] = new Set(stopped.map(({ reason }) => reason));
  return others.length === 0 && stopped.length > all.length / 2 ? cause : undefined;
}
