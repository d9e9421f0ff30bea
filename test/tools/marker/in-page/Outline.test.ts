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
