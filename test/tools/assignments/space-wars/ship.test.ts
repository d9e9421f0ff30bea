import { EdgeWatch } from '../../../../tools/assignments/space-wars/ship/EdgeWatch';
import { speedsUp } from '../../../../tools/assignments/space-wars/ship/motion';
import { noseOf } from '../../../../tools/assignments/space-wars/ship/nose';
import { place, toRadians } from '../../../../sketch/space-wars/rotation';
import { between } from '../../../../tools/assignments/space-wars/vectors';

/** A hull from its nose and the corners of one side, turned to a heading. */
function hull(side: number[][], heading: number) {
  const model = side.flatMap(([x, y]) => [y, -y].map((each) => ({ x, y: each })));
  return place(model, toRadians(heading), { x: 200, y: 200 });
}

const HULLS = {
  triangle: [
    [20, 0],
    [-10, 10],
  ],
  wing: [
    [8, 0],
    [-8, 22],
  ],
  kite: [
    [20, 0],
    [-5, 10],
    [-12, 0],
  ],
  rocket: [
    [26, 0],
    [12, 7],
    [-20, 15],
    [-22, 3],
  ],
};

describe.each(Object.entries(HULLS))('a %s', (_, side) => {
  test.each([0, 37, 200, 290])('at %d° points that way alone', (heading) => {
    const { angles } = noseOf(hull(side, heading), 1);
    expect(angles.length).toBeGreaterThan(0);
    for (const angle of angles) expect(between(angle, heading)).toBeLessThan(6);
  });
});

test('a ship that an oblong field has stretched points where its nose is', () => {
  const stretched = hull(HULLS.triangle, 45).map(({ x, y }) => ({ x: 1.6 * x, y }));
  expect(noseOf(stretched, 1.6).angles).toEqual([expect.closeTo(32, 0)]);
});

test.each([0.7, 4 / 3, 1.6, 2])('a field stretched by %d hides no nose of a true shape', (by) => {
  const astray = Array.from({ length: 90 }, (_, heading) => {
    const { angles } = noseOf(
      hull(
        [
          [20, 0],
          [-14, 12],
        ],
        heading + 0.3,
      ),
      by,
    );
    return Math.min(...angles.map((angle) => between(angle, heading)));
  });
  expect(Math.max(...astray)).toBeLessThan(6);
});

test('a box points nowhere', () => {
  const box = hull(
    [
      [15, 6],
      [-15, 6],
    ],
    20,
  );
  expect(noseOf(box, 1)).toEqual({ angles: [], isPlain: false });
});

test.each<[string, (frame: number) => number, boolean]>([
  ['a steady push', (frame) => frame * frame, true],
  ['a push that soon meets a limit', (frame) => (frame < 4 ? frame * frame : 8 * frame - 16), true],
  ['a push whose flame moves the middle back', (frame) => frame && frame * frame - 300, true],
  ['one speed', (frame) => 3 * frame, false],
  ['one speed, in lumps and after a delay', (frame) => 9 * Math.floor(frame / 3), false],
])('whether %s speeds a ship up', (_, gainAt, expected) => {
  const gains = Array.from({ length: 30 }, (_, n) => ({ gain: gainAt(n), seconds: n / 60 }));
  expect(speedsUp(gains)).toBe(expected);
});

test.each<[string, (x: number) => number, EdgeWatch['outcome']]>([
  ['takes the fractional part', (x) => x - Math.floor(x), 'wrapped'],
  ['wraps outside a margin', (x) => (x < -0.05 ? x + 1.1 : x), 'wrapped'],
  ['uses %', (x) => x % 1, 'gone'],
  ['bounces', (x) => Math.abs(x), 'kept'],
  ['stops', (x) => Math.max(0, x), 'kept'],
  ['goes back to the middle', (x) => (x < 0 ? x + 0.5 : x), 'moved'],
])('a ship that flies left and %s', (_, drawnAt, outcome) => {
  const watch = new EdgeWatch('x', -1, { x: 0.5, y: 0.5 });
  watch.drivenAt = 0;
  for (let seconds = 0; seconds < 7; seconds += 0.02) {
    const x = drawnAt(0.5 - 0.2 * seconds);
    if (x > -0.03) watch.see({ x, y: 0.5 }, seconds);
    else watch.miss(seconds);
  }
  expect([watch.edge, watch.outcome]).toEqual(['left', outcome]);
});

test('a ship that comes to rest near an edge has not failed there until it is driven', () => {
  const watch = new EdgeWatch('x', 1, { x: 0.5, y: 0.5 });
  const rest = (from: number) => {
    for (let seconds = from; seconds < from + 5; seconds += 0.1)
      watch.see({ x: Math.min(0.9, 0.5 + seconds), y: 0.5 }, seconds);
    return watch.outcome;
  };
  expect(rest(0)).toBeUndefined();
  watch.drivenAt = 5;
  expect(rest(5)).toBe('kept');
});

test('a small ship with equal sides and corners at whole pixels may point any of its three ways', () => {
  const astray = Array.from({ length: 120 }, (_, heading) => {
    const corners = hull(
      [
        [7, 0],
        [-3.5, 6.06],
      ],
      heading,
    );
    const { angles } = noseOf(
      corners.map(({ x, y }) => ({ x: Math.trunc(x), y: Math.trunc(y) })),
      1,
    );
    return angles.length > 0 ? Math.min(...angles.map((angle) => between(angle, heading))) : 0;
  });
  expect(astray.filter((angle) => angle > 22)).toEqual([]);
});
