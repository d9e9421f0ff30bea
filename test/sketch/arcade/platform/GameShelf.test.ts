import { GameShelf, MOST_SHELF_CHARACTERS } from '../../../../sketch/arcade/platform/GameShelf';
import type { Store } from '../../../../sketch/arcade/platform/Store';

function emptyShelf(onDropped?: () => void) {
  const items = new Map<string, string>();
  const store = {
    read: (key: string) => items.get(key) ?? null,
    write: (key: string, text: string) => !!items.set(key, text),
    remove: (key: string) => items.delete(key),
  };
  return new GameShelf(store as unknown as Store, onDropped);
}

test('on a full shelf the game that was left longest ago makes way', () => {
  const onDropped = jest.fn();
  const shelf = emptyShelf(onDropped);
  const large = 'x'.repeat(MOST_SHELF_CHARACTERS * 0.4);
  for (const name of ['a', 'b', 'a', 'c']) shelf.write(name, large);
  expect(['a', 'b', 'c'].filter((name) => shelf.read(name) !== null)).toEqual(['a', 'c']);
  expect(onDropped).toHaveBeenCalledTimes(1);
});

test('a game that is too large is refused, and costs no other its place', () => {
  const shelf = emptyShelf();
  shelf.write('a', 'small');
  expect(shelf.write('b', 'x'.repeat(MOST_SHELF_CHARACTERS + 1))).toBe(false);
  expect([shelf.read('a'), shelf.read('b')]).toEqual(['small', null]);
});
