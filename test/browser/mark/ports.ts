// The proof set: small ports in unlike styles, each sound and with faults planted by name.
import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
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
}

export const nameOf = ({ style, faults }: Port) => [style, ...faults].join('+');

/** A style's sound port, and one with each fault. */
export function portsOf(style: string): Port[] {
  return [[], ...ITEM_IDS.map((id) => [id])].map((faults) => ({ style, faults }));
}

/** Writes a port as a submission of its own within `parent`, and gives its folder. */
export function writePort(parent: string, port: Port) {
  const folder = join(parent, nameOf(port));
  mkdirSync(join(folder, 'assets'), { recursive: true });
  const page = readFileSync(join(FOLDER, `${port.style}.html`), 'utf8');
  const planted = page.replace('faults = []', `faults = ${JSON.stringify(port.faults)}`);
  writeFileSync(join(folder, 'index.html'), planted);
  writeFileSync(join(folder, 'level.json'), JSON.stringify(LEVEL));
  for (const name of SPRITES) {
    cpSync(join(__dirname, `../../../assets/${name}.png`), join(folder, `assets/${name}.png`));
  }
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
export function grade(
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
