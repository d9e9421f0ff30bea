import { parseDraft } from '../../../../../sketch/arcade/formats/draft/draft';
import { startDraft } from '../../../../../sketch/arcade/formats/draft/draft-files';
import { chainOf, filesOf } from '../../../../../sketch/arcade/rules/editor/chain';
import { Store } from '../../../../../sketch/arcade/platform/Store';
import { DRAFT_KEY, Workbench } from '../../../../../sketch/arcade/scenes/editor/Workbench';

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
  Object.assign(bench, {
    onOtherTab: jest.fn(),
    onRefused: jest.fn(),
    onKeptAside: jest.fn(),
    onCrowded: jest.fn(),
  });
  for (const name of opened) bench.open(named(name));
  return bench;
}

test('it starts empty, and stores nothing until there is an edit', () => {
  const { editor } = tab();
  expect([editor.level.bricks, editor.canUndo, store.keys()]).toEqual([[], false, []]);
});

test('after a reload, Undo takes back one edit at a time, and then the opening', () => {
  tab('Mine', 'Theirs').editor.setText('name', 'Edited');
  const { editor } = tab();
  expect(editor.level.name).toBe('Edited');
  editor.undo();
  expect(editor.level).toEqual(named('Theirs'));
  editor.undo();
  expect(editor.level).toEqual(named('Mine'));
  expect(tab().editor.level).toEqual(named('Mine'));
});

test('a draft that Undo has left behind is kept in its newest form', () => {
  const first = tab('Mine');
  first.open(startDraft(named('Campaign')));
  first.editor.setText('name', 'Newer');
  const { editor } = tab();
  editor.undo();
  editor.undo();
  editor.flip();
  expect(names(tab().shelf.drafts)).toEqual(['Mine', 'Newer']);
});

test('levels that were only looked at take no place, even across a reload', () => {
  tab('Mine');
  for (const name of 'abcdefghijk') tab().open(startDraft(named(name)));
  expect(names(tab().shelf.drafts)).toEqual(['Mine']);
});

test('past ten earlier drafts it asks, and keeps each, once, until one is deleted', () => {
  const bench = tab(...'abcdefghijc');
  bench.open(named('k'));
  expect(bench.onCrowded).not.toHaveBeenCalled();
  bench.open(named('z'));
  expect(bench.onCrowded).toHaveBeenCalledTimes(1);
  expect(names(tab().shelf.drafts).join('')).toBe('abdefghijck');
  bench.forget(named('b'));
  bench.editor.flip();
  expect(names(tab().shelf.drafts).join('')).toBe('adefghijck');
});

test('large earlier drafts bring the question sooner', () => {
  const large = 'x'.repeat(1_100_000);
  expect(tab('a', large, 'b').onCrowded).toHaveBeenCalledTimes(1);
  expect(names(tab().shelf.drafts)).toEqual(['a', large]);
});

test('a chain is one draft, with the edits to each of its files', () => {
  const files = ['a', 'b'].map((name) => ({
    ...named(name),
    original: { file: name, text: JSON.stringify(named(name)) },
  }));
  const bench = tab();
  bench.open(chainOf(files.map(startDraft), 1));
  bench.editor.setText('name', 'B');
  bench.editor.turnTo(0);
  tab('Other');
  expect(tab().shelf.drafts.map((draft) => names(filesOf(draft)))).toEqual([['a', 'B']]);
});

test("where storage is short, Undo's steps give way to the draft", () => {
  const bench = tab('Mine');
  store.write = (key, text) => !text.includes('"past"') && !!store.items.set(key, text);
  bench.editor.setText('name', 'Edited');
  expect([bench.isStored, tab().editor.level.name]).toEqual([true, 'Edited']);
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
  expect(names(tab().shelf.drafts)).toEqual(['Stored', 'a']);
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
    expect(names(tab().shelf.drafts)).toEqual(['Theirs']);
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
