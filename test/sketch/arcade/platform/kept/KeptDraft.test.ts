import { parseDraft } from '../../../../../sketch/arcade/formats/draft/draft';
import { startDraft } from '../../../../../sketch/arcade/formats/draft/draft-files';
import { chainOf, filesOf } from '../../../../../sketch/arcade/rules/editor/chain';
import { KeptDraft } from '../../../../../sketch/arcade/platform/kept/KeptDraft';
import { isSameLevel } from '../../../../../sketch/arcade/rules/editor/edits';
import { fakeStorage } from '../../../../storage';

const DRAFT_KEY = 'breaker.draft';
const named = (name: string) => ({ name, bricks: [{ x: 0, y: 0, id: 'brick_red' }] });
const names = (levels) => levels.map(({ name }) => name);

let storage: ReturnType<typeof fakeStorage>;
beforeEach(() => {
  storage = fakeStorage();
});

/** Another tab, or a reload. */
function tab(...opened: string[]) {
  const store = Object.assign(storage.store(), { onRefusal: jest.fn(), onKeptAside: jest.fn() });
  const kept = Object.assign(new KeptDraft(store), { onOtherTab: jest.fn(), onCrowded: jest.fn() });
  for (const name of opened) kept.open(named(name));
  return Object.assign(kept, { tabStore: store });
}

test('it starts empty, and stores nothing until there is an edit', () => {
  const { editor } = tab();
  expect([editor.level.bricks, editor.canUndo, Object.keys(storage.items)]).toEqual([
    [],
    false,
    [],
  ]);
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

test.each([4, 30])(
  'after %d rows are undone and the page is reloaded, Redo brings them all back',
  (rows) => {
    const first = tab().editor;
    for (let row = 0; row < rows; row++) {
      first.moveTo({ column: 0, row });
      first.press();
      first.release();
    }
    const painted = first.level;
    while (first.canUndo) first.undo();
    const { editor } = tab();
    editor.redo();
    expect(editor.level.bricks).toHaveLength(1);
    while (editor.canRedo) editor.redo();
    expect(isSameLevel(editor.level, painted)).toBe(true);
  },
);

test('a draft that Undo has left behind is kept in its newest form', () => {
  const first = tab('Mine');
  first.open(startDraft(named('Campaign')));
  first.editor.setText('name', 'Newer');
  const { editor } = tab();
  editor.undo();
  editor.undo();
  editor.flip();
  expect(names(tab().earlier)).toEqual(['Mine', 'Newer']);
});

test('levels that were only looked at take no place, even across a reload', () => {
  tab('Mine');
  for (const name of 'abcdefghijk') tab().open(startDraft(named(name)));
  expect(names(tab().earlier)).toEqual(['Mine']);
});

test('past ten earlier drafts it asks, and keeps each, once, until one is deleted', () => {
  const kept = tab(...'abcdefghijc');
  kept.open(named('k'));
  expect(kept.onCrowded).not.toHaveBeenCalled();
  kept.open(named('z'));
  expect(kept.onCrowded).toHaveBeenCalledTimes(1);
  expect(names(tab().earlier).join('')).toBe('abdefghijck');
  kept.forget(named('b'));
  kept.editor.flip();
  expect(names(tab().earlier).join('')).toBe('adefghijck');
});

test('large earlier drafts bring the question sooner', () => {
  const large = 'x'.repeat(1_100_000);
  expect(tab('a', large, 'b').onCrowded).toHaveBeenCalledTimes(1);
  expect(names(tab().earlier)).toEqual(['a', large]);
});

test('a chain is one draft, with the edits to each of its files', () => {
  const files = ['a', 'b'].map((name) => ({
    ...named(name),
    original: { file: name, text: JSON.stringify(named(name)) },
  }));
  const kept = tab();
  kept.open(chainOf(files.map(startDraft), 1));
  kept.editor.setText('name', 'B');
  kept.editor.turnTo(0);
  tab('Other');
  expect(tab().earlier.map((draft) => names(filesOf(draft)))).toEqual([['a', 'B']]);
});

test("where storage is short, Undo's steps give way to the draft", () => {
  const kept = tab('Mine');
  storage.state.accepts = (text) => !text.includes('"past"');
  kept.editor.setText('name', 'Edited');
  expect([kept.isStored, tab().editor.level.name]).toEqual([true, 'Edited']);
});

test.each([
  ['{"format":"breaker-draft","vers', 'damaged'],
  ['{"format":"breaker-draft","version":2}', 'newer version'],
])('an unreadable draft stays untouched until it is deleted (%#)', (text, cause) => {
  storage.items[DRAFT_KEY] = text;
  tab('New');
  const kept = tab();
  expect([...kept.tabStore.keptAside.values()]).toEqual([
    { kind: 'draft', key: DRAFT_KEY, text, reason: expect.stringContaining(cause) },
  ]);
  expect(kept.editor.level.name).toBe('New');
  kept.tabStore.remove(DRAFT_KEY);
  kept.editor.setText('name', 'Newer');
  expect([tab().tabStore.keptAside.size, tab().editor.level.name]).toEqual([0, 'Newer']);
});

test('a draft that a newer version stores meanwhile is reported, and not written over', () => {
  const kept = tab('Mine');
  const newer = '{"format":"breaker-draft","version":2}';
  storage.items[DRAFT_KEY] = newer;
  kept.editor.flip();
  kept.editor.flip();
  expect(kept.tabStore.onKeptAside).toHaveBeenCalledTimes(1);
  expect(storage.items[DRAFT_KEY]).toBe(newer);
  expect(tab().editor.level).toEqual(named('Mine'));
});

test('full storage is reported once, never stops editing, and catches up when there is room', () => {
  const kept = tab('Stored');
  storage.setFull(true);
  kept.open(named('a'));
  kept.open(named('b'));
  kept.catchUp();
  expect([kept.isStored, kept.editor.level.name]).toEqual([false, 'b']);
  expect(kept.tabStore.onRefusal).toHaveBeenCalledTimes(1);
  storage.setFull(false);
  kept.tabStore.refused.get('draft')();
  expect(kept.tabStore.onRefusal).toHaveBeenLastCalledWith('draft', false);
  expect(kept.isStored).toBe(true);
  expect(names(tab().earlier)).toEqual(['Stored', 'a']);
  expect(kept.onOtherTab).not.toHaveBeenCalled();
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
    storage.state.writes = 0;
    first.catchUp();
    expect(first.editor.level.name).toBe('Theirs');
    expect(storage.state.writes).toBe(0);
  });

  test("a tab that has not heard of the other's draft keeps it, and says so", () => {
    const first = tab('Mine');
    tab().editor.setText('name', 'Theirs');
    first.editor.flip();
    const { level, earlier } = parseDraft(storage.items[DRAFT_KEY]);
    expect(names([level, ...earlier])).toEqual(['Mine', 'Theirs']);
    expect(first.onOtherTab).toHaveBeenCalledWith('this');
  });
});
