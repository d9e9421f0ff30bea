import {
  FreeFlight,
  Game,
  Level,
  parseLevel,
  readLevel,
  readLevelSet,
  readReplay,
  Recording,
  seedOfDay,
  Space,
} from '../../../../sketch/arcade/library';
import { brick, LAUNCH, level, SPARE } from '../../../games';

const levels = [level(SPARE)];

test.each<[any, string]>([
  [{ hp: 0 }, 'hp must be a number above 0, but it is 0.'],
  [{ hp: null }, 'hp must be a number above 0, but it is null.'],
  [{ hp: NaN }, 'hp must be a number above 0'],
  [{ hp: '2' }, 'hp must be a number above 0, but it is "2".'],
  [{ x: '20' }, 'x must be a number'],
  [{ y: undefined }, 'y must be a number'],
  [{ powerup: 'Laser' }, 'powerup must be one of "multiball", '],
  [{ powerup: 'toString' }, 'powerup must be one of'],
  [{ kind: 'metal' }, 'kind must be one of "steel", '],
  [{ width: 0 }, 'width must be a number from 5 to 130'],
  [{ height: 61 }, 'height must be a number from 5 to 60'],
])('a brick with %j is refused before play, even in a later level', (fault, message) => {
  const bad = level(SPARE, brick(0, 0, fault));
  expect(() => new Game([...levels, bad])).toThrow(`levels[1].bricks[1].${message}`);
  expect(() => new Level('Bad', bad.bricks)).toThrow(message);
});

test('values that play well are still taken, although no level file holds them', () => {
  const loose: any[] = [{ x: 0, y: 0 }, brick(0, 0, { hp: Infinity }), { ...SPARE, powerup: null }];
  const game = new Game([level(...loose)]);
  game.step([{ launch: 1 }, undefined] as any);
  expect(game.phase).toBe('playing');
});

test.each<[any, any, string]>([
  [levels[0], {}, 'The levels must be an array'],
  [[null], {}, 'levels[0] must be an object'],
  [[{ level: levels[0] }], {}, 'levels[0].bricks must be an array'],
  [[{ bricks: [7] }], {}, 'levels[0].bricks[0] must be an object'],
  [levels, null, 'The options must be an object'],
  [levels, { classic: 'false' }, 'classic must be one of true, false'],
  [levels, { difficulty: 'Easy' }, 'difficulty must be one of "easy"'],
  [levels, { classic: true, combos: true }, 'A classic game has no combos option.'],
  [levels, { players: 2, pointer: true }, 'for one player'],
  [levels, { endless: 1 }, 'makes its own levels'],
  [[], { endless: -1 }, 'endless must be a whole number'],
  [[], { endless: 1, difficulty: 'easy' }, 'no difficulty'],
])('new Game(%j, %j) is refused', (levels, options, message) => {
  expect(() => new Game(levels, options)).toThrow(message);
});

test.each<[any, string]>([
  [LAUNCH, 'The inputs must be an array with one for each player, but it is an object.'],
  [[1], 'An input must be an object'],
  [[[LAUNCH]], 'An input must be an object such as { move, launch }, but it is an array.'],
  [[{ move: 'left' }], 'move must be a number from -1 to 1, but it is "left".'],
  [[{ move: 0, launch: 'no' }], 'launch must be true or false'],
  [[{ ...LAUNCH, to: NaN }], 'to must be a number'],
  [[{ ...LAUNCH, to: 100 }], 'only with the pointer option'],
  [[{ ...LAUNCH, pick: 3 }], 'pick must be one of 0, 1, 2'],
  [[{ ...LAUNCH, skip: 'yes' }], 'skip must be one of'],
])(
  'the inputs %j are refused, and change neither the game nor its recording',
  (inputs, message) => {
    const recording = new Recording(new Game(levels));
    const before = recording.game.snapshot();
    expect(() => recording.game.step(inputs)).toThrow(message);
    expect(() => recording.record(inputs)).toThrow(message);
    expect([recording.game.snapshot(), recording.tape.length]).toEqual([before, 0]);
  },
);

test('a recording refuses a game that has begun, and a step that is no number', () => {
  const game = new Game(levels);
  expect(() => new Recording(game).seek(NaN)).toThrow('The step must be a number');
  game.step();
  expect(() => new Recording(game)).toThrow('must begin with its game');
});

test.each<any>(
  [{ turn: 'left' }, { heading: NaN }, { k1: '1' }, [{ turn: 1 }]].map((each) => [each]),
)('a ship refuses %j', (input) => {
  for (const flight of [new Space(1), new FreeFlight()]) {
    expect(() => flight.step(input)).toThrow(RangeError);
    expect(flight.steps).toBe(0);
  }
});

test("a day's seed needs a date", () => {
  expect(seedOfDay('2026-12-25')).toBe(20261225);
  expect(() => seedOfDay('25/12/2026')).toThrow('text such as "2026-12-25"');
});

test.each<any>([readLevel, parseLevel, readLevelSet, readReplay])('%p refuses bytes', (read) => {
  expect(() => read(Buffer.from('{}'))).toThrow("A file's text must be a string");
});

test.each<any>([undefined, levels[0].name, {}])('%j is neither a game nor a snapshot', (value) => {
  expect(() => new Recording(value)).toThrow('must be a Game');
  expect(() => new Game(levels).restore(value)).toThrow('A snapshot must be');
});
