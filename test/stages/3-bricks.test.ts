// "Bricks are rendered."
import { Brick } from '../../sketch/Brick';
import { Level } from '../../sketch/Level';
import { Sketch } from './Sketch';
import { task } from './task';

const levelAt = (...xs: number[]): Level =>
  Level.from({ name: 'Row', bricks: xs.map((x) => ({ x, y: 30, id: 'red' })) });

task(
  'a level is built from JSON',
  'Write from in sketch/Level.ts. json.bricks.map can turn each entry into a new Brick.',
  () => {
    expect(levelAt(0, 20).bricks).toStrictEqual([
      new Brick(0, 30, 'red'),
      new Brick(20, 30, 'red'),
    ]);
  },
);

task(
  'a brick outside the window is left out',
  'In from of sketch/Level.ts, keep only the bricks that overlap the box { x: 0, y: 0, ...FIELD }.',
  () => {
    expect(levelAt(-20, 500, 520).bricks).toMatchObject([{ x: 500 }]);
  },
);

task(
  'your own level is drawn',
  'Finish from in sketch/Level.ts. Then see that each id in the level that sketch/main.ts imports has its picture in assets/.',
  () => {
    expect(new Sketch().bricks).not.toHaveLength(0);
  },
);
