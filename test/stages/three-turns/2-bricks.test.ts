// The bricks are drawn.
import { expectNear, task } from '../support/task';
import { Player } from './Player';
import { SETTINGS } from './settings';

const { fieldWidth, brickRows, brickColumns, brickHeight, brickGap, brickTop } = SETTINGS;

task(
  'there is a brick for each row and column',
  'Write layBricks in sketch/bricks.ts, with one loop over the rows and one over the columns.',
  () => {
    const places = new Player().bricks.map(({ x, y }) => `${x}, ${y}`);
    expect(new Set(places).size).toBe(brickRows * brickColumns);
  },
);

task(
  'the wall has its place, and fills the width',
  'In layBricks of sketch/bricks.ts, start at BRICKS.top. Each brick takes up its own size and one gap.',
  () => {
    const { bricks } = new Player();
    const [xs, ys] = [bricks.map(({ x }) => x), bricks.map(({ y }) => y)];
    expectNear(Math.min(...ys), brickTop);
    expectNear(Math.max(...ys), brickTop + (brickRows - 1) * (brickHeight + brickGap));
    // Java's whole numbers lose up to a pixel on each brick, and that is allowed too.
    const slack = brickGap + brickColumns;
    expectNear(Math.min(...xs), slack / 2, slack / 2);
    expectNear(Math.max(...xs) + bricks[0]!.width, fieldWidth - slack / 2, slack / 2);
  },
);
