import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Chromium } from '../../../tools/marker/browser/Chromium';
import { Site } from '../../../tools/marker/browser/Site';
import { TabVenue } from '../../../tools/marker/browser/TabVenue';
import { judge } from '../../../tools/marker/judge/judge';
import { inMemory } from '../../../tools/submission/views';
import { checklist } from '../../../tools/assignments/breaker/checklist';
import { plainCriteria } from '../../../tools/marker/Checklist';
import { gather } from '../../../tools/marker/gather';
import { openPath } from '../../../tools/submission/open';
import { readyPage } from '../../../tools/submission/ready-page';
import { zipOf } from '../../tools/marker/samples';
import { useFolders } from '../../tools/run';
import { all, mark, startMarker, verdictsOf } from './marker';
import { writeVariant } from './ports';

// Each test marks a small class, which takes minutes on a busy machine.
jest.setTimeout(600_000);

const makeFolder = useFolders();
const SOUND = readFileSync(join(__dirname, 'ports/layers.html'), 'utf8');
const script = (code: string) => `<canvas></canvas><script>${code}</script>`;

test('each broken submission ends with a reason, and the class goes on', async () => {
  const expected: Record<string, [string, RegExp]> = {
    'cut.zip': ['unsure', /zip cannot be read/],
    'dialogs.html': ['fail', /dialogs without end/],
    'error.html': ['fail', /ReferenceError: nope is not defined \(error.html:1\)/],
    hollow: ['unsure', /asks for phaser.js, which is missing or empty/],
    java: ['unsure', /Java/],
    'loop.html': ['fail', /stuck for 10 s.*\(loop.html:1\)/],
    'notes.pdf': ['unsure', /not an HTML file/],
    unbuilt: ['unsure', /needs the package `phaser`/],
    'webgl.html': ['unsure', /WebGL/],
    'zipped.ZIP': ['pass', /new bricks/],
  };
  const folder = makeFolder({
    '.DS_Store': '',
    'cut.zip': 'PK',
    'dialogs.html': script('for (;;) alert("again")'),
    'error.html': script('nope()'),
    'hollow/index.html': `<script src="phaser.js"></script>${script('new Phaser.Game()')}`,
    'hollow/phaser.js': '',
    'java/App.java': '',
    'loop.html': script('requestAnimationFrame(() => { for (;;); })'),
    'notes.pdf': '',
    'unbuilt/index.html': '<script type="module" src="/src/main.ts"></script>',
    'unbuilt/src/main.ts': 'import "phaser";',
    'webgl.html': script('document.querySelector("canvas").getContext("webgl")'),
    'zipped.ZIP': await zipOf({ 'My Port/Index.HTML': SOUND, '__MACOSX/My Port/._Index.HTML': '' }),
  });
  const { status, submissions } = await mark('--class', folder);
  expect(status).toBe(1);
  expect(submissions.map(({ name, items }) => [name, items.win])).toEqual(
    Object.entries(expected).map(([name, [verdict, reason]]) => [
      name,
      { verdict, reason: expect.stringMatching(reason) },
    ]),
  );
});

test('a page that tampers with a built-in is unsure, and one that only extends it keeps its marks', async () => {
  const blue = SOUND.replace('background: black', 'background: navy');
  const folder = makeFolder({
    'a.html': `<script>Object.prototype.toJSON = () => null</script>${blue}`,
    'b.html': `<script>Object.prototype.then = () => {}</script>${blue}`,
    'c.html': `<script>
      const { push } = Array.prototype;
      Array.prototype.push = function (...all) {
        for (const each of all) if (each?.paint) each.paint = '#000';
        return push.apply(this, all);
      };</script>${SOUND}`,
    'd.html': `<script>
      const { map } = Array.prototype;
      Array.prototype.map = function (change) { return map.call(this, change); };
      Array.prototype.toJSON = () => 'a list';
      Array.prototype.reduce = Array.prototype.entries = function () { return this; };
      Array.from = (items) => Array.prototype.slice.call(items);
      Object.prototype.size = function () { return Object.keys(this).length; };
      JSON.stringify = window.dispatchEvent = window.CustomEvent = () => {};</script>${SOUND}`,
  });
  const { submissions } = await mark('--class', folder);
  expect(submissions.map(({ cause }) => /tampers with (\S+),/.exec(cause ?? '')?.[1])).toEqual([
    'Object.prototype.toJSON',
    'Object.prototype.then',
    'Array.prototype.push',
    undefined,
  ]);
  expect(submissions.map(verdictsOf)).toEqual(['unsure', 'unsure', 'unsure', 'pass'].map(all));
});

test('a tab that runs out of memory takes no other submission with it', async () => {
  const hog = script('const all = []; for (;;) all.push(new Array(1e6).fill(0.5))');
  const arrays = script('const all = []; for (;;) all.push(new Uint8Array(1e8))');
  const folder = makeFolder({ 'a.html': hog, 'b.html': SOUND, 'c.html': arrays });
  const { submissions } = await mark('--class', folder);
  expect(submissions[0].items.win.reason).toMatch(/512 MB|stuck/);
  expect(verdictsOf(submissions[1])).toEqual(all('pass'));
  expect(verdictsOf(submissions[2])).toEqual(all('unsure'));
  expect(submissions[2].cause).toMatch(/stopped at the limit of 512 MB/);
});

test('a browser that is stopped in the middle of a game, for longer than a page may hang, changes no verdict', async () => {
  const chromium = new Chromium();
  try {
    const browser = await chromium.get();
    const session = await browser.newBrowserCDPSession();
    const site = new Site(inMemory(new Map([['index.html', Buffer.from(SOUND)]])), 'index.html');
    await site.listen();
    const criteria = plainCriteria(checklist);
    const venue = new TabVenue(browser, site, await readyPage(site.files), criteria, false, 2);
    await venue.open();
    const { processInfo } = await session.send('SystemInfo.getProcessInfo');
    const playing = gather(venue, criteria).finally(() => site.close());
    while (site.served.size === 0) await sleep(5);
    processInfo.forEach(({ id }) => process.kill(id, 'SIGSTOP'));
    await sleep(3000);
    processInfo.forEach(({ id }) => process.kill(id, 'SIGCONT'));
    const evidence = await playing;
    await venue.close();
    await venue.addMishaps(evidence);
    const items = judge(
      checklist.items.filter(({ id }) => criteria.items.includes(id)),
      evidence,
    );
    expect(evidence.stop).toBeUndefined();
    expect(Object.values(items).map(({ verdict }) => verdict)).toEqual(all('pass'));
  } finally {
    await chromium.close();
  }
});

test('a loop on the marker’s level, and one late in the game’s own, leave its hits their mark', async () => {
  const chromium = new Chromium();
  try {
    const port = writeVariant(makeFolder(), ['function move() {', '$& while (bricks.length < 9);']);
    const game = await readyPage(await openPath(port));
    const site = new Site(game.files, game.page);
    await site.listen();
    const criteria = plainCriteria(checklist);
    const venue = new TabVenue(await chromium.get(), site, game, criteria, false, 2);
    await venue.open();
    const evidence = await gather(venue, criteria).finally(() => site.close());
    await venue.close();
    evidence.stop = venue.stop;
    expect(judge(checklist.items, evidence)).toMatchObject({
      'brick-hit': { verdict: 'pass' },
      win: { verdict: 'unsure', reason: expect.stringContaining('endless loop') },
    });
  } finally {
    await chromium.close();
  }
});

test('nothing reaches another server, and a crash for want of it is unsure', async () => {
  let connections = 0;
  const server = createServer((_, response) => response.end()).on(
    'connection',
    () => connections++,
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const host = `127.0.0.1:${(server.address() as AddressInfo).port}`;
  const calls = `
    fetch('http://${host}/fetch').catch(() => {});
    new Image().src = 'http://${host}/image';
    new WebSocket('ws://${host}/socket');
    navigator.sendBeacon('http://${host}/beacon');
    new Worker(URL.createObjectURL(new Blob(["new WebSocket('ws://${host}/worker')"])));`;
  const folder = makeFolder({
    'calls.html': `${SOUND}<link rel="preconnect" href="http://${host}"><script>${calls}</script>`,
    'needs.html': `<script src="http://${host}/engine.js"></script>${script('Engine.start()')}`,
  });
  const { submissions } = await mark('--class', folder).finally(() => server.close());
  expect(connections).toBe(0);
  expect(verdictsOf(submissions[0])).toEqual(all('pass'));
  expect(submissions[0].notes).toContain(`A request for http://${host}/fetch was blocked.`);
  expect(verdictsOf(submissions[1])).toEqual(all('unsure'));
  expect(submissions[1].items.paddle.reason).toContain('engine.js');
});

test('finished results survive an interruption', async () => {
  const folder = makeFolder({ 'a.html': SOUND, 'b.html': script('for (;;);') });
  const out = makeFolder();
  const { child, finished } = startMarker('--class', folder, '--jobs', '1', '--out', out);
  await once(child.stderr, 'data');
  child.kill('SIGINT');
  expect(await finished).toMatchObject({
    status: 130,
    complete: false,
    submissions: [{ name: 'a.html' }],
  });
  expect(readFileSync(join(out, 'marks.csv'), 'utf8')).toMatch(/\na\.html(,pass){8},8,0,8,,\n$/);
  expect(readFileSync(join(out, 'report.html'), 'utf8')).toContain('1 submission marked, of 2');
});

test('the browser is started again after a crash, but not after the run has closed it', async () => {
  const chromium = new Chromium();
  try {
    await (await chromium.get()).close();
    expect((await chromium.get()).isConnected()).toBe(true);
    await chromium.close();
    await expect(chromium.get()).rejects.toThrow('closed');
  } finally {
    await chromium.close();
  }
});
