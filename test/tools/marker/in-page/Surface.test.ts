import { Surface, type Canvas } from '../../../../tools/marker/in-page/observers/canvas/Surface';
import { box } from '../../assignments/breaker/ToyGame';

type Fill = [paint: string, w: number, h: number, alpha?: number];

const inkOf = (name: string, alpha = 1) => ({ name, rgb: name, alpha, black: name === 'black' });
const drawn = (paint: string, w: number, h: number) => ({
  ...box(200, 200, w, h, paint),
  angle: 0,
  turn: 1,
  rubbed: 0,
});
const whole = (paint: string, alpha?: number): Fill => [paint, 400, 400, alpha];

test.each<[string, string, boolean, Fill[]]>([
  ['white', 'a black field', true, [whole('black')]],
  ['black', 'a black field', false, [whole('black')]],
  ['grey', 'a grey field', false, [whole('grey')]],
  ['black', 'a button in a black field', true, [whole('black'), ['white', 90, 30]]],
  ['grey', 'a button in a grey field', true, [whole('grey'), ['blue', 90, 30]]],
  ['black', 'a white veil over a black field', true, [whole('black'), whole('white', 0.8)]],
  ['black', 'a veil that has been painted over', false, [whole('white', 0.8), whole('black')]],
])('whether %s words on %s are seen is %s', (paint, _, isSeen, fills) => {
  const surface = new Surface({ width: 400, height: 400 } as Canvas);
  for (const [name, w, h, alpha = 1] of fills) {
    surface.paint({ ...drawn(name, w, h), alpha }, inkOf(name, alpha));
  }
  surface.write({ ...drawn(paint, 60, 12), kind: 'glyph', words: 'You win' }, inkOf(paint));
  expect(surface.shapes.some(({ words }) => words)).toBe(isSeen);
});

describe('a canvas that is wiped in two parts', () => {
  const [panel, field] = [box(200, 20, 400, 40), box(200, 220, 400, 360)];
  const leftOf = (x: number, y: number, ...wipes: (typeof panel)[]) => {
    const surface = new Surface({ width: 400, height: 400 } as Canvas);
    surface.add({ ...drawn('white', 10, 10), x, y });
    surface.settle(1);
    for (const wipe of wipes) surface.clear(wipe);
    return surface.shapes.length;
  };

  test.each([
    ['over a side', 401, 200],
    ['over a corner', -2, 399],
    ['below the floor', 200, 430],
    ['across the line between them', 200, 41],
    ['across that line and over a side', 0, 39],
  ])('loses a ball that lay %s', (_, x, y) => {
    expect([leftOf(x, y, panel, field), leftOf(x, y, field, panel)]).toEqual([0, 0]);
  });

  test('loses a ball that is rubbed out where it lay, off the canvas', () => {
    expect(leftOf(200, 430, box(200, 430, 12, 12))).toBe(0);
  });

  test('keeps what only one of them has rubbed at, however often', () => {
    expect([leftOf(200, 41, field, field, field), leftOf(200, 20, field)]).toEqual([1, 1]);
  });
});

test('strips that are drawn afresh hide the last frame’s ball, in a game that also rubs out its score', () => {
  const surface = new Surface({ width: 400, height: 400 } as Canvas);
  for (const turn of [1, 2, 3]) {
    surface.clear(box(30, 10, 60, 20));
    for (let y = 25; y < 400; y += 10)
      surface.paint({ ...drawn(`blue ${y}`, 400, 10), y, turn }, inkOf(`blue ${y}`));
    surface.add({ ...drawn('white', 12, 12), y: 100 + 9 * turn, round: true, turn });
    surface.add({ ...drawn('score', 40, 10), x: 30, y: 10, words: 'Score', turn });
    surface.settle(turn);
  }
  expect(surface.shapes.filter(({ round }) => round).map(({ y }) => y)).toEqual([127]);
});

test('a brick with black lines along its edges and its middle still shows', () => {
  const surface = new Surface({ width: 400, height: 400 } as Canvas);
  surface.paint(drawn('black', 400, 400), inkOf('black'));
  surface.paint(drawn('red', 60, 20), inkOf('red'));
  for (const y of [190, 200, 210]) surface.paint({ ...drawn('black', 60, 1), y }, inkOf('black'));
  expect(surface.shapes.map(({ paint }) => paint)).toEqual(['red']);
});

describe.each(['black', 'navy'])('a patch of a %s field’s own colour', (colour) => {
  const seenAfter = (first: object | undefined, w: number, h: number) => {
    const surface = new Surface({ width: 400, height: 400 } as Canvas);
    surface.paint(drawn(colour, 400, 400), inkOf(colour));
    if (first) surface.paint({ ...drawn('red', 60, 20), ...first }, inkOf('red'));
    surface.paint(drawn(colour, w, h), inkOf(colour));
    return surface.shapes.map(({ kind }) => kind);
  };

  test('cannot be seen', () => expect(seenAfter(undefined, 60, 20)).toEqual([]));
  test('hides a brick of the same frame', () => expect(seenAfter({}, 60, 20)).toEqual([]));
  test('makes an outline of a brick that is a pixel larger', () =>
    expect(seenAfter({}, 58, 18)).toEqual(['outline']));
  test('leaves the outer half of a stroke', () =>
    expect(seenAfter({ kind: 'outline' }, 60, 20)).toEqual(['outline']));
});
