import { join } from 'node:path';
import { Zip } from '../../../tools/submission/Zip';
import { useFolders } from '../run';
import { zipOf } from '../marker/samples';

const makeFolder = useFolders();
const open = (bytes: Buffer) => Zip.open(join(makeFolder({ 'port.zip': bytes }), 'port.zip'));

test('reads its files, and leaves out links and what is ignored', async () => {
  const files = { 'Zoë/index.html': 'game', '__MACOSX/x': '', 'Zoë/link': '../elsewhere' };
  const zip = await open(await zipOf(files, { 'Zoë/link': 0o120777 }));
  expect(zip.paths).toEqual(['Zoë/index.html']);
  expect(String(await zip.read('Zoë/index.html'))).toBe('game');
  expect(await zip.read('Zoë/link')).toBeUndefined();
  zip.close();
});

test('one that would unpack past the limit is refused, by what its directory says', async () => {
  const bytes = await zipOf({ 'index.html': 'x'.repeat(1000) });
  bytes.writeUInt32LE(2 ** 31, bytes.indexOf('PK\x01\x02') + 24);
  await expect(open(bytes)).rejects.toThrow('the limit is 250 MB unpacked');
});

test('a file that is larger than its entry says is not read', async () => {
  const bytes = await zipOf({ 'index.html': 'x'.repeat(100_000) });
  bytes.writeUInt32LE(10, bytes.indexOf('PK\x01\x02') + 24);
  const zip = await open(bytes);
  await expect(zip.read('index.html')).rejects.toThrow('cannot be read from the zip');
  zip.close();
});

test('a cut-off zip, and one with a path that climbs out, cannot be read', async () => {
  const bytes = await zipOf({ 'aa/index.html': 'game' });
  await expect(open(bytes.subarray(0, 60))).rejects.toThrow('cannot be read');
  const climbing = Buffer.from(bytes.toString('latin1').replaceAll('aa/', '../'), 'latin1');
  await expect(open(climbing)).rejects.toThrow('cannot be read');
});
