import { overlaps } from '../../../../sketch/algorithms';
import { pathOf, touches } from '../../../../sketch/arcade/rules/geometry';

const box = (x: number, y: number) => ({ x, y, width: 10, height: 10 });

test.each([
  ['share area', box(9, 9), true, true],
  ['share an edge', box(10, 0), false, true],
  ['share a corner', box(-10, -10), false, true],
  ['lie apart', box(0, 10.01), false, false],
])('boxes that %s', (_, other, overlap, touch) => {
  expect([overlaps(box(0, 0), other), touches(box(0, 0), other)]).toEqual([overlap, touch]);
});

test('a path holds both ends of a move', () => {
  expect(pathOf(box(20, 20), -5, 3)).toEqual({ x: 15, y: 20, width: 15, height: 13 });
});
