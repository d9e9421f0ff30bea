import fc from 'fast-check';
import { Autopilot } from '../../../../sketch/arcade/rules/game/Autopilot';
import { Game } from '../../../../sketch/arcade/rules/game/Game';
import { Recording } from '../../../../sketch/arcade/rules/game/Recording';
import { campaign, SEED } from '../../../games';

const levels = campaign().slice(0, 3);

/** Records `steps` more steps, and adds the state after each to `states`. */
function play(recording: Recording, steps: number, states: string[], wobble = 0) {
  const pilot = new Autopilot();
  for (let step = 0; step < steps; step++) {
    const { move, launch } = pilot.input(recording.game);
    recording.record([{ move: move + wobble, launch }]);
    states[recording.position] = JSON.stringify(recording.game.snapshot());
  }
}

function expectEverySeekToMatch(recording: Recording, states: string[]) {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: recording.tape.length }), (step) => {
      recording.seek(step);
      expect(JSON.stringify(recording.game.snapshot())).toBe(states[step]);
    }),
    { seed: SEED, numRuns: 25 },
  );
}

test('seeking, in any order and across levels, gives the state that was played', () => {
  const recording = new Recording(new Game(levels));
  const states: string[] = [];
  play(recording, 5000, states);
  expect(recording.game.levelIndex).toBeGreaterThan(0);
  expectEverySeekToMatch(recording, states);
  expect(recording.wasRewritten).toBe(false);
});

test('playing on from an earlier step replaces what followed', () => {
  const recording = new Recording(new Game(levels));
  const states: string[] = [];
  play(recording, 5000, states);
  recording.seek(5000);
  recording.seek(1300);
  play(recording, 3600, states, 0.3);
  expect([recording.tape.length, recording.wasRewritten]).toEqual([4900, true]);
  expectEverySeekToMatch(recording, states);
});

test('a seek past either end stops there', () => {
  const recording = new Recording(new Game(levels));
  play(recording, 10, []);
  recording.seek(-1);
  expect([recording.game.steps, recording.isRewound]).toEqual([0, true]);
  recording.seek(99);
  expect([recording.game.steps, recording.isRewound]).toEqual([10, false]);
});
