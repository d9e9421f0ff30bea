import {
  keepTimeline,
  parseKeptGames,
  refillTimeline,
  writeKeptGames,
} from '../../../../../sketch/arcade/formats/save/kept-games';
import { Autopilot } from '../../../../../sketch/arcade/rules/game/Autopilot';
import { Game } from '../../../../../sketch/arcade/rules/game/Game';
import { arcadeOptions } from '../../../../../sketch/arcade/rules/breaker/options';
import { Recording } from '../../../../../sketch/arcade/rules/game/Recording';
import { wall } from '../../../../games';

const begin = (rows = 4) => new Recording(new Game([wall(rows)], arcadeOptions()));
const throughText = (recording: Recording) =>
  parseKeptGames(writeKeptGames({ current: keepTimeline({}, recording) })).current!;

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
  const again = begin();
  refillTimeline(again, throughText(recording));
  expect([again.game.snapshot(), again.tape.runs()]).toEqual([end, recording.tape.runs()]);
});

test('a reload does not let a rewritten game set records', () => {
  const recording = played();
  recording.seek(300);
  recording.forgetFuture();
  const again = begin();
  refillTimeline(again, throughText(recording));
  expect(again.wasRewritten).toBe(true);
});

test('a game is refused if the levels have changed, or it is too long to play again', () => {
  const kept = throughText(played());
  expect(() => refillTimeline(begin(5), kept)).toThrow('other levels or rules');
  expect(() => refillTimeline(begin(), { ...kept, runs: [[0, 1e12]] })).toThrow('10 hours');
});
