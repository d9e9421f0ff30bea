// A miss costs a life, and the game is over only when none is left.
import { ASIDE, Player } from './Player';
import { SETTINGS } from './settings';
import { task } from './support/task';

const { lives } = SETTINGS;

/** A new game would bring back the brick that the first ball destroys, so that is no further life. */
function missesToLose(): number {
  const brick = Player.brickInPath();
  const player = new Player([brick, ASIDE]);
  player.launch();
  player.rallyUntil(() => !player.shows(brick));
  for (let misses = 1; misses < 20; misses++) {
    player.miss();
    player.launch();
    if (player.shows(brick) || !Math.abs(player.velocity().y)) return misses;
  }
  return Infinity;
}

task(
  lives > 1
    ? `the game ends at miss number ${lives}`
    : 'the game outlasts one miss, and ends in time',
  "In checkLoss of sketch/Game.ts, count a life off. While any is left, rest a new ball on the paddle and set the phase to 'ready'. Leave the bricks as they are.",
  () => {
    const misses = missesToLose();
    expect(misses).toBeGreaterThanOrEqual(Math.max(lives, 2));
    expect(misses).toBeLessThanOrEqual(lives > 1 ? lives : 9);
  },
);
