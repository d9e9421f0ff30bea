import { join } from 'node:path';
import { ROOT, useFolders } from '../../tools/run';
import { mark, verdictsOf } from '../mark/marker';
import { graded, markPorts } from './ports';

const makeFolder = useFolders();
const LONG = 600_000;

test(
  'the model answer passes every item, with no advice',
  async () => {
    const page = join(ROOT, 'dist/three-turns.html');
    const { submissions } = await mark('--assignment', 'three-turns', page);
    expect(verdictsOf(submissions[0])).toEqual(Array(9).fill('pass'));
    expect(submissions[0].advice).toEqual([]);
  },
  LONG,
);

test(
  'in each style the planted faults are found, and the other items pass',
  async () => {
    const names = [
      'acm+two-rows+turns+win+no-glue',
      'alerts+two-rows+loss',
      'p5-keys+two-rows+turns+no-glue',
      'p5-classes+two-rows',
    ];
    const verdicts = (await markPorts(makeFolder(), 'three-turns', names)).flatMap(graded);
    expect(verdicts).toHaveLength(9 * names.length);
    expect(verdicts.filter(({ grade }) => grade !== 'right')).toEqual([]);
  },
  LONG,
);
