import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, useFolders } from '../../tools/run';
import { mark, verdictsOf } from '../mark/marker';
import { graded, markPorts, stylesOf } from './ports';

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
