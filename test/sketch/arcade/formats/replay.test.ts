import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readReplay, writeReplay } from '../../../../sketch/arcade/formats/replay/replay';
import { Autopilot } from '../../../../sketch/arcade/rules/game/Autopilot';
import { Game, type GameOptions } from '../../../../sketch/arcade/rules/game/Game';
import { Recording } from '../../../../sketch/arcade/rules/game/Recording';
import { Tape } from '../../../../sketch/arcade/rules/Tape';
import { arcadeOptions, TWO_PLAYER_OPTIONS } from '../../../../sketch/arcade/rules/breaker/options';
import { brick, campaign, LAUNCH, level, ofType, SPARE, STILL } from '../../../games';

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

test.each([{}, { classic: true }, { players: 2 }, TWO_PLAYER_OPTIONS, { lives: 1 }])(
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
    'does not end in the recorded state: playing it gives another score',
    (replay) => (replay.end.scores[0] += 10),
  ],
  ['does not end in the recorded state', (replay) => (replay.inputs[0][0] += 1)],
  ['does not end in the recorded state', (replay) => (replay.end = {})],
  ['playing it gives another score', (replay) => delete replay.end.scores],
  ['playing it gives other bricks', (replay) => replay.end.bricks.pop()],
  ['newer version', (replay) => (replay.version = 3)],
  ['something in "inputs" is missing or wrong', (replay) => (replay.inputs[0][1] = 7)],
  ['another number of players', (replay) => (replay.options.players = 2)],
  ['it has no levels', (replay) => (replay.levels = [])],
  ['limit of 10 hours', (replay) => (replay.inputs[0][0] = 1e15)],
])('a spoiled replay: %s', (cause, spoil) => {
  const replay = JSON.parse(good);
  spoil(replay);
  expect(() => readReplay(JSON.stringify(replay))).toThrow(cause);
});

test('a cut-off replay says so', () => {
  expect(() => readReplay(good.slice(0, -20))).toThrow('cut off');
});

describe('version 2', () => {
  const versionOf = (game: Game) => JSON.parse(writeReplay(new Recording(game))).version;

  test('is written for every game', () => {
    expect(versionOf(new Game([level(brick(0, 0, { hp: 2, powerup: 'laser' }))]))).toBe(2);
    expect(versionOf(new Game([level(SPARE)], { combos: false }))).toBe(2);
    for (const more of [
      { kind: 'hidden' },
      { width: 30 },
      { height: 5 },
      { powerup: 'floor' },
    ] as const) {
      expect(versionOf(new Game([level(brick(0, 0, more))]))).toBe(2);
    }
    for (const options of [{ difficulty: 'normal' }, { stars: true }, { pointer: true }] as const) {
      expect(versionOf(new Game([level(SPARE)], options))).toBe(2);
    }
    expect(versionOf(new Game([], { endless: 0 }))).toBe(2);
    const skipping = new Recording(new Game([level(SPARE)]));
    skipping.record([{ ...STILL, skip: true }]);
    expect(JSON.parse(writeReplay(skipping)).version).toBe(2);
  });

  test('holds the pointer in one number a move, and nothing while it rests', () => {
    const recording = new Recording(new Game([level(SPARE)], arcadeOptions('hard')));
    for (const to of [0, 300, 300, 300, undefined]) recording.record([{ ...STILL, to }]);
    const text = writeReplay(recording);
    expect(JSON.stringify(JSON.parse(text).inputs)).toBe('[[1,0,0,0],[3,0,0,300],[1,0,0]]');
    expect(readReplay(text).game.paddles[0].centreX).toBe(300);
  });

  test("holds kinds, sizes and the second player's skip", () => {
    const lid = [0, 130, 260, 390].map((x) => brick(x, 99, { kind: 'wall', width: 130 }));
    const recording = new Recording(new Game([level(...lid, SPARE), level(SPARE)], { players: 2 }));
    while (!recording.game.offersSkip) recording.record([LAUNCH, STILL]);
    recording.record([STILL, { ...STILL, skip: true }]);
    expect(readReplay(writeReplay(recording)).game.levelIndex).toBe(1);
  });

  // A change to the generator or an upgrade that breaks one of these needs a new version.
  const folder = join(__dirname, 'stored-replays-2');
  test.each(readdirSync(folder))('%s still ends in its recorded state', (file) => {
    const text = readFileSync(join(folder, file), 'utf8');
    expect(readReplay(text).game.snapshot()).toMatchObject(JSON.parse(text).end);
  });

  test.each<[string, (replay: any) => unknown]>([
    ['does not end in the recorded state', (replay) => replay.options.endless++],
    ['does not end in the recorded state', (replay) => (replay.end.scores[0] += 10)],
    [
      'is damaged: An endless run has one player, three lives',
      (replay) => (replay.options.lives = 9),
    ],
    [
      'is damaged: An endless run makes its own levels',
      (replay) => replay.levels.push(level(SPARE)),
    ],
    ['or other options', (replay) => replay.inputs.push([1, 0, 0, null, null, 3])],
  ])("a run's score cannot be forged: %s", (cause, forge) => {
    const replay = JSON.parse(readFileSync(join(folder, 'endless.json'), 'utf8'));
    forge(replay);
    expect(() => readReplay(JSON.stringify(replay))).toThrow(cause);
  });
});

test('hours of play in a heap of bricks are refused after a few hundred steps', () => {
  const replay = JSON.parse(good);
  replay.levels = [level(...Array(10_000).fill(brick(250, 350, { hp: 1_000_000 })))];
  replay.inputs = [[2_000_000, 0, 1]];
  const step = jest.spyOn(Tape.prototype, 'at');
  expect(() => readReplay(JSON.stringify(replay))).toThrow('over the limit of work');
  expect(step.mock.calls.length).toBeLessThan(300);
  step.mockRestore();
});

test('a replay that could not be read back is not written', () => {
  const stepped = new Recording(new Game([level(SPARE)]));
  stepped.game.step();
  expect(() => writeReplay(stepped)).toThrow('played without `record`');
  const unbreakable = new Recording(new Game([level(brick(0, 0, { hp: Infinity }))]));
  expect(() => writeReplay(unbreakable)).toThrow('bricks.0.hp no file can hold');

  const altered = new Recording(new Game([level(SPARE)]));
  altered.game.paddles[0].x = 5;
  expect(() => writeReplay(altered)).toThrow('another place for the paddle');

  const heap = level(...Array(10_000).fill(brick(250, 350, { hp: 1_000_000 })));
  const costly = new Recording(new Game([heap]));
  for (let step = 0; step < 300; step++) costly.record([LAUNCH]);
  expect(() => writeReplay(costly)).toThrow('over the limit of work');
});
