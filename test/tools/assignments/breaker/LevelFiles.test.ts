import { LevelFiles, type Level } from '../../../../tools/assignments/breaker/LevelFiles';
import { laidAs } from '../../../../tools/assignments/breaker/levels';
import type { Venue } from '../../../../tools/marker/Checklist';

const brick = (x: number, y: number, more = {}) => ({ x, y, id: 'brick_red', ...more });
const ONE: Level = { bricks: [{ x: 100, y: 50 }] };
const TWO: Level = { bricks: [{ x: 200, y: 80, hp: 3, powerup: 'multiball' }] };
const PLAIN = { name: 'Mine', bricks: [brick(0, 0)] };

/** The page has loaded the first `count` files. */
function filesOf(files: Record<string, unknown>, count = 1) {
  const paths = Object.keys(files);
  const read = async (path: string) =>
    Buffer.from(typeof files[path] === 'string' ? files[path] : JSON.stringify(files[path]));
  return LevelFiles.of({ used: paths.slice(0, count), files: { paths, read } } as unknown as Venue);
}

async function written(level: Level, files: Record<string, unknown>, count?: number) {
  const texts = (await filesOf(files, count)).write(level)!;
  return Object.fromEntries([...texts].map(([path, text]) => [path, JSON.parse(text)]));
}

test('bricks are of the commonest kind, made plain, and all else in the file is kept', async () => {
  const tough = { hp: 2, powerup: 'paddleup', points: 5 };
  const bricks = [brick(0, 90, { id: 'steel' }), brick(20, 0, tough), brick(40, 0)];
  expect(await written(ONE, { 'a.json': { name: 'Mine', music: 'a.mp3', bricks } })).toEqual({
    'a.json': { name: 'Mine', music: 'a.mp3', bricks: [brick(100, 50, { hp: 1, points: 5 })] },
  });
});

test('keys and values are spelt as the port spells them, in whichever of its files', async () => {
  const files = {
    'a.json': { Bricks: [{ X: '0', Y: '0', Sprite: 'blue' }] },
    'b.json': { Bricks: [{ X: '0', Y: '0', Sprite: 'blue', Health: 2, powerUp: 'MULTI_BALL' }] },
  };
  expect((await written(TWO, files))['a.json']).toEqual({
    Bricks: [{ X: '200', Y: '80', Sprite: 'blue', Health: 3, powerUp: 'MULTI_BALL' }],
  });
});

test.each([
  ['next_level', 'level2', undefined],
  ['next level', 'Level2.json', null],
  ['nextLevel', 'levels/level2.json', 'NOMORE'],
])('a link is written as %s: %s, and the chain ends as the port’s does', async (key, link, end) => {
  const files = {
    'levels/level1.json': { ...PLAIN, [key]: link },
    'levels/level2.json': { ...PLAIN, [key]: end },
  };
  expect(await written({ ...ONE, next_level: TWO }, files)).toEqual({
    'levels/level1.json': { name: 'Mine', bricks: [brick(100, 50)], [key]: link },
    'levels/level2.json': {
      name: 'Mine',
      bricks: [{ ...brick(0, 0), ...TWO.bricks[0] }],
      [key]: end,
    },
  });
  expect((await written(ONE, files))['levels/level1.json'][key]).toBe(end);
});

test('a port with one file gets a new one, under a link in the form of its own', async () => {
  const linked = await written(
    { ...ONE, next_level: TWO },
    { 'l/a.json': { ...PLAIN, next: 'l/b.json' } },
  );
  expect(linked['l/a.json'].next).toBe('l/marker2.json');
  expect(linked['l/marker2.json'].bricks).toMatchObject(TWO.bricks);
  const bare = await written({ ...ONE, next_level: TWO }, { 'a.json': PLAIN });
  expect(Object.keys(bare)).toEqual(['a.json', 'marker2.json', 'marker2']);
  expect(bare['a.json'].next_level).toBe('marker2');
});

test('several levels in one file are each replaced, and linked by name', async () => {
  const levels = [PLAIN, { ...PLAIN, name: 'Last' }];
  expect(
    (await written({ ...ONE, next_level: TWO }, { 'all.json': { levels } }))['all.json'],
  ).toMatchObject({
    levels: [
      { next_level: 'Last', bricks: ONE.bricks },
      { name: 'Last', bricks: TWO.bricks },
    ],
  });
});

test('a level that counts in columns and rows gets those', async () => {
  const files = { 'a.json': { bricks: [brick(0, 0), brick(1, 0)] } };
  expect((await written(ONE, files))['a.json'].bricks).toEqual([brick(5, 5)]);
});

test.each([
  [
    'a byte order mark and CRLF',
    '\uFEFF{\r\n"bricks": [{ "x": 0, "y": 0, "id": "brick_red" }]\r\n}',
  ],
  [
    'the brief’s quotes and last comma',
    '{ “bricks” : [{ “x” : 0, “y” : 0, “id” : “brick_red” },] }',
  ],
  [
    'missing commas',
    '{ "bricks": [{ "x": 0 "y": 0, "id": "brick_red" } { "x": 20, "y": 0, "id": "brick_red" }] }',
  ],
])('a file with %s is read as the clean one', async (_, text) => {
  expect(await written(ONE, { 'a.json': text })).toEqual({
    'a.json': { bricks: [brick(100, 50)] },
  });
});

test.each([
  '',
  'null',
  '{ "name": "package" }',
  '{ "bricks": [[1, 1], [0, 1], [1, 0], [1, 1]] }',
  '{ "bricks": [null, null, null, null] }',
  '['.repeat(100_000),
])('a file that is no level of the brief’s is left as it is (%#)', async (text) => {
  const files = await filesOf({ 'a.json': text });
  expect([files.source.kind, files.write(ONE)]).toEqual(['foreign', undefined]);
});

test.each([
  ['bundle', { 'dist/main.js': 'var l={bricks:[{x:0,y:0,id:"a"}]}' }],
  [
    'bundle',
    { 'game.js': `${'a;'.repeat(600)}JSON.parse("[{\\"id\\":\\"a\\",\\"x\\":0,\\"y\\":0}]")` },
  ],
  ['none', { 'sketch.js': 'const bricks = [{ x: 0, y: 0, id: "a" }];', 'level.json': PLAIN }],
  ['none', { 'dist/main.js': 'for(let i=0;i<9;i++)b.push({x:20*i,y:0})' }],
  ['none', { 'package.json': '{}' }],
])('the level’s source is %s in %j', async (kind, files) => {
  expect((await filesOf(files)).source.kind).toBe(kind);
});

test('a script of the marker’s own build hides nothing', async () => {
  const code = '/* __toESM */ const bricks = [{ x: 0, y: 0, id: "a" }];';
  const files = { paths: [], read: async () => Buffer.from(code) };
  const venue = { used: ['main.js', 'main.ts'], builtIn: ['main.ts'], files } as unknown as Venue;
  expect((await LevelFiles.of(venue)).source.kind).toBe('none');
});

test('a level is known on the screen however it is scaled and shifted, but not in another pattern', () => {
  const level = { bricks: [brick(100, 100), brick(200, 150), brick(260, 60)] };
  const laid = level.bricks.map(({ x, y }) => ({ x: 2 * x - 90, y: y / 2 + 30 }));
  expect(laidAs(level, [...laid].reverse())).toEqual(laid);
  expect(laidAs(level, laid.slice(1))).toBeUndefined();
  expect(
    laidAs(
      level,
      laid.map(({ x }) => ({ x, y: 40 })),
    ),
  ).toBeUndefined();
});
