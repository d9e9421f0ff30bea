import fc from 'fast-check';
import {
  cellsInBox,
  cellsInLine,
  Grid,
  isOnGrid,
  mirrored,
} from '../../../../../sketch/arcade/rules/editor/grid';

const grid = new Grid();
const usual = { width: 20, height: 10 };
const anyCell = fc.record({
  column: fc.integer({ min: -9, max: 40 }),
  row: fc.integer({ min: -9, max: 50 }),
});

test('the grid has the rows that a level may use, down to y=350', () => {
  expect([grid.columns, grid.rows]).toEqual([26, 36]);
  expect(grid.has(grid.cellAt({ x: 519.9, y: 359.9 }))).toBe(true);
  for (const [x, y] of [
    [520, 0],
    [0, 360],
    [-0.1, 0],
    [0, -0.1],
  ]) {
    expect(grid.has(grid.cellAt({ x, y }))).toBe(false);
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
  expect(grid.cellsUnder({ x, y, ...usual })).toHaveLength(count);
});

test('the first column mirrors the last', () => {
  expect(mirrored(grid.boxOf({ column: 0, row: 4 }))).toEqual(grid.boxOf({ column: 25, row: 4 }));
});

test.each([
  [40, 20, 26, 36],
  [30, 10, 17, 36],
  [10, 5, 52, 72],
  [37.14, 18.57, 14, 19],
])('bricks of %d×%d have %d columns and %d rows', (width, height, columns, rows) => {
  const own = new Grid({ width, height });
  expect(own).toMatchObject({ columns, rows });
  const box = own.place({ column: 3, row: 3 }, { width, height });
  expect([box, mirrored(box), { ...box, y: box.y + 1 }].map(isOnGrid)).toEqual([true, true, false]);
});
