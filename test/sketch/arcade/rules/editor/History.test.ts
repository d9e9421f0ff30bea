import { History, MOST_UNDO_STEPS } from '../../../../../sketch/arcade/rules/editor/History';

test('undo and redo stop at the ends, and a change forgets what was undone', () => {
  const history = new History('a');
  history.change('b');
  history.redo();
  expect(history.present).toBe('b');
  history.undo();
  history.undo();
  expect([history.present, history.canUndo, history.canRedo]).toEqual(['a', false, true]);
  history.change('c');
  expect(history.canRedo).toBe(false);
});

test('a run of changes is one step, until something comes between', () => {
  const history = new History('');
  for (const text of ['h', 'hi']) history.change(text, 'name');
  history.undo();
  expect(history.present).toBe('');
  history.redo();
  history.change('hit', 'name');
  history.undo();
  expect(history.present).toBe('hi');
});

test('past the limit, the oldest steps go', () => {
  const history = new History(0);
  for (let value = 1; value <= MOST_UNDO_STEPS + 5; value++) history.change(value);
  while (history.canUndo) history.undo();
  expect(history.present).toBe(5);
});
