import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, useFolders } from '../../tools/run';
import { mark, verdictsOf } from '../mark/marker';
import { graded, markEdited, markPorts, stylesOf, type Edit } from './ports';

const makeFolder = useFolders();

test('the model answer passes every item', async () => {
  const page = join(ROOT, 'dist/space-wars.html');
  const { submissions } = await mark('--assignment', 'space-wars', page);
  expect(verdictsOf(submissions[0])).toEqual(Array(6).fill('pass'));
});

test('each style passes when it is sound, and each planted fault is found', async () => {
  const faulty = [
    'applet+heading',
    'applet+boost+flame+inertia+wrap',
    'drawn-controls+flame+inertia',
    'p5-controls+ship',
  ];
  const names = [...stylesOf('space-wars'), ...faulty];
  const verdicts = (await markPorts(makeFolder(), 'space-wars', names)).flatMap(graded);
  expect(verdicts).toHaveLength(6 * names.length);
  expect(verdicts.filter(({ grade }) => grade !== 'right')).toEqual([]);
}, 600_000);

const SHIP = /if \(!has\('ship'\)\).*/;
test.each<[string, Edit[], object]>([
  ['a ship that starts in a corner, under some words', [[/300, 300/, '0, 0']], {}],
  ['a field that is never wiped', [[/background\(.*/, '']], {}],
  [
    'sparks that outlast the burn of a quick ship',
    [
      [/0\.1 \* cos\(push\), 0\.1/, '0.6 * cos(push), 0.6'],
      [
        /if \(isFiring \|\| has.*\)\) fill/,
        'window.lit = isFiring ? 40 : window.lit - 1; if (lit > 0) fill',
      ],
    ],
    {},
  ],
  [
    'a short flame on a red ship',
    [
      [/random\(22, 34\)/, '18'],
      [/fill\(220\).stroke\(255\)/, 'fill(255, 0, 0)'],
    ],
    { flame: 'unsure' },
  ],
  [
    'a weak boost, in a ship that drifts',
    [
      [/velocity = createVector\(\)/, 'velocity = createVector(0.4, 0.2)'],
      [/0\.1 \* cos\(push\), 0\.1/, '0.0008 * cos(push), 0.0008'],
    ],
    {},
  ],
  [
    'a boost that is too weak to fly by',
    [[/0\.1 \* cos\(push\), 0\.1/, '0.00002 * cos(push), 0.00002']],
    { boost: 'unsure', inertia: 'unsure', wrap: 'unsure' },
  ],
  ['friction along one axis', [[/position.add/, 'velocity.x *= 0.97; $&']], { inertia: 'unsure' }],
  [
    'a camera that follows the ship',
    [
      [/circle\(...star/, 'circle(star[0] - position.x + 300, star[1] - position.y + 300, 3'],
      [/translate\(position\)/, 'translate(300, 300)'],
    ],
    { boost: 'unsure', inertia: 'unsure', wrap: 'unsure' },
  ],
  [
    'a scroll bar that sets how fast a ship spins',
    [[/slider.value\(\)/, '(window.spun = (window.spun ?? 0) + 1 + $& / 100)']],
    { heading: 'unsure', wrap: 'unsure' },
  ],
])('%s', async (_, edits, notPassed) => {
  expect(await markEdited(makeFolder(), 'space-wars', 'p5-controls', edits)).toEqual(notPassed);
});

test.each([
  "text('A', 0, 0);",
  'for (let y = -20; y < 12; y += 2) stroke(255).strokeWeight(2).point(0, y);',
])('a ship that cannot be followed is not missing: %s', async (ship) => {
  const notPassed = await markEdited(makeFolder(), 'space-wars', 'p5-controls', [[SHIP, ship]]);
  expect(Object.values(notPassed)).toEqual(Array(6).fill('unsure'));
});

test('a blue flame passes when the rubric sets that colour', async () => {
  const rubric = join(makeFolder(), 'rubric.json');
  writeFileSync(
    rubric,
    JSON.stringify({ assignment: 'space-wars', settings: { flameColour: '#0000ff' } }),
  );
  const [{ items }] = await markPorts(
    makeFolder(),
    'space-wars',
    ['applet+flame'],
    '--rubric',
    rubric,
  );
  expect(items.flame.verdict).toBe('pass');
});
