import { strToU8, zipSync } from 'fflate';
import { unzipLevels, zipLevels } from '../../../../../sketch/arcade/formats/level/level-zip';
import { readOpenedFile } from '../../../../../sketch/arcade/formats/level/opened-file';
import { setLevel } from '../../../../level-sets';

const zipOf = (files: Record<string, string>) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([path, text]) => [path, strToU8(text)])));
const textsIn = async (zip: Uint8Array) =>
  (await unzipLevels(zip, 'a.zip')).map(([path, bytes]) => [path, Buffer.from(bytes).toString()]);

test("the editor's zip opens again, with both files of one name", async () => {
  const zip = await zipLevels(['é', 'b'].map((text) => ({ file: 'a.json', text })));
  expect(await textsIn(zip)).toEqual([
    ['a.json', 'é'],
    ['2/a.json', 'b'],
  ]);
});

test("a zipped project gives its levels and sets, and not a Mac's extra files", async () => {
  const others = [
    '__MACOSX/p/._a.json',
    'p/package.json',
    'p/LICENSE',
    'p/a.png',
    'p/node_modules/b.json',
  ];
  const zip = zipOf({
    ...Object.fromEntries(others.map((path) => [path, 'x'])),
    'p/a.json': '{}',
    'p/Home': setLevel('Gate', ['dd']),
  });
  expect((await textsIn(zip)).map(([path]) => path)).toEqual(['p/a.json', 'p/Home']);
});

test.each([
  ['is cut off', zipOf({ 'a.json': '{}' }).slice(0, 40)],
  ['holds no .json file', zipOf({ 'a.txt': '' })],
  ['limit of 2 MB', zipOf({ 'a.json': ' '.repeat(2_200_000) })],
  [
    'limit of 500 files',
    zipOf(Object.fromEntries(Array.from({ length: 501 }, (_, n) => [`${n}.json`, '']))),
  ],
])('a zip is refused: %s', async (cause, zip) => {
  await expect(unzipLevels(zip, 'a.zip')).rejects.toThrow(cause);
});

test('a command that is given a zip says what it is', () => {
  expect(() => readOpenedFile(zipOf({ 'a.json': '{}' }), 'a.zip')).toThrow('zip archive');
});
