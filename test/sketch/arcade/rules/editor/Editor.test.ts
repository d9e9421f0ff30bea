import fc from 'fast-check';
import { readLevel } from '../../../../../sketch/arcade/formats/level/level-reader';
import { writeLevel } from '../../../../../sketch/arcade/formats/level/level-writer';
import { Editor } from '../../../../../sketch/arcade/rules/editor/Editor';

function drag(editor: Editor, ...path: number[][]) {
  for (const [index, [column, row]] of path.entries()) {
    editor.moveTo({ column, row });
    if (index === 0) editor.press();
  }
  editor.release();
}

const places = ({ level }: Editor) => level.bricks.map(({ x, y }) => `${x},${y}`);

let editor: Editor;
beforeEach(() => {
  editor = new Editor();
});

test('a fast drag leaves no gaps, and is one step', () => {
  editor.onChange = jest.fn();
  drag(editor, [0, 0], [25, 0], [25, 35]);
  expect(places(editor)).toHaveLength(26 + 35);
  expect(editor.onChange).toHaveBeenCalledTimes(1);
  editor.undo();
  expect([places(editor), editor.canUndo]).toEqual([[], false]);
  editor.redo();
  expect(places(editor)).toHaveLength(61);
});

test('a drag that leaves the grid paints nothing along its edge', () => {
  drag(editor, [0, 35], [0, 39], [5, 39], [5, 35]);
  expect(places(editor)).toEqual(['0,350', '100,350']);
});

test('a box follows the pointer back in', () => {
  editor.isBox = true;
  drag(editor, [0, 0], [9, 9], [1, 1]);
  expect(places(editor)).toEqual(['0,0', '20,0', '0,10', '20,10']);
});

test('the mirror paints and erases both halves, with one brick a cell across the middle', () => {
  editor.isMirrored = true;
  drag(editor, [11, 0], [13, 0]);
  expect(places(editor).sort()).toEqual(['220,0', '240,0', '260,0', '280,0']);
  editor.tool = 'erase';
  drag(editor, [14, 0]);
  expect(places(editor).sort()).toEqual(['240,0', '260,0']);
});

test('an edit that changes nothing is no step, and keeps redo', () => {
  drag(editor, [0, 0]);
  drag(editor, [1, 0]);
  editor.undo();
  drag(editor, [0, 0]);
  expect(editor.canRedo).toBe(true);
});

test('a drag shows as it goes, and can be called off', () => {
  editor.press();
  editor.moveBy(2, 0);
  expect(places(editor)).toHaveLength(3);
  editor.cancel();
  editor.release();
  expect([places(editor), editor.canUndo]).toEqual([[], false]);
});

test('picking copies all of a brick, even a sprite that is not known', () => {
  const kind = { id: 'my_gold', hp: 900, powerup: 'laser', kind: 'healing', width: 40 } as const;
  editor.replace({ name: 'A', bricks: [{ x: 3, y: 3, ...kind }] });
  editor.tool = 'pick';
  drag(editor, [0, 0]);
  drag(editor, [5, 5]);
  expect(editor.level.bricks[1]).toEqual({ x: 100, y: 50, ...kind });
});

test('a drag with large bricks lays them side by side, and keeps them on the field', () => {
  editor.changeBrush({ width: 60, height: 20 });
  drag(editor, [0, 0], [7, 0]);
  drag(editor, [25, 35]);
  expect(places(editor)).toEqual(['0,0', '60,0', '120,0', '460,340']);
});

test("the brush and the grid take on the size that all of a level's bricks have", () => {
  const size = { width: 37.14, height: 18.57 };
  editor = new Editor({ name: 'A', bricks: [{ x: 111.42, y: 18.57, id: 'brick_red', ...size }] });
  editor.isMirrored = true;
  drag(editor, [2, 1], [3, 1]);
  expect(places(editor)).toEqual(['111.42,18.57', '74.28,18.57', '408.58,18.57', '371.44,18.57']);
  editor.tool = 'erase';
  drag(editor, [2, 1]);
  expect(places(editor)).toEqual(['111.42,18.57', '371.44,18.57']);
});

test('the keys stop at the edge of the grid', () => {
  editor.moveBy(-99, 99);
  editor.moveBy(1, -1);
  expect(editor.cursor).toEqual({ column: 1, row: 34 });
});

test('whatever is done, the game reads the result unchanged, and undo leads back to the start', () => {
  const cell = fc.tuple(fc.integer({ min: -3, max: 28 }), fc.integer({ min: -3, max: 42 }));
  const move = fc.record({
    path: fc.array(cell, { minLength: 1, maxLength: 3 }),
    tool: fc.constantFrom('paint', 'erase', 'pick'),
    isBox: fc.boolean(),
    isMirrored: fc.boolean(),
    brush: fc.record({
      width: fc.constantFrom(undefined, 5, 30, 37.14, 40, 130),
      height: fc.constantFrom(undefined, 7, 18.57, 60),
      kind: fc.constantFrom(undefined, 'explosive' as const),
    }),
    then: fc.constantFrom('undo', 'redo', 'flip', 'cancel'),
  });
  const start = { name: 'A', bricks: [{ x: -7.5, y: 349, id: 'odd', hp: 5 }] };
  fc.assert(
    fc.property(fc.array(move, { maxLength: 6 }), (moves) => {
      const editor = new Editor(start);
      for (const { path, then, brush, ...settings } of moves) {
        editor.changeBrush(brush);
        drag(Object.assign(editor, settings), ...path);
        editor[then]();
      }
      fc.pre(editor.level.bricks.length > 0);
      const { name, bricks } = editor.level;
      expect(readLevel(writeLevel(editor.level)).level).toEqual({ name, bricks });
      while (editor.canUndo) editor.undo();
      expect(editor.level).toBe(start);
    }),
    { seed: 7, numRuns: 50 },
  );
});
