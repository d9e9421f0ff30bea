import fc from 'fast-check';
import {
  cellAt,
  cellsInBox,
  cellsInLine,
  cellsUnder,
  COLUMNS,
  isInGrid,
  mirrored,
  ROWS,
} from '../../../../../sketch/arcade/rules/editor/grid';

const anyCell = fc.record({
  column: fc.integer({ min: -9, max: 40 }),
  row: fc.integer({ min: -9, max: 50 }),
});

test('the grid has the rows that a level may use, down to y=350', () => {
  expect([COLUMNS, ROWS]).toEqual([26, 36]);
  expect(isInGrid(cellAt({ x: 519.9, y: 359.9 }))).toBe(true);
  for (const [x, y] of [
    [520, 0],
    [0, 360],
    [-0.1, 0],
    [0, -0.1],
  ]) {
    expect(isInGrid(cellAt({ x, y }))).toBe(false);
  }
});

test('a line runs from end to end, and each cell touches the one before', () => {
  fc.assert(
    fc.property(anyCell, anyCell, (from, to) => {
      const line = cellsInLine(from, to);
      expect([line[0], line.at(-1)]).toEqual([from, to]);
      for (const [index, cell] of line.slice(1).entries()) {
        expect(Math.abs(cell.column - line[index].column)).toBeLessThanOrEqual(1);
        expect(Math.abs(cell.row - line[index].row)).toBeLessThanOrEqual(1);
      }
    }),
    { seed: 7 },
  );
});

test('a box is the same from either corner', () => {
  const [a, b] = [
    { column: 3, row: 1 },
    { column: 1, row: 2 },
  ];
  expect(cellsInBox(a, b)).toHaveLength(6);
  expect(cellsInBox(a, b)).toEqual(cellsInBox(b, a));
});

test.each([
  [20, 10, 1],
  [25, 10, 2],
  [20, 10.5, 2],
  [-5, 5, 4],
])('a brick at (%d, %d) overlaps %d cells', (x, y, count) => {
  expect(cellsUnder({ x, y })).toHaveLength(count);
});

test('the first column mirrors the last', () => {
  expect(mirrored({ column: 0, row: 4 })).toEqual({ column: 25, row: 4 });
});
