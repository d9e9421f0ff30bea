// Why a grade may not be exported yet, though every line of it may have its points.
import { unreplaced, type Hold } from '../facts/Questions';
import type { Settlement } from '../store/records';
import type { Store } from '../store/Store';

export { unreplaced, type Hold };
export type PairAnswer = 'hold' | 'dismiss';

const PAIR = 'pair:';

/** What a settlement on two look-alike submissions is about. Each is a key, or a name from outside the class. */
export const aboutPair = (a: string, b: string): string => PAIR + JSON.stringify([a, b].sort());

/** Records an answer in place of the earlier ones. Null opens the question again. */
export async function addSettlement(
  store: Store,
  given: Pick<Settlement, 'about' | 'answer' | 'keys' | 'by'>,
): Promise<void> {
  const { about, keys } = given;
  const all = keys.length > 0 ? keys.flatMap((key) => store.settlementsOn(key)) : undefined;
  const earlier = (all ?? store.settlements.records).filter((each) => each.about === about);
  // A pair that is released from one student's page is released for both.
  const everyone = about.startsWith(PAIR) ? earlier.flatMap((each) => each.keys) : [];
  await store.settlements.add({
    ...given,
    keys: [...new Set([...keys, ...everyone])],
    replaces: [...new Set(earlier.map(({ id }) => id))],
    at: new Date().toISOString(),
  });
}

/** If one tutor held a pair while another dismissed it, it is held. */
export function pairHolds(store: Store, key: string): Hold[] {
  const held = unreplaced(store.settlementsOn(key)).filter(
    ({ about, answer }) => about.startsWith(PAIR) && answer === 'hold',
  );
  return [...new Map(held.map((each) => [each.about, each])).values()].map(({ about, by }) => ({
    about,
    reason: `${by} has held this grade, because the work looks like another’s.`,
    isForClass: false,
    choices: [{ answer: 'dismiss', label: 'Dismiss the pair, and release its grades' }],
  }));
}
