import type { Random } from '../Random';

/** The right half of a level, in cells. The left half is its mirror image. */
export interface HalfLevel {
  columns: number;
  rows: number;
}

/**
 * A picture. For the cell `across` columns from the middle and `down` rows from the top, it gives
 * the band that the cell is in, or null for a gap. The bricks of one band look alike.
 */
export type Colouring = (across: number, down: number) => number | null;

export interface Pattern {
  readonly name: string;
  draw(sheet: HalfLevel, random: Random): Colouring;
}

/** A cell's place from the centre, where 1 is the edge of the sheet on each axis. */
function fromCentre({ columns, rows }: HalfLevel, across: number, down: number): [number, number] {
  return [(across + 0.5) / columns, Math.abs(down + 0.5 - rows / 2) / (rows / 2)];
}

/** 0, 1, … `height`, … 1, 0, 1 and so on. */
function zigzag(place: number, height: number): number {
  return Math.abs(((place + height) % (2 * height)) - height);
}

export const PATTERNS: readonly Pattern[] = [
  {
    name: 'Diamond',
    draw: (sheet) => (across, down) => {
      const [x, y] = fromCentre(sheet, across, down);
      return x + y <= 1.1 ? Math.floor((x + y) * 4) : null;
    },
  },
  {
    name: 'Halo',
    draw: (sheet) => (across, down) => {
      const [x, y] = fromCentre(sheet, across, down);
      const ring = Math.floor(Math.sqrt(x * x + y * y) * 4.8);
      return ring === 2 || ring > 4 ? null : ring;
    },
  },
  {
    name: 'Pyramid',
    draw({ columns, rows }, random) {
      const isUpright = random.chance(0.5);
      return (across, down) => {
        const depth = isUpright ? down : rows - 1 - down;
        const inward = depth - Math.floor((across * rows) / columns);
        return inward >= 0 ? Math.floor(inward / 2) : null;
      };
    },
  },
  {
    name: 'Waves',
    draw({ rows }, random) {
      const height = random.whole(2, 3);
      return (across, down) => {
        const depth = down - zigzag(across, height);
        const isInside = depth >= 0 && depth < rows - height + 1;
        return isInside && depth % 4 !== 3 ? Math.floor(depth / 2) : null;
      };
    },
  },
  {
    name: 'Quilt',
    draw(_, random) {
      const size = random.whole(2, 3);
      return (across, down) => {
        const [column, row] = [Math.floor((across + 1) / 2), Math.floor(down / size)];
        return (column + row) % 2 === 0 ? (column + row) / 2 : null;
      };
    },
  },
  {
    name: 'Pillars',
    draw({ rows }, random) {
      const heights = Array.from({ length: 5 }, () => random.whole(Math.ceil(rows / 2), rows));
      return (across, down) => {
        const pillar = Math.floor((across + 1) / 3);
        const isInside = (across + 1) % 3 < 2 && rows - down <= heights[pillar]!;
        return isInside ? Math.floor((rows - 1 - down) / 2) : null;
      };
    },
  },
  {
    name: 'Vault',
    draw:
      ({ columns, rows }) =>
      (across, down) => {
        const inward = Math.min(columns - 1 - across, down, rows - 1 - down);
        return inward % 3 === 1 ? null : inward;
      },
  },
  {
    name: 'Wings',
    draw: (sheet) => (across, down) => {
      const [x, y] = fromCentre(sheet, across, down);
      return y <= x + 0.15 ? Math.floor(x * 5) : null;
    },
  },
  {
    name: 'Arches',
    draw:
      ({ rows }) =>
      (across, down) => {
        const opening = [0.7, 0.55, 0, 0.55, 0.7][across % 5]!;
        return down < rows * (1 - opening) ? Math.floor(down / 2) : null;
      },
  },
  {
    name: 'Lattice',
    draw: () => (across, down) => {
      const [x, y] = [zigzag(across, 3), zigzag(down, 3)];
      return x + y >= 2 && x + y <= 4 ? Math.abs(x + y - 3) + 2 * Math.floor(down / 6) : null;
    },
  },
  {
    name: 'Invader',
    draw({ columns, rows }, random) {
      const arm = Math.min(columns, 9) - 1;
      const feeler = random.whole(1, 3);
      const legs = random.sample(
        [0, 1, 2, 3].map((leg) => Math.round((leg * (arm - 2)) / 3)),
        2,
      );
      return (across, down) => {
        if (down < 2) return across === feeler + 1 - down ? 0 : null;
        if (down >= rows - 2) return legs.includes(across - (down - rows + 2)) ? 2 : null;
        const isEye = across === 2 && down >= 3 && down <= rows / 2;
        const isInside = across <= Math.min(arm, arm - 4 + down);
        return isInside && !isEye ? 1 + Math.floor((down - 2) / 4) : null;
      };
    },
  },
];
