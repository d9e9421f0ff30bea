import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readReplay, writeReplay } from '../../../../sketch/arcade/formats/replay';
import { Autopilot } from '../../../../sketch/arcade/rules/breaker/Autopilot';
import { Game, type GameOptions } from '../../../../sketch/arcade/rules/breaker/Game';
import { Recording } from '../../../../sketch/arcade/rules/breaker/Recording';
import { campaign, ofType } from '../../../games';

function record(options: GameOptions, steps = 3000) {
  const recording = new Recording(new Game(campaign(), options));
  const { game } = recording;
  while (game.steps < steps && !game.isOver) {
    recording.record(game.paddles.map(({ player }) => new Autopilot(player).input(game)));
  }
  return recording;
}

// Replays as a release saved them. A change to the rules that breaks one needs a new version.
const STORED = join(__dirname, 'stored-replays');
test.each(readdirSync(STORED))('%s still ends in its recorded state', (file) => {
  const text = readFileSync(join(STORED, file), 'utf8');
  expect(readReplay(text).game.snapshot()).toMatchObject(JSON.parse(text).end);
});

describe.each(['one-player', 'classic', 'two-players'])('the stored %s replays', (mode) => {
  test.each(['won', 'lost'])('have a game that loses a life, uses all eight and is %s', (end) => {
    const recording = readReplay(readFileSync(join(STORED, `v1-${mode}-${end}.json`), 'utf8'));
    const events = [];
    recording.seek(0);
    while (recording.isRewound) events.push(...recording.forward());
    expect(recording.game.phase).toBe(end);
    expect(ofType(events, 'lifeLost')).not.toHaveLength(0);
    expect(new Set(ofType(events, 'powerUp').map(({ kind }) => kind)).size).toBe(8);
  });
});

test('a stored replay still opens when the snapshot has gained fields', () => {
  const { snapshot } = Game.prototype;
  const grown = jest.spyOn(Game.prototype, 'snapshot').mockImplementation(function (this: Game) {
    const old = snapshot.call(this);
    return { ...old, wind: 3, paddles: old.paddles.map((paddle) => ({ ...paddle, spin: 1 })) };
  });
  try {
    const text = readFileSync(join(STORED, 'v1-one-player-won.json'), 'utf8');
    expect(readReplay(text).game.phase).toBe('won');
  } finally {
    grown.mockRestore();
  }
});

test.each([{}, { classic: true }, { players: 2 }, { lives: 1 }])(
  'a game with %j replays',
  (options) => {
    const recording = record(options);
    const copy = readReplay(writeReplay(recording));
    expect(copy.game.snapshot()).toEqual(recording.game.snapshot());
    expect(copy.game.options).toEqual(recording.game.options);
  },
);

test('a move past full speed, which the rules hold to it, replays', () => {
  const recording = new Recording(new Game(campaign()));
  recording.record([{ move: -40, launch: true }]);
  expect(readReplay(writeReplay(recording)).game.paddles[0].x).toBe(235);
});

test('a byte order mark changes nothing', () => {
  expect(readReplay(`\ufeff${writeReplay(record({}, 10))}`).game.steps).toBe(10);
});

test('a rewound game is saved whole, and stays where it was', () => {
  const recording = record({});
  const whole = writeReplay(recording);
  recording.seek(100);
  expect(writeReplay(recording)).toBe(whole);
  expect(recording.game.steps).toBe(100);
});

test('a game that has not begun replays', () => {
  expect(readReplay(writeReplay(record({}, 0))).game.phase).toBe('ready');
});

const good = writeReplay(record({}, 600));
test.each<[string, (replay: any) => unknown]>([
  [
    'does not end in the recorded state: scores.0 differs',
    (replay) => (replay.end.scores[0] += 10),
  ],
  ['does not end in the recorded state', (replay) => (replay.inputs[0][0] += 1)],
  ['does not end in the recorded state', (replay) => (replay.end = {})],
  ['the recorded state: scores differs', (replay) => delete replay.end.scores],
  ['the recorded state: bricks differs', (replay) => replay.end.bricks.pop()],
  ['newer version', (replay) => (replay.version = 3)],
  ['inputs.0.1 is missing or wrong', (replay) => (replay.inputs[0][1] = 7)],
  ['another number of players', (replay) => (replay.options.players = 2)],
  ['levels is missing or wrong', (replay) => (replay.levels = [])],
  ['limit of 10 hours', (replay) => (replay.inputs[0][0] = 1e15)],
])('a spoiled replay: %s', (cause, spoil) => {
  const replay = JSON.parse(good);
  spoil(replay);
  expect(() => readReplay(JSON.stringify(replay))).toThrow(cause);
});

test('a cut-off replay says so', () => {
  expect(() => readReplay(good.slice(0, -20))).toThrow('cut off');
});
