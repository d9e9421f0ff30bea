// "Win condition can be reached by the player."
import { LEVEL_FILES } from './levels';
import { ASIDE, Player } from './Player';
import { SETTINGS } from './settings';
import { task } from './support/task';

/** What the game newly shows after its last brick. Any words or any picture will do. */
function signsAfterClearing(...others: { x: number; y: number }[]): string[] {
  const brick = Player.brickInPath();
  const player = new Player([brick, ...others]);
  const newSigns = player.watchSigns();
  // A game that has a list of levels gets the same brick in each.
  for (let level = 0; level < LEVEL_FILES.length; level++) {
    player.rallyUntil(() => !player.shows(brick));
    player.rallyUntil(() => newSigns().length > 0 || player.shows(brick), 300);
    if (!player.shows(brick)) break;
    player.launch();
  }
  return newSigns();
}

task(
  'destroying the last brick shows that the game is won',
  'Write isCleared in sketch/Level.ts, and checkWin in sketch/Game.ts.',
  () => {
    expect(signsAfterClearing()).not.toEqual([]);
  },
);

task(
  'the game goes on while a brick is left',
  'In isCleared of sketch/Level.ts, say true only when no brick is left.',
  () => {
    const brick = Player.brickInPath();
    const player = new Player([brick, ASIDE]);
    player.launch();
    player.rallyUntil(() => !player.shows(brick));
    player.sketch.run(5);
    expect(player.velocity().y).toBeGreaterThan(0);
  },
);

task(
  'a brick outside the window does not stand in the way of a win',
  'In from of sketch/Level.ts, leave out the bricks that lie wholly outside FIELD. See that isCleared and checkWin are written too.',
  () => {
    expect(signsAfterClearing({ x: SETTINGS.fieldWidth + 100, y: 30 })).not.toEqual([]);
  },
);
