import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { unpack } from '../../../tools/submission/archives/unpack';
import { Budget } from '../../../tools/submission/Budget';
import { openPath, openSubmission } from '../../../tools/submission/open';
import { useFolders } from '../run';
import { packed, rarOf, tarOf, withoutUtf8Flag } from './archives';
import { zipOf } from '../marker/samples';

const makeFolder = useFolders();
const GAME = '<canvas></canvas>';

/** Each file of a submission, with its text. */
async function contentsOf(path: string) {
  const files = await openSubmission({ name: '', open: () => openPath(path) });
  const entries = files.paths.map(async (each) => [each, String(await files.read(each))]);
  return Object.fromEntries(await Promise.all(entries).finally(() => files.close()));
}
const opened = (name: string, bytes: Buffer) =>
  contentsOf(join(makeFolder({ [name]: bytes }), name));
const renamed = (zip: Buffer, from: string, to: string) =>
  Buffer.from(zip.toString('latin1').replaceAll(from, to), 'latin1');

test.each(['port.tar.gz', 'port.TGZ'])('%s is read, less what is ignored', async (name) => {
  const tar = await tarOf({ './Zoe\u0308/index.html': GAME, '._x': '', 'node_modules/a.js': '' });
  expect(await opened(name, tar)).toEqual({ 'Zoë/index.html': GAME });
});

test('a zip may have an entry for its root, backslashes, and UTF-8 with no flag', async () => {
  const zip = withoutUtf8Flag(await zipOf({ '#': '', '#Zoë%index.html': GAME }));
  const odd = renamed(renamed(renamed(zip, '#Zo', '/Zo'), '%index', '\\index'), '\0#', '\0/');
  expect(await opened('port.zip', odd)).toEqual({ 'Zoë/index.html': GAME });
});

test('archives within a folder and within each other are opened, unless beside a game', async () => {
  const inner = await zipOf({ 'index.html': GAME, 'old.zip': 'not a zip' });
  const folder = makeFolder({ 'a.zip': await zipOf({ 'b.zip': inner }), 'notes.html': 'Hello' });
  expect(await contentsOf(folder)).toEqual({
    'a.zip/b.zip/index.html': GAME,
    'a.zip/b.zip/old.zip': 'not a zip',
    'notes.html': 'Hello',
  });
});

test('archives within archives share one limit of size, and have one of depth', async () => {
  const claiming = async (files: Record<string, string | Buffer>) => {
    const zip = await zipOf({ ...files, 'large.bin': 'x'.repeat(1000) });
    zip.writeUInt32LE(150 * 2 ** 20, zip.lastIndexOf('PK\x01\x02') + 24);
    return zip;
  };
  const twice = await claiming({ 'inner.zip': await claiming({ 'index.html': GAME }) });
  await expect(opened('port.zip', twice)).rejects.toThrow('250 MB unpacked');

  let zip = await zipOf({ 'index.html': GAME });
  for (let depth = 1; depth < 4; depth++) zip = await zipOf({ 'a.zip': zip });
  expect(await opened('port.zip', zip)).toEqual({ 'a.zip/a.zip/a.zip/index.html': GAME });
  await expect(opened('port.zip', await zipOf({ 'a.zip': zip }))).rejects.toThrow('4 deep');
});

test('a tar that is cut off, is no tar, or climbs out cannot be read', async () => {
  const tar = await tarOf({ 'index.html': GAME });
  for (const bytes of [tar.subarray(0, 40), Buffer.from('text'), await tarOf({ '../a': '' })]) {
    await expect(opened('port.tgz', bytes)).rejects.toThrow('tar cannot be read');
  }
});

const plainTar = async () => gunzipSync(await tarOf({ 'Zoë/index.html': GAME }));

test.each<[string, () => Promise<Buffer>]>([
  ['port.7z', () => packed('7z', 'Zoë/index.html', GAME)],
  ['port.tar.xz', async () => packed('xz', 'port.tar', await plainTar())],
  ['port.tar.bz2', async () => packed('bzip2', 'port.tar', await plainTar())],
  ['a 7z named port.zip', () => packed('7z', 'Zoë/index.html', GAME)],
  ['a zip named port.rar', () => zipOf({ 'Zoë/index.html': GAME })],
  ['a tar named port.tar.gz', plainTar],
  ['a gzipped tar named port.zip', () => tarOf({ 'Zoë/index.html': GAME })],
])('%s is opened by its content', async (name, make) => {
  expect(await opened(name, await make())).toEqual({ 'Zoë/index.html': GAME });
});

test('a rar is opened, also within a zip', async () => {
  const zip = await zipOf({ 'port.rar': rarOf('index.html', GAME) });
  expect(await opened('port.zip', zip)).toEqual({ 'port.rar/index.html': GAME });
});

test('an archive that is cut off, damaged, locked or no archive says so', async () => {
  const whole = await packed('7z', 'index.html', GAME);
  await expect(opened('a.7z', whole.subarray(0, -9))).rejects.toThrow('damaged or cut off');
  const altered = renamed(rarOf('index.html', GAME), 'canvas', 'cAnvas');
  await expect(opened('a.rar', altered)).rejects.toThrow('damaged or cut off');
  const locked = await packed('7z', 'index.html', GAME, '-psecret');
  await expect(opened('a.7z', locked)).rejects.toThrow('has a password');
  await expect(opened('a.rar', Buffer.from('text'))).rejects.toThrow('no known kind');
});

test('every kind of archive is charged for what it unpacks, names included', async () => {
  const small = () => new Budget(2000, 10);
  const large = Buffer.alloc(9000);
  const tar = gunzipSync(await tarOf({ 'node_modules/large': large }));
  for (const bytes of [await packed('7z', 'large', large), await packed('xz', 'a.tar', tar)]) {
    await expect(unpack(bytes, small())).rejects.toThrow('MB unpacked');
  }
  const named = { ['x'.repeat(5000)]: '' };
  await expect(opened('a.tgz', await tarOf(named))).rejects.toThrow('4096 characters');
  await expect(opened('a.zip', await zipOf(named))).rejects.toThrow('4096 characters');
  const names = await packed('7z', `${'x'.repeat(200)}/${'y'.repeat(200)}`, '');
  await expect(unpack(names, new Budget(500))).rejects.toThrow('MB unpacked');
});
