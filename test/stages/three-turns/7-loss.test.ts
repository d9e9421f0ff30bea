// A game that is lost says so.
import { task } from '../support/task';
import { Player } from './Player';
import { SETTINGS } from './settings';

task('the last miss shows a message', 'Write showMessage in sketch/main.ts.', () => {
  const player = Player.inOpenField();
  const newSigns = player.watchSigns();
  for (let turn = 1; turn < SETTINGS.turns; turn++) {
    player.miss();
    player.serve();
  }
  player.miss();
  expect(newSigns()).not.toEqual([]);
});
