import type { Box } from '../algorithms';
import { FIELD } from './field';

export const BRICKS = { rows: 10, columns: 10, height: 8, gap: 4, top: 70 };
const COLOURS = ['red', 'orange', 'gold', 'limegreen', 'darkturquoise'];

export type Brick = Box & { colour: string };

/** Rows that fill the field's width. The colour changes every two rows. */
export function layBricks(): Brick[] {
  const { rows, columns, height, gap, top } = BRICKS;
  const width = FIELD.width / columns - gap;
  return Array.from({ length: rows * columns }, (_, index) => {
    const [row, column] = [Math.floor(index / columns), index % columns];
    const colour = COLOURS[Math.floor(row / 2) % COLOURS.length]!;
    const x = gap / 2 + column * (width + gap);
    return { x, y: top + row * (height + gap), width, height, colour };
  });
}
