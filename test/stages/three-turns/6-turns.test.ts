// The player has three turns, or as many as the course says.
import { task } from '../support/task';
import { Player } from './Player';
import { SETTINGS } from './settings';

const { turns } = SETTINGS;

task(
  `the game ends at miss number ${turns}`,
  'Write endTurn in sketch/Game.ts. Leave the bricks as they are, and serve no ball after the last turn.',
  () => {
    const player = new Player();
    const all = player.bricks.length;
    player.serve();
    player.rallyUntil(() => player.bricks.length < all);
    let misses = 0;
    // A click may begin a new game, which brings back all the bricks.
    do player.miss();
    while (++misses < 12 && player.serve() && player.bricks.length < all);
    expect(misses).toBe(turns);
  },
);
