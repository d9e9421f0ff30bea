import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ITEM_IDS } from '../../tools/marker/samples';
import { ROOT, useFolders } from '../../tools/run';
import { all, mark, verdictsOf } from './marker';
import { grade, nameOf, portsOf, STYLES, writePort, type Port } from './ports';

const makeFolder = useFolders();
const LONG = 600_000;

async function graded(ports: Port[]) {
  const folder = makeFolder();
  for (const port of ports) writePort(folder, port);
  const { submissions } = await mark('--class', folder);
  return ports.flatMap((port) => {
    const { name, items } = submissions.find((each) => each.name === nameOf(port))!;
    return ITEM_IDS.map((id) => ({ name, id, ...items[id], grade: grade(port, id, items[id]) }));
  });
}

test.each(STYLES)(
  '%s, sound and with each fault, is marked as the table in docs/marking-proof.md says',
  async (style) => {
    const verdicts = await graded(portsOf(style));
    expect(verdicts.filter((each) => each.grade === 'wrong')).toEqual([]);
    const doubts = verdicts.filter((each) => each.grade === 'unsure').length;
    expect(doubts / verdicts.length).toBeLessThanOrEqual(0.05);
    const table = readFileSync(join(ROOT, 'docs/marking-proof.md'), 'utf8');
    const row = table.split('\n').find((line) => line.startsWith(`| \`${style}\``))!;
    expect(row.split('|').slice(-4, -1).map(Number)).toEqual([verdicts.length - doubts, 0, doubts]);
  },
  LONG,
);

test(
  'two faults at once are both found',
  async () => {
    const verdicts = await graded([
      { style: 'p5-sprites', faults: ['win', 'loss'] },
      { style: 'p5-sprites', faults: ['paddle-hit', 'loss'] },
      { style: 'key-steps', faults: ['window', 'velocity'] },
      { style: 'delta-time', faults: ['paddle', 'bricks'] },
      { style: 'layers', faults: ['brick-hit', 'loss'] },
    ]);
    expect(verdicts.filter((each) => each.grade !== 'right')).toEqual([]);
  },
  LONG,
);

test(
  'our own page passes all eight, and ports of chance get the same result with pictures as without',
  async () => {
    const paths = [
      join(ROOT, 'dist/breaker.html'),
      writePort(makeFolder(), { style: 'arcade', faults: [] }),
    ];
    const first = await mark(...paths);
    expect(first.status).toBe(0);
    expect(verdictsOf(first.submissions[0])).toEqual(all('pass'));
    expect(first.submissions[0].advice).toEqual([]);
    // A marks folder adds its own records to each result.
    expect(await mark(...paths, '--out', makeFolder())).toMatchObject(first);
  },
  LONG,
);
