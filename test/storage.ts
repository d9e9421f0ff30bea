import { Store } from '../sketch/arcade/platform/kept/Store';

/** One browser's local storage. Each `store()` is another tab of that browser, or a reload. */
export function fakeStorage(stored: Record<string, string> = {}) {
  const state = { accepts: (text: string) => text !== undefined, writes: 0 };
  const methods = {
    getItem: (key: string) => items[key] ?? null,
    removeItem: (key: string) => delete items[key],
    setItem(key: string, text: string) {
      if (!state.accepts(text)) throw new Error('QuotaExceededError');
      state.writes++;
      items[key] = text;
    },
  };
  const items: Record<string, string> = Object.assign(Object.create(methods), stored);
  return {
    items,
    state,
    setFull: (isFull: boolean) => (state.accepts = () => !isFull),
    store: () => new Store(() => items as unknown as Storage),
  };
}
