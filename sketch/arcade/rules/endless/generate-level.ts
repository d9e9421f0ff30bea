import { FIELD } from '../../../Body';
import { ArcadeBrick, type BrickData } from '../breaker/ArcadeBrick';
import type { BrickKind } from '../breaker/brick-kinds';
import type { LevelData } from '../breaker/level-data';
import { POWER_UP_KINDS, POWER_UPS, type PowerUpKind } from '../breaker/power-ups';
import type { Random } from '../Random';
import type { Pattern, HalfLevel } from './patterns';

const { WIDTH, HEIGHT } = ArcadeBrick;
const TOP = 60;

/** Each has colours that go well side by side. */
const PALETTES = {
  Ember: ['red', 'orange', 'yellow', 'white'],
  Tidal: ['blue', 'white', 'green'],
  Dusk: ['purple', 'pink', 'orange'],
  Jade: ['green', 'yellow', 'white'],
  Neon: ['pink', 'blue', 'purple'],
  Prism: ['red', 'orange', 'yellow', 'green', 'blue', 'purple'],
  Royal: ['purple', 'yellow', 'blue'],
};

/** The first level on which each kind can appear, and the share of the bricks that it takes. */
const KINDS: { kind: BrickKind; from: number; share: number; hp: number }[] = [
  { kind: 'explosive', from: 1, share: 0.08, hp: 1 },
  { kind: 'healing', from: 3, share: 0.1, hp: 2 },
  { kind: 'hidden', from: 5, share: 0.1, hp: 1 },
  { kind: 'growing', from: 6, share: 0.04, hp: 1 },
];
const STEEL_FROM = 2;

const RARE: PowerUpKind[] = ['extralife', 'jackpot'];
const BAD = POWER_UP_KINDS.filter((kind) => POWER_UPS[kind].isBad);
const GOOD = POWER_UP_KINDS.filter((kind) => !BAD.includes(kind) && !RARE.includes(kind));

/** A mirrored picture that is larger and tougher, and has more kinds of brick, the higher `index` is. */
export function generateLevel(index: number, pattern: Pattern, random: Random): LevelData {
  const sheet = {
    columns: Math.min(6 + Math.floor(index / 3), 10),
    rows: Math.min(7 + Math.floor(index / 3), 12),
  };
  const [colourName, colours] = random.pick(Object.entries(PALETTES));
  const picture = pattern.draw(sheet, random);

  const half: BrickData[] = [];
  for (let down = 0; down < sheet.rows; down++) {
    for (let across = 0; across < sheet.columns; across++) {
      const band = picture(across, down);
      if (band === null) continue;
      const id = `brick_${colours[band % colours.length]}`;
      half.push({ ...placeOf(across, down), id, hp: hitPointsOf(band, index) });
    }
  }
  addKinds(half, index, random);
  const bricks = mirrored(half);
  addPowerUps(bricks, index, random);
  const steel = index >= STEEL_FROM && random.chance(0.6) ? shields(sheet, random) : [];
  return { name: `${colourName} ${pattern.name}`, bricks: [...bricks, ...mirrored(steel)] };
}

function placeOf(across: number, down: number): { x: number; y: number } {
  return { x: FIELD.width / 2 + across * WIDTH, y: TOP + down * HEIGHT };
}

function mirrored(half: BrickData[]): BrickData[] {
  return half.flatMap((brick) => [{ ...brick, x: FIELD.width - WIDTH - brick.x }, brick]);
}

/** Every fourth level, one more band in three gains a hit point, up to 4. */
function hitPointsOf(band: number, index: number): number {
  return Math.min(1 + Math.floor((Math.floor(index / 4) + (band % 3)) / 3), 4);
}

/** At most two kinds share a level, which gives each level a character of its own. */
function addKinds(half: BrickData[], index: number, random: Random): void {
  const known = KINDS.filter(({ from }) => index >= from);
  for (const { kind, share, hp } of random.sample(known, 2)) {
    for (const brick of random.sample(half, Math.ceil(half.length * share))) {
      Object.assign(brick, { kind, hp });
    }
  }
}

function addPowerUps(bricks: BrickData[], index: number, random: Random): void {
  const badShare = Math.min(0.05 * index, 0.45);
  for (const brick of random.sample(bricks, 3 + Math.floor(bricks.length / 10))) {
    if (random.chance(badShare)) brick.powerup = random.pick(BAD);
    else brick.powerup = random.pick(random.chance(0.08) ? RARE : GOOD);
  }
}

/**
 * Short bars of steel in one row below the picture. They are in no other row, and wide gaps part
 * them, so they can never seal a brick off: that is why every level can be won.
 */
function shields({ columns, rows }: HalfLevel, random: Random): BrickData[] {
  const length = random.whole(1, 2);
  const period = length + random.whole(3, 4);
  return Array.from({ length: columns }, (_, across) => across)
    .filter((across) => across >= 2 && (across - 2) % period < length)
    .map((across) => ({ ...placeOf(across, rows + 4), id: 'brick_grey', kind: 'steel' }));
}
