import { createHash } from 'node:crypto';
import { deflateSync, inflateSync } from 'node:zlib';
import { writeLevel } from '../../../../../sketch/arcade/formats/level/level-writer';
import {
  readShareCode,
  writeShareCode,
} from '../../../../../sketch/arcade/formats/draft/share-link';

// People hold links that end like this. It must be read for ever.
const VERSION_1 =
  'v1/eJxdzEEKwjAUBNB9TjHMOkhERAzixmOIlMR-sRi1pFYrJQfyHF5MUrsQV8Of_5heAby4s9CCG3d4v7CarqmHWrpbEeQuIT_9t_Sx2p8aWmwVAPRgRwujweeYVTnw7IooJZH0L52ZyXzUiz_tQyvU4LGmxdLksfr6kNjmm8E1EomkgJ1K6gOK0S_9';
const LEVEL = {
  name: 'Café <1>',
  nextLevel: 'b',
  bricks: [
    { x: 0, y: 0, id: 'brick_red', hp: 1 },
    { x: 30.5, y: 7, id: 'brick_blue', hp: 900, powerup: 'laser' as const },
  ],
};

const codeOf = (file: string | Buffer) => `v1/${deflateSync(file).toString('base64url')}`;

test('version 1 is read', async () => {
  expect(await readShareCode(VERSION_1)).toMatchObject({ level: LEVEL, warnings: [] });
});

test("a code is the level's file, in zlib and base64url", async () => {
  const code = await writeShareCode(LEVEL);
  expect(code).toMatch(/^v1\/[\w-]+$/);
  expect(inflateSync(Buffer.from(code.slice(3), 'base64url')).toString()).toBe(writeLevel(LEVEL));
});

test('a level of the most bricks goes through a link', async () => {
  const bricks = Array.from({ length: 10_000 }, (_, n) => ({
    x: n / 21,
    y: n % 351,
    id: 'brick_red',
    hp: n + 1,
  }));
  const level = { name: 'Big', bricks };
  expect((await readShareCode(await writeShareCode(level))).level).toEqual(level);
});

test('what mail and punctuation do to a link does no harm', async () => {
  const [start, end] = [VERSION_1.slice(0, 40), VERSION_1.slice(40)];
  for (const code of [`${VERSION_1}).`, ` ${start}\r\n${end} `, `${start}%0A%20${end}%3E`]) {
    expect((await readShareCode(code)).level).toEqual(LEVEL);
  }
});

test('a link that is cut off anywhere says so', async () => {
  for (let length = 0; length < VERSION_1.length; length++) {
    await expect(readShareCode(VERSION_1.slice(0, length))).rejects.toThrow('cut off or damaged');
  }
});

test('a wrong character anywhere never gives another level', async () => {
  for (let at = 0; at < VERSION_1.length; at++) {
    const code =
      VERSION_1.slice(0, at) + (VERSION_1[at] === 'A' ? 'B' : 'A') + VERSION_1.slice(at + 1);
    const result = await readShareCode(code).then(
      ({ level }) => level,
      ({ message }) => message,
    );
    // A few bits are only padding.
    expect([LEVEL, expect.stringContaining('cut off or damaged')]).toContainEqual(result);
  }
});

test('a link from a later version says so', async () => {
  await expect(readShareCode('v2/anything')).rejects.toThrow('newer version of Breaker (format 2)');
});

test.each([
  ['{"bricks": [{"x": "left", "y": 0}]}', 'bricks[0].x: must be a number'],
  ['{"bricks": []}', 'no playable brick'],
  [`{"bricks": [${'{"x":0,"y":0},'.repeat(10_001)}]}`, 'limit of 10,000 bricks'],
  ['['.repeat(99), 'limit of 32 levels'],
  [Buffer.from([0xff, 0xfe, 0x7b, 0]), 'not UTF-8'],
])('a link is checked as a file is (%#)', async (file, cause) => {
  await expect(readShareCode(codeOf(file))).rejects.toThrow(cause);
});

test('unpacking stops at the limit, long before the end', async () => {
  // Its end is cut off, which would be the complaint if it were unpacked that far.
  const code = codeOf(Buffer.alloc(64 * 1024 * 1024, ' ')).slice(0, -8);
  await expect(readShareCode(code)).rejects.toThrow('over the limit of 2 MB');
});

test('a link too long for a browser is neither written nor read', async () => {
  const name = createHash('shake256', { outputLength: 800_000 }).digest('base64');
  await expect(writeShareCode({ ...LEVEL, name })).rejects.toThrow('1,000,000 characters');
  await expect(readShareCode(`v1/${'A'.repeat(1e6)}`)).rejects.toThrow('1,000,000 characters');
});
