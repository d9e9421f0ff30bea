// A brick with "hp" takes that many hits.
import { ASIDE, Player } from './Player';
import { task } from './support/task';

/** How many times the ball turns at a brick before the brick is gone. */
function hitsToDestroy(hp?: number): number {
  const brick = { ...Player.brickInPath(), hp };
  const player = new Player([brick, ASIDE]);
  player.launch();
  let hits = 0;
  for (; hits < 6 && player.shows(brick); hits++) {
    player.rallyUntil(() => player.velocity().y < 0);
    player.rallyUntil(() => player.velocity().y > 0);
    player.sketch.run(10);
  }
  return hits;
}

task(
  'a brick takes as many hits as its hp says',
  'In from of sketch/Level.ts, give each Brick the hp of its entry. Add that field to LevelJson first.',
  () => {
    expect([hitsToDestroy(3), hitsToDestroy(2)]).toEqual([3, 2]);
  },
);

task(
  'a brick with no hp takes one',
  'In from of sketch/Level.ts, use ?? to give 1 when the entry has no hp.',
  () => {
    expect(hitsToDestroy()).toBe(1);
  },
);
