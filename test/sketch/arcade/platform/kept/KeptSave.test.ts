import { emptySave, parseSave, writeSave } from '../../../../../sketch/arcade/formats/save/save';
import { KeptSave } from '../../../../../sketch/arcade/platform/kept/KeptSave';
import { Store } from '../../../../../sketch/arcade/platform/kept/Store';
import { fakeStorage } from '../../../../storage';

const SAVE_KEY = 'breaker.save';

function browser(stored: Record<string, string> = {}) {
  const storage = fakeStorage(stored);
  return { ...storage, tab: (store = storage.store()) => new KeptSave(store) };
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
  items[SAVE_KEY] = writeSave({ ...emptySave(), levels: { two: 60 } });
  saves.catchUp();
  expect(tab().current.levels).toEqual({ one: 50, two: 60 });
});

test.each([
  ['{"format":"breaker-sa', 'damaged'],
  ['{"format":"breaker-save","version":7,"wonders":1}', 'newer version'],
])('%s is reported and never overwritten, and new progress is still stored', (text, reason) => {
  const { tab, items, store } = browser({ [SAVE_KEY]: text });
  tab().recordLevel('one', 50);
  const [second, third] = [store(), store()];
  expect(tab(second).current.levels).toEqual({ one: 50 });
  expect(items[SAVE_KEY]).toBe(text);
  expect([...second.keptAside.values()]).toMatchObject([
    { text, reason: expect.stringContaining(reason) },
  ]);

  second.remove(SAVE_KEY);
  expect([tab(third).current.levels, third.keptAside.size]).toEqual([{ one: 50 }, 0]);
});

test('with storage full, progress lasts the visit and is stored once there is room', () => {
  const { tab, setFull } = browser();
  const saves = tab();
  saves.recordLevel('one', 50);
  setFull(true);
  saves.changeSettings({ muted: true });
  saves.recordLevel('two', 60);
  expect(saves).toMatchObject({ isStored: false, current: { settings: { muted: true } } });
  setFull(false);
  saves.recordLevel('three', 70);
  expect(tab().current.levels).toEqual({ one: 50, two: 60, three: 70 });
});

test('with storage refused, progress lasts the visit', () => {
  const saves = new KeptSave(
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
  home.import(parseSave(away.export()));
  expect(() => home.import(parseSave('{}'))).toThrow('damaged');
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
  home.import(parseSave(away.export()));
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
    return { ...emptySave(), levels: Object.fromEntries(names) };
  };
  const { tab, items } = browser();
  const saves = tab();
  saves.import(large('a'));
  expect(() => saves.import(large('b'))).toThrow('over the limit of 100 kB');
  expect(Object.keys(items)).toEqual([SAVE_KEY]);
  expect(Object.keys(tab().current.levels)).toHaveLength(3000);
});

test.each([
  ['one key for two actions', { keys: { left: 'KeyJ', right: 'KeyJ' } }, 'KeyZ'],
  ['the usual key of another action', { keys: { left: 'Space' } }, 'KeyZ'],
  ['no key', { keys: { left: '' } }, 'KeyZ'],
  ['a key that no keyboard has', { keys: { left: 'Banana' } }, 'KeyZ'],
  ['the key that pauses', { keys: { left: 'KeyP' } }, 'KeyZ'],
  [
    "the same place, which is Dvorak's L",
    { keys: { left: 'KeyP' }, keyLabels: { KeyP: 'L' } },
    'KeyP',
  ],
  ['two keys that have changed places', { keys: { left: 'Space', launch: 'ArrowLeft' } }, 'Space'],
])('after an import with %s, Left has a key of its own', (_, settings, left) => {
  const saves = browser().tab();
  saves.changeSettings({ keys: { left: 'KeyZ' } });
  saves.import({ ...emptySave(), settings: { ...emptySave().settings, ...settings } });
  expect(saves.settings.keys.left).toBe(left);
});
