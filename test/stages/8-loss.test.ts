// "Loss condition can be reached when the player's ball goes below the screen."
import { ASIDE, Player } from './Player';
import { task } from './support/task';

const MOST_LIVES = 9;

task(
  'missing the ball shows that the game is lost, at once or after the last life',
  'Write isLost in sketch/Ball.ts, and checkLoss in sketch/Game.ts.',
  () => {
    const player = new Player([ASIDE]);
    const newSigns = player.watchSigns();
    player.miss();
    for (let life = 1; life < MOST_LIVES && newSigns().length === 0; life++) {
      player.launch();
      player.miss();
    }
    expect(newSigns()).not.toEqual([]);
  },
);
