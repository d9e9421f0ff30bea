import {
  parseKeptGame,
  playOf,
  revive,
  stamp,
  writeKeptGame,
  type KeptGame,
} from '../../../../../sketch/arcade/formats/save/kept-games';
import { Autopilot } from '../../../../../sketch/arcade/rules/game/Autopilot';
import { Game } from '../../../../../sketch/arcade/rules/game/Game';
import { arcadeOptions } from '../../../../../sketch/arcade/rules/breaker/options';
import { Recording } from '../../../../../sketch/arcade/rules/game/Recording';
import { wall } from '../../../../games';

const begin = (rows = 4) => new Recording(new Game([wall(rows)], arcadeOptions()));
const again = (kept: KeptGame, rows = 4) =>
  revive(kept, () => ({ timeline: begin(rows) })).timeline;

function throughText(recording: Recording) {
  const kept = stamp({ route: '', state: 'begun', origin: {}, play: playOf(recording) }, 'a', 1);
  return parseKeptGame(writeKeptGame(kept)) as KeptGame;
}

function played() {
  const recording = begin();
  const autopilot = new Autopilot();
  while (recording.position < 900) recording.record([autopilot.input(recording.game)]);
  return recording;
}

test.each([900, 300])('a game that was showing step %d comes back whole, at its end', (step) => {
  const recording = played();
  const end = recording.game.snapshot();
  recording.seek(step);
  const back = again(throughText(recording));
  expect([back.game.snapshot(), back.tape.runs()]).toEqual([end, recording.tape.runs()]);
});

test('a reload does not let a rewritten game set records', () => {
  const recording = played();
  recording.seek(300);
  recording.forgetFuture();
  const back = again(throughText(recording));
  expect(back.wasRewritten).toBe(true);
});

test('a game is refused if the levels have changed, or it is too long to play again', () => {
  const kept = throughText(played());
  expect(() => again(kept, 5)).toThrow('other levels or rules');
  const withRuns = (runs: unknown[]) => ({ ...kept, play: { ...kept.play, runs } });
  expect(() => again(withRuns([[0, 1e12]]))).toThrow('10 hours');
  expect(() => again(withRuns([[0, -1]]))).toThrow('is damaged');
});
