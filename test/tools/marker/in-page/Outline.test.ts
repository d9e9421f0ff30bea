import { Outline } from '../../../../tools/marker/in-page/observers/canvas/Outline';

test.each([0, 20, 45, 80])(
  'a circle of four curves keeps its size when turned by %d°',
  (degrees) => {
    const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
    const outline = new Outline();
    outline.matrix = { a: cos, b: sin, c: -sin, d: cos, e: 100, f: 50 };
    const k = 5.523;
    outline.add('line', -10, 0);
    outline.addBezier([-10, -k, -k, -10, 0, -10]);
    outline.addBezier([k, -10, 10, -k, 10, 0]);
    outline.addBezier([10, k, k, 10, 0, 10]);
    outline.addBezier([-k, 10, -10, k, -10, 0]);
    const [{ box, isRound }] = outline.pieces;
    expect([box.x, box.y, box.w, box.h].map(Math.round)).toEqual([100, 50, 20, 20]);
    expect(isRound).toBe(true);
  },
);

test('sides that each begin with a move are one thing, until they come round to their start', () => {
  const outline = new Outline();
  for (const way of [1, -1]) {
    const corners = [0, 20, 20, 0, 0].map((x, n) => [way * x, n === 2 || n === 3 ? 10 : 0]);
    for (let side = 0; side < 4; side++) {
      outline.moveTo(...corners[side]);
      outline.add('line', ...corners[side + 1]);
    }
  }
  expect(outline.pieces.map(({ box }) => box)).toEqual([
    { x: 10, y: 5, w: 20, h: 10 },
    { x: -10, y: 5, w: 20, h: 10 },
  ]);
});

test('a dome of one curve is as high as it is drawn', () => {
  const outline = new Outline();
  outline.moveTo(0, 10);
  outline.addQuadratic([30, -10, 60, 10]);
  expect(outline.pieces[0].box).toEqual({ x: 30, y: 5, w: 60, h: 10 });
});
