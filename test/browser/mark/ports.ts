// The proof set: small ports in unlike styles, each sound and with faults planted by name.
import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Result } from '../../../tools/marker/Result';
import { ITEM_IDS } from '../../tools/marker/samples';

const FOLDER = join(__dirname, 'ports');
const SPRITES = ['paddle', 'ball', 'brick_blue', 'brick_red'];
const LEVEL = {
  name: 'Proof',
  bricks: Array.from({ length: 24 }, (_, n) => ({
    x: 140 + 20 * (n % 12),
    y: 40 + 10 * Math.floor(n / 12),
    id: n % 2 ? 'brick_blue' : 'brick_red',
  })),
};

export const STYLES = readdirSync(FOLDER).map((file) => file.replace('.html', ''));

export interface Port {
  style: string;
  faults: string[];
  /** Tells two copies of one port apart. */
  student?: string;
}

const nameOf = ({ style, faults, student = style }: Port) => [student, ...faults].join('+');

/** A style's sound port, and one with each fault. */
export function portsOf(style: string): Port[] {
  return [[], ...ITEM_IDS.map((id) => [id])].map((faults) => ({ style, faults }));
}

/** Faults that do not hide each other, so that four markings show all eight. */
const TOGETHER = [
  ['window', 'win', 'loss'],
  ['brick-hit', 'velocity'],
  ['bricks', 'paddle-hit'],
  ['paddle'],
];

/** A style's sound port, and the fewest others that have each fault between them. */
export function fewPortsOf(style: string): Port[] {
  return [[], ...TOGETHER].map((faults) => ({ style, faults }));
}

function writeSprites(folder: string) {
  mkdirSync(join(folder, 'assets'), { recursive: true });
  for (const name of SPRITES) {
    cpSync(join(__dirname, `../../../assets/${name}.png`), join(folder, `assets/${name}.png`));
  }
}

/** Writes a port that has all that the further items ask for, with three lives. It fetches its levels. */
export function writeFullPort(folder: string) {
  writeSprites(folder);
  cpSync(join(__dirname, 'full-port.html'), join(folder, 'index.html'));
  writeFileSync(
    join(folder, 'Level1.json'),
    JSON.stringify({ ...LEVEL, 'next level': 'Level2.json' }),
  );
  writeFileSync(join(folder, 'Level2.json'), JSON.stringify({ ...LEVEL, 'next level': null }));
  return folder;
}

/** Writes a port as a submission of its own within `parent`, and gives its folder. */
export function writePort(parent: string, port: Port) {
  const folder = join(parent, nameOf(port));
  writeSprites(folder);
  const page = readFileSync(join(FOLDER, `${port.style}.html`), 'utf8');
  const planted = page.replace('faults = []', `faults = ${JSON.stringify(port.faults)}`);
  writeFileSync(join(folder, 'index.html'), planted);
  writeFileSync(join(folder, 'level.json'), JSON.stringify(LEVEL));
  return folder;
}

/** Writes the sound port that follows the brief, with some of its text replaced. */
export function writeVariant(parent: string, ...changes: [string | RegExp, string][]) {
  const folder = writePort(parent, { style: 'p5-sprites', faults: [] });
  const page = join(folder, 'index.html');
  const change = (text: string, [from, to]: [string | RegExp, string]) => {
    if (text.replace(from, to) === text) throw new Error(`The port has no ${from}`);
    return text.replace(from, to);
  };
  writeFileSync(page, changes.reduce(change, readFileSync(page, 'utf8')));
  return folder;
}

/** The items that a fault may put out of reach, depending on the port and on luck. */
const MAY_BLOCK: Partial<Record<string, string[]>> = {
  paddle: ['brick-hit', 'paddle-hit', 'velocity', 'win', 'loss'],
  bricks: ['brick-hit', 'win'],
  'brick-hit': ['win'],
  'paddle-hit': ['brick-hit', 'velocity', 'win'],
  velocity: ['win'],
};

/** A planted item must fail. Any other must pass, or fail naming the fault that blocks it. */
function grade(
  { faults }: Port,
  id: string,
  { verdict, reason }: { verdict: string; reason: string },
) {
  if (verdict === 'unsure') return 'unsure';
  if (faults.includes(id)) return verdict === 'fail' ? 'right' : 'wrong';
  const isBlocked = faults.some(
    (fault) => MAY_BLOCK[fault]?.includes(id) && reason.includes(`\`${fault}\``),
  );
  return verdict === 'pass' || isBlocked ? 'right' : 'wrong';
}

/** Each verdict on some ports that is not right. */
export function notRight(ports: Port[], results: Pick<Result, 'name' | 'items'>[]) {
  return ports
    .flatMap((port) => {
      const { name, items } = results.find((each) => each.name === nameOf(port))!;
      return ITEM_IDS.map((id) => ({ name, id, ...items[id], grade: grade(port, id, items[id]) }));
    })
    .filter((each) => each.grade !== 'right');
}
