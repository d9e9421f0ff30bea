// Why a grade may not be exported yet, though every line of it may have its points.
import { groupBy } from '../../common/lists';
import { unreplaced, type Hold } from '../facts/Questions';
import type { MarkedAttempt, Settlement } from '../store/records';
import type { Store } from '../store/Store';

export { unreplaced, type Hold };
export type PairAnswer = 'hold' | 'dismiss';

const PAIR = 'pair:';
const LEFT_BEHIND = 'left-behind:';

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

/** Holds a student whose work stayed in the store when a download that may be another hand-in was marked. */
export function holdLeftBehind(store: Store, { key, hash }: MarkedAttempt): Promise<void> {
  const about = `${LEFT_BEHIND}${key}:${hash}`;
  return addSettlement(store, { about, answer: 'hold', keys: [key], by: 'breaker mark' });
}

/** The holds that a person or a run has put on an attempt. A hold outweighs a release in another copy. */
export function placedHolds(store: Store, { key, hash }: MarkedAttempt): Hold[] {
  const held = unreplaced(store.settlementsOn(key)).filter(({ answer }) => answer === 'hold');
  return groupBy(held, ({ about }) => about).flatMap(([{ about, by }]) => {
    const hold = (reason: string, label: string): Hold => {
      return { about, reason, isForClass: false, choices: [{ answer: 'dismiss', label }] };
    };
    if (about.startsWith(PAIR)) {
      const reason = `${by} has held this grade, because the work looks like another’s.`;
      return hold(reason, 'Dismiss the pair, and release its grades');
    }
    if (about !== `${LEFT_BEHIND}${key}:${hash}`) return [];
    return hold(
      'A later download replaced other students’ work, and had none of this student’s. This work may be from an earlier hand-in, such as a milestone.',
      'Count this work',
    );
  });
}
