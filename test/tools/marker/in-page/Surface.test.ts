import { Surface, type Canvas } from '../../../../tools/marker/in-page/observers/canvas/Surface';
import { box } from '../../assignments/breaker/ToyGame';

type Fill = [paint: string, w: number, h: number, alpha?: number];

const inkOf = (name: string, alpha = 1) => ({ name, alpha, black: name === 'black' });
const drawn = (paint: string, w: number, h: number) => ({
  ...box(200, 200, w, h, paint),
  angle: 0,
  turn: 1,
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
