import { inMemory, layered } from '../../../../tools/submission/views';
import { once } from 'node:events';
import { symlinkSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { Site } from '../../../../tools/marker/browser/Site';
import { Folder } from '../../../../tools/submission/Folder';
import { useFolders } from '../../run';

const makeFolder = useFolders();
let parent: string;
let site: Site;

beforeAll(async () => {
  parent = makeFolder({
    'other.html': 'another student',
    'alone.html': 'alone',
    'port/dist/index.html': '<script src="x" integrity="sha384-abc"></script>',
    'port/dist/assets/Ball.png': 'ball',
    'port/.env': 'private',
    'port/100%.txt': 'all',
    'port/unicode.js': 'años',
    'port/windows.js': Buffer.from('años', 'latin1'),
  });
  symlinkSync(join(parent, 'other.html'), join(parent, 'port/link.html'));
  symlinkSync(parent, join(parent, 'port/up'));
  site = new Site(Folder.of(join(parent, 'port')), 'dist/index.html');
  await site.listen();
});
afterAll(() => site.close());

/** Sends the path just as it is written, which `fetch` would not. */
const ask = (path: string) =>
  new Promise<string | number>((resolve) =>
    get(site.origin, { path }, (response) =>
      resolve(
        response.statusCode === 200 ? text(response) : (response.resume(), response.statusCode!),
      ),
    ),
  );

test('a path from the root may mean the folder of the page, and may differ in letter case', async () => {
  expect(await ask('/assets/Ball.png')).toBe('ball');
  expect(await ask('/dist/assets/ball.PNG')).toBe('ball');
  expect([...site.miscased]).toEqual(['dist/assets/ball.PNG']);
});

test('only UTF-8 is named as an encoding, so that a page may name its own', async () => {
  const typeOf = async (path: string) =>
    (await fetch(site.origin + path)).headers.get('content-type');
  expect(await typeOf('/unicode.js')).toBe('text/javascript; charset=utf-8');
  expect(await typeOf('/windows.js')).toBe('text/javascript');
  expect(await typeOf('/index.html')).toBe('text/html');
});

test('a name may hold a per cent sign, and a hidden file is noted as withheld', async () => {
  expect([await ask('/100%.txt'), await ask('/.env')]).toEqual(['all', 403]);
  expect([...site.withheld]).toEqual(['/.env']);
});

test('an address from the root may have a base path, and a relative one may not', async () => {
  expect(await ask('/games/breaker/assets/Ball.png')).toBe('ball');
  expect(await ask(new URL('art/assets/Ball.png', site.pageUrl).pathname)).toBe(404);
  expect(site.missing).toContain('dist/art/assets/Ball.png');
});

test('a stand-in is served in place of its file', async () => {
  const { files } = site;
  site.serve(layered([inMemory(new Map([['dist/assets/Ball.png', Buffer.from('cut')]])), files]));
  expect(await ask('/assets/Ball.png').finally(() => site.serve(files))).toBe('cut');
});

test.each([
  '/../other.html',
  '/..%2Fother.html',
  '/..%5Cother.html',
  '/link.html',
  '/up/other.html',
  '/.env',
  '/%.png',
  '/a%00',
])('%s is not served', async (path) => expect([403, 404]).toContain(await ask(path)));

test('as a proxy it passes nothing on', async () => {
  const other = new Site(Folder.of(parent), 'other.html');
  await other.listen();
  expect(await ask(other.pageUrl)).toBe(403);
  expect(other.served.size).toBe(0);
  other.close();
});

test('a hash that our copy of p5 would not match is switched off', async () => {
  expect(await ask('/dist/')).toBe('<script src="x" data-integrity="sha384-abc"></script>');
});

test('a page that stands alone in a class cannot read its neighbours', async () => {
  expect(await Folder.around(join(parent, 'alone.html'), true).read('other.html')).toBeUndefined();
  expect(await Folder.around(join(parent, 'alone.html'), false).read('other.html')).toBeDefined();
});

test.each([
  ['/dist?level=2', '/dist/?level=2'],
  ['/dist/', undefined],
  ['/dist/index', undefined],
])('a window that asks for %s is sent on to %s', async (path, to) => {
  const [response] = await once(
    get(site.origin + path, { headers: { 'sec-fetch-dest': 'document' } }),
    'response',
  );
  expect(response.resume().headers.location).toBe(to && site.origin + to);
});
