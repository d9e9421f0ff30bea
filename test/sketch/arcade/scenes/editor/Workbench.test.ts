import { parseDraft } from '../../../../../sketch/arcade/formats/draft';
import { Store } from '../../../../../sketch/arcade/platform/Store';
import {
  DRAFT_KEY,
  MOST_EARLIER,
  Workbench,
} from '../../../../../sketch/arcade/scenes/editor/Workbench';

/** One browser's storage. Each Workbench made on it is a tab, or a reload. */
class MemoryStore extends Store {
  items = new Map<string, string>();
  isFull = false;
  read = (key) => this.items.get(key) ?? null;
  write = (key, text) => !this.isFull && !!this.items.set(key, text);
  remove = (key) => void this.items.delete(key);
  keys = () => [...this.items.keys()];
}

const named = (name: string) => ({ name, bricks: [{ x: 0, y: 0, id: 'brick_red' }] });
const names = (levels) => levels.map(({ name }) => name);

let store: MemoryStore;
beforeEach(() => {
  store = new MemoryStore();
});

function tab(...opened: string[]) {
  const bench = new Workbench(store);
  Object.assign(bench, { onOtherTab: jest.fn(), onRefused: jest.fn(), onKeptAside: jest.fn() });
  for (const name of opened) bench.open(named(name));
  return bench;
}

test('it starts empty, and stores nothing until there is an edit', () => {
  const { editor } = tab();
  expect([editor.level.bricks, editor.canUndo, store.keys()]).toEqual([[], false, []]);
});

test('the draft outlasts a reload, and opening a level can still be undone', () => {
  tab('Mine', 'Theirs').editor.setText('name', 'Edited');
  const { editor } = tab();
  expect(editor.level.name).toBe('Edited');
  editor.undo();
  expect(editor.level).toEqual(named('Mine'));
  expect(tab().editor.level).toEqual(named('Mine'));
});

test('it keeps the latest earlier drafts, each once', () => {
  tab(...'abcdefghijklmkz');
  expect(names(tab().earlier).join('')).toBe('defghijlmk');
  expect(tab().earlier).toHaveLength(MOST_EARLIER);
});

test('large earlier drafts give way, but never the latest', () => {
  const large = 'x'.repeat(1_100_000);
  tab('a', large, 'b');
  expect(names(tab().earlier)).toEqual([large]);
});

test.each([
  ['{"format":"breaker-draft","vers', 'damaged'],
  ['{"format":"breaker-draft","version":2}', 'newer version'],
])('an unreadable draft stays untouched until it is deleted (%#)', (text, cause) => {
  store.write(DRAFT_KEY, text);
  tab('New');
  const bench = tab();
  expect(bench.keptAside).toEqual([
    { key: DRAFT_KEY, text, reason: expect.stringContaining(cause) },
  ]);
  expect(bench.editor.level.name).toBe('New');
  bench.discard(bench.keptAside[0]);
  bench.editor.setText('name', 'Newer');
  expect(tab()).toMatchObject({ keptAside: [], editor: { level: { name: 'Newer' } } });
});

test('a draft that a newer version stores meanwhile is reported, and not written over', () => {
  const bench = tab('Mine');
  const newer = '{"format":"breaker-draft","version":2}';
  store.write(DRAFT_KEY, newer);
  bench.editor.flip();
  bench.editor.flip();
  expect(bench.onKeptAside).toHaveBeenCalledTimes(1);
  expect(store.read(DRAFT_KEY)).toBe(newer);
  expect(tab().editor.level).toEqual(named('Mine'));
});

test('full storage is reported once, never stops editing, and catches up when there is room', () => {
  const bench = tab('Stored');
  store.isFull = true;
  bench.open(named('a'));
  bench.open(named('b'));
  bench.catchUp();
  expect([bench.isStored, bench.editor.level.name]).toEqual([false, 'b']);
  expect(bench.onRefused).toHaveBeenCalledTimes(1);
  store.isFull = false;
  bench.editor.flip();
  expect(bench.isStored).toBe(true);
  expect(names(tab().earlier)).toEqual(['Stored', 'a']);
  expect(bench.onOtherTab).not.toHaveBeenCalled();
});

describe('two tabs', () => {
  test('one follows the other, says so, and can undo it all at once', () => {
    const [first, second] = [tab('Mine'), tab()];
    second.editor.flip();
    first.catchUp();
    second.editor.setText('name', 'Theirs');
    first.catchUp();
    expect(first.editor.level).toEqual(second.editor.level);
    expect(first.onOtherTab).toHaveBeenCalledWith('other');
    first.editor.undo();
    expect(first.editor.level).toEqual(named('Mine'));
    expect(names(tab().earlier)).toEqual(['Theirs']);
  });

  test('following writes nothing, so the tabs never answer each other for ever', () => {
    const first = tab('Mine');
    tab('Theirs');
    store.write = jest.fn();
    first.catchUp();
    expect(first.editor.level.name).toBe('Theirs');
    expect(store.write).not.toHaveBeenCalled();
  });

  test("a tab that has not heard of the other's draft keeps it, and says so", () => {
    const first = tab('Mine');
    tab().editor.setText('name', 'Theirs');
    first.editor.flip();
    const { level, earlier } = parseDraft(store.read(DRAFT_KEY));
    expect(names([level, ...earlier])).toEqual(['Mine', 'Theirs']);
    expect(first.onOtherTab).toHaveBeenCalledWith('this');
  });
});
