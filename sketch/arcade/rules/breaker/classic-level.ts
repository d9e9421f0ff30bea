import type { LevelData } from './ArcadeLevel';

const COLUMNS = [200, 220, 240, 260, 280, 300];

/** Two short rows: few enough to clear with one life. */
export const CLASSIC_LEVEL: LevelData = {
  name: 'Classic',
  bricks: [
    ...COLUMNS.map((x) => ({ x, y: 80, id: 'brick_red' })),
    ...COLUMNS.map((x) => ({ x, y: 90, id: 'brick_blue' })),
  ],
};
