// When a level is cleared, the one that its "next_level" names begins.
import { fileAfter, LEVEL_FILES, levelJson } from './levels';
import { Player } from './Player';
import { task } from './support/task';

/** The level file that the game begins with. Each file gets a brick in a place of its own. */
function firstFile(): string {
  const brickOf = (file: string) => ({ x: 4 * LEVEL_FILES.indexOf(file), y: 30 });
  const player = new Player((file) => levelJson([brickOf(file)]));
  return LEVEL_FILES.find((file) => player.shows(brickOf(file)))!;
}

task(
  'clearing a level brings on the next, and clearing the last wins',
  'In checkWin of sketch/Game.ts, load the level that the cleared one names, and rest the ball on the paddle. levels/ must have two files or more.',
  () => {
    const [first, brick] = [firstFile(), Player.brickInPath()];
    const second = { ...brick, y: brick.y - 4 };
    const player = new Player((file) =>
      file === first ? levelJson([brick], fileAfter(first)) : levelJson([second]),
    );
    const newSigns = player.watchSigns();
    player.rallyUntil(() => !player.shows(brick));
    // Past a screen between the levels, if there is one.
    if (!player.rallyUntil(() => player.shows(second), 300)) player.launch();
    expect(player.shows(second)).toBe(true);

    const between = newSigns();
    player.launch();
    expect(player.rallyUntil(() => !player.shows(second))).toBe(true);
    const hasWon = () => newSigns().some((sign) => !between.includes(sign));
    expect(player.rallyUntil(hasWon, 300)).toBe(true);
  },
);
