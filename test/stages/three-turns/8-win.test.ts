// A game that is won says so.
import { task } from '../support/task';
import { Player } from './Player';

task(
  'removing the last brick shows a message',
  "At the end of step in sketch/Game.ts, set the phase to 'won' if no brick is left.",
  () => {
    const player = new Player({ rows: 2, columns: 1 });
    const newSigns = player.watchSigns();
    player.rallyUntil(() => player.bricks.length < 2);
    expect(newSigns()).toEqual([]);
    player.rallyUntil(() => player.bricks.length === 0);
    expect(player.rallyUntil(() => newSigns().length > 0, 300)).toBe(true);
  },
);
