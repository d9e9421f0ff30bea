import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { checklist } from '../../../tools/assignments/breaker/checklist';
import { breaker, ROOT, useFolders } from '../../tools/run';
import { all, mark, verdictsOf } from './marker';
import { fewPortsOf, notRight, STYLES, writeFullPort, writePort, writeVariant } from './ports';

const makeFolder = useFolders();
const LONG = 600_000;
/** It asks for a picture afresh in each frame, and loses its paddle if that is ever not there at once. */
const COUNTS_ON_CACHE = `
  const isThere = Object.assign(new Image(), { src: 'assets/ball.png' }).complete;
  if (!isThere && frameCount > 5) window.wasDropped = true;
  if (!window.wasDropped) $&`;

test(
  'in each style a sound port passes, and each planted fault fails its own item and no other',
  async () => {
    const [folder, ports] = [makeFolder(), STYLES.flatMap(fewPortsOf)];
    for (const port of ports) writePort(folder, port);
    const { submissions } = await mark('--class', folder);
    expect(notRight(ports, submissions)).toEqual([]);
  },
  LONG,
);

test(
  'the marker’s levels reach a port that fetches its own, and one that builds them in',
  async () => {
    const ids = checklist.items.map(({ id }) => id);
    const rubric = join(makeFolder(), 'rubric.json');
    const points = Object.fromEntries(ids.map((id) => [id, 1]));
    writeFileSync(rubric, JSON.stringify({ settings: { lives: 3 }, ...points }));
    const solution = join(makeFolder(), 'solution');
    expect(breaker(makeFolder(), 'new', solution, '--solution', '--rubric', rubric).status).toBe(0);

    const { submissions } = await mark(writeFullPort(makeFolder()), solution, '--rubric', rubric);
    const passes = Object.fromEntries(ids.map((id) => [id, { verdict: 'pass' }]));
    expect(submissions).toMatchObject([{ items: passes }, { items: passes }]);
  },
  LONG,
);

test(
  'our own page passes all eight, and ports of chance get the same result with pictures as without',
  async () => {
    const paths = [
      join(ROOT, 'dist/breaker.html'),
      writePort(makeFolder(), { style: 'arcade', faults: [] }),
      writeVariant(makeFolder(), ['image(sprites.paddle,', COUNTS_ON_CACHE]),
    ];
    const first = await mark(...paths);
    expect(first.status).toBe(0);
    expect(verdictsOf(first.submissions[0])).toEqual(all('pass'));
    expect(first.submissions[0].advice).toEqual([]);
    // A marks folder adds its own records to each result.
    const submissions = first.submissions.map((each) => ({
      ...each,
      markedAt: expect.any(String),
    }));
    expect(await mark(...paths, '--out', makeFolder())).toMatchObject({ ...first, submissions });
  },
  LONG,
);
