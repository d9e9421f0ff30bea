// "Bricks are rendered."
import { Player } from './Player';
import { SETTINGS } from './settings';
import { task } from './support/task';

const { brickWidth, brickHeight } = SETTINGS;

task(
  'each brick of a level is drawn in its place',
  `Write from in sketch/Level.ts. json.bricks.map can turn each entry into a new Brick, which is ${brickWidth} by ${brickHeight}.`,
  () => {
    const bricks = [
      { x: 0, y: 30 },
      { x: 100, y: 70 },
    ];
    const player = new Player(bricks);
    expect(bricks.map((brick) => player.shows(brick))).toEqual([true, true]);
  },
);

task(
  'your own level is drawn',
  'Finish from in sketch/Level.ts. Then see that each id in the level that sketch/main.ts imports has its picture in assets/.',
  () => {
    expect(new Player().bricks).not.toHaveLength(0);
  },
);
