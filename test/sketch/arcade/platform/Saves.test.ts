import { emptySave, writeSave } from '../../../../sketch/arcade/formats/save/save';
import { SAVE_KEY, Saves } from '../../../../sketch/arcade/platform/Saves';
import { Store } from '../../../../sketch/arcade/platform/Store';

/** One browser's local storage. Each call of `tab` opens the game in it again. */
function browser(stored: Record<string, string> = {}) {
  const items = new Map(Object.entries(stored));
  const state = { isFull: false };
  const storage = {
    get length() {
      return items.size;
    },
    key: (index: number) => [...items.keys()][index],
    getItem: (key: string) => items.get(key) ?? null,
    removeItem: (key: string) => items.delete(key),
    setItem(key: string, text: string) {
      if (state.isFull) throw new Error('QuotaExceededError');
      items.set(key, text);
    },
  };
  return { items, state, tab: () => new Saves(new Store(() => storage as unknown as Storage)) };
}

test('scores and settings are there on the next visit, and a worse score is not kept', () => {
  const { tab } = browser();
  const saves = tab();
  saves.recordLevel('one', 50);
  saves.recordLevel('one', 20);
  saves.recordScore('spaceWars', 70);
  saves.changeSettings({ muted: true });
  expect(tab().current).toMatchObject({
    levels: { one: 50 },
    best: { spaceWars: 70 },
    settings: { muted: true },
  });
});

test("two tabs keep each other's progress and settings", () => {
  const { tab } = browser();
  const [first, second] = [tab(), tab()];
  first.recordLevel('one', 50);
  first.changeSettings({ volume: 0.1 });
  second.recordLevel('two', 60);
  expect(tab().current).toMatchObject({ levels: { one: 50, two: 60 }, settings: { volume: 0.1 } });
});

test('a write that another tab went over is put back', () => {
  const { tab, items } = browser();
  const saves = tab();
  saves.recordLevel('one', 50);
  items.set(SAVE_KEY, writeSave({ ...emptySave(), levels: { two: 60 } }));
  saves.catchUp();
  expect(tab().current.levels).toEqual({ one: 50, two: 60 });
});

test.each([
  ['{"format":"breaker-sa', 'damaged'],
  ['{"format":"breaker-save","version":7,"wonders":1}', 'newer version'],
])('%s is reported and never overwritten, and new progress is still stored', (text, reason) => {
  const { tab, items } = browser({ [SAVE_KEY]: text });
  tab().recordLevel('one', 50);
  const saves = tab();
  expect(items.get(SAVE_KEY)).toBe(text);
  expect(saves.keptAside).toMatchObject([{ text, reason: expect.stringContaining(reason) }]);
  expect(saves.current.levels).toEqual({ one: 50 });

  saves.discard(saves.keptAside[0]);
  expect(tab()).toMatchObject({ keptAside: [], current: { levels: { one: 50 } } });
});

test('with storage full, progress lasts the visit and is stored once there is room', () => {
  const { tab, state } = browser();
  const saves = tab();
  saves.recordLevel('one', 50);
  state.isFull = true;
  saves.changeSettings({ muted: true });
  saves.recordLevel('two', 60);
  expect(saves).toMatchObject({ isStored: false, current: { settings: { muted: true } } });
  state.isFull = false;
  saves.recordLevel('three', 70);
  expect(tab().current.levels).toEqual({ one: 50, two: 60, three: 70 });
});

test('with storage refused, progress lasts the visit', () => {
  const saves = new Saves(
    new Store(() => {
      throw new Error('SecurityError');
    }),
  );
  saves.recordLevel('one', 50);
  expect(saves).toMatchObject({ isStored: false, current: { levels: { one: 50 } } });
});

test('an import adds to what is there, and a bad one changes nothing', () => {
  const [home, away] = [browser().tab(), browser().tab()];
  home.recordLevel('one', 50);
  away.recordLevel('two', 60);
  home.import(away.export());
  expect(() => home.import('{}')).toThrow('damaged');
  expect(home.current.levels).toEqual({ one: 50, two: 60 });
});

test('the most stars are kept, and the latest place', () => {
  const { tab } = browser();
  const saves = tab();
  saves.recordLevel('one', 20, 3);
  saves.recordLevel('one', 50, 1);
  saves.recordPlace('Kevin', 7);
  saves.recordPlace('Kevin', 2);
  expect(tab().current).toMatchObject({
    levels: { one: 50 },
    stars: { one: 3 },
    places: { Kevin: 2 },
  });
});

test('an import keeps a silent game silent, the further place, and settings that it lacks', () => {
  const [home, away] = [browser().tab(), browser().tab()];
  home.changeSettings({ muted: true, musicVolume: 0, difficulty: 'hard' });
  home.recordPlace('Kevin', 7);
  away.changeSettings({ volume: 0.3, musicVolume: 1 });
  away.recordPlace('Kevin', 2);
  away.recordLevel('one', 50, 2);
  home.import(away.export());
  expect(home.settings).toMatchObject({
    muted: true,
    musicVolume: 0,
    volume: 0.3,
    difficulty: 'hard',
  });
  expect(home.current).toMatchObject({ places: { Kevin: 7 }, stars: { one: 2 } });
});

test('an import that would make the save too large to read back is refused', () => {
  const large = (prefix: string) => {
    const names = Array.from({ length: 3000 }, (_, index) => [`${prefix}-é-level-${index}`, 1]);
    return writeSave({ ...emptySave(), levels: Object.fromEntries(names) });
  };
  const { tab } = browser();
  const saves = tab();
  saves.import(large('a'));
  expect(() => saves.import(large('b'))).toThrow('over the limit of 100 kB');
  expect(tab().keptAside).toEqual([]);
  expect(Object.keys(tab().current.levels)).toHaveLength(3000);
});
