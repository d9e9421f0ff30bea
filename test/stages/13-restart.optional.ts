// A game that is over can be begun again, with no reload of the page.
import { ASIDE, Player } from './Player';
import { task } from './support/task';

task(
  'R, Enter, Space or a click begins a lost game afresh',
  'In p.keyPressed of sketch/main.ts, make a new Game, from a new Level, when R is pressed.',
  () => {
    const brick = Player.brickInPath();
    const player = new Player([brick, ASIDE]);
    const { sketch } = player;
    player.launch();
    player.rallyUntil(() => !player.shows(brick));
    for (let life = 0; life < 9 && !player.shows(brick); life++) {
      player.miss();
      player.launch();
    }
    for (const key of ['r', 'Enter'] as const) if (!player.shows(brick)) sketch.hold(key, 2);
    if (!player.shows(brick)) sketch.click();
    expect(player.shows(brick)).toBe(true);

    player.launch();
    expect(player.rallyUntil(() => !player.shows(brick))).toBe(true);
  },
);
