import { serve } from '../tools/server/served';
import { PHONE, useBrowser, type GamePage, type OpenOptions } from './harness';

const open = useBrowser();
let server: Awaited<ReturnType<typeof serve>>;
beforeAll(async () => {
  server = await serve();
});
afterAll(() => server.stop());

/** A server keeps real time, so frames do too. The page also loses what plain HTTP on a LAN lacks. */
const ON_A_LAN = `(() => {
  delete performance.now;
  let last = 0;
  setInterval(() => {
    const now = performance.now();
    if (!document.hidden) runFrames(1, now - last);
    last = now;
  }, 60);
  delete Crypto.prototype.randomUUID;
  delete Crypto.prototype.subtle;
  delete Navigator.prototype.clipboard;
})()`;

/** Each serve goes straight up to a brick, and is never missed, so both players must serve to win. */
const LEVELS = {
  '1.json': { name: '<b>One</b>', bricks: [{ x: 120, y: 300, id: 'brick_red' }] },
  '2.json': { name: 'Two', bricks: [{ x: 380, y: 300, id: 'brick_red', hp: 2 }] },
};

function visit(address: string, options: OpenOptions = {}) {
  return open(address, {
    viewport: { width: 700, height: 520 },
    ...options,
    before: ON_A_LAN + ';' + (options.before ?? ''),
  });
}

function says({ page }: GamePage, text: string | RegExp, role: 'status' | 'alert' = 'status') {
  return page
    .getByRole(role)
    .filter({ hasText: text })
    .waitFor({ state: 'attached', timeout: 60_000 });
}

async function createRoom(host: GamePage) {
  await host.choose('Open levels', LEVELS);
  await host.page.getByText('Your 2 levels').waitFor();
  await host.page.getByRole('button', { name: 'Create room' }).click();
  await says(host, 'Waiting for player 2');
  return host.page.getByLabel('Room link').inputValue();
}

async function startMatch(guestOptions: (host: GamePage) => OpenOptions = () => ({})) {
  const host = await visit(`${server.url}#online`);
  const link = await createRoom(host);
  const guest = await visit(link, guestOptions(host));
  await says(guest, 'You are player 2');
  return { host, guest, link };
}

/** Repeats `action` until `page` says `text`, since a slow machine may pause the match just then. */
async function untilItSays(page: GamePage, text: string, action: () => Promise<void>) {
  while (!(await page.status()).includes(text)) {
    await action();
    await page.page.waitForTimeout(100);
  }
}

function clearFirstLevel(host: GamePage) {
  return untilItSays(host, 'Player 2 serves', () => host.page.keyboard.press('Space'));
}

function setHidden({ page }: GamePage, isHidden: boolean) {
  return page.evaluate(`{
    Object.defineProperty(document, 'hidden', { value: ${isHidden}, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }`);
}

test("two pages finish a match of the host's levels, with a watcher, and play again", async () => {
  const { host, guest, link } = await startMatch(() => PHONE);
  expect(link).toMatch(/\/#online\/\w{12}$/);
  expect(host.page.url()).toBe(link);
  expect(await guest.hud()).toContain('<b>One</b>');
  const watcher = await visit(link);
  await says(watcher, 'You are watching');

  await clearFirstLevel(host);
  const pad = guest.page.getByText('Slide to move');
  const { x, y, width } = (await pad.boundingBox())!;
  // By its place, since the pad is hidden as soon as the match ends.
  const tap = () => guest.page.touchscreen.tap(x + (width * 3) / 4, y + 20);
  await untilItSays(guest, 'Winner!', tap);
  for (const page of [host, guest, watcher]) {
    await says(page, 'Winner! Player 2 has the higher score, 20 to 10');
  }

  await host.page.getByRole('button', { name: 'Rematch' }).click();
  await guest.page.getByText('wants a rematch').waitFor();
  await guest.page.getByRole('button', { name: 'Rematch' }).click();
  await says(guest, 'Player 1 serves');
  expect(await guest.hud()).toContain('Player 1 0 | Player 2 0');
});

test('a second tab is player 2, even a duplicate, and each moves its own paddle', async () => {
  const host = await visit(`${server.url}#online`);
  const link = await createRoom(host);
  await host.page.getByLabel('Room link').focus();
  const stored = await host.page.evaluate('JSON.stringify(sessionStorage)');
  const guest = await visit(link, {
    beside: host,
    before: `Object.assign(sessionStorage, ${stored})`,
  });
  await says(guest, 'You are player 2');
  await says(host, 'You are player 1');

  await host.page.keyboard.down('ArrowLeft');
  await guest.page.keyboard.down('ArrowRight');
  for (const { page } of [host, guest]) {
    const paddles = 'drawn.images.filter(({ y }) => y === 370).map(({ x }) => x).join()';
    await page.waitForFunction(`${paddles} === '0,480'`, null, { polling: 50 });
  }
});

test('a hidden tab pauses the match, and a reload or a new tab resumes its seat', async () => {
  const { host, guest, link } = await startMatch();
  await clearFirstLevel(host);
  await setHidden(guest, true);
  await says(host, 'Paused. Player 2 is away');
  await setHidden(guest, false);
  await says(host, 'Player 2 serves');

  await host.page.reload();
  await says(host, 'You are player 1');
  expect(await host.hud()).toContain('Two | Player 1 10');

  await guest.page.close();
  await says(host, 'Player 2 is disconnected');
  await says(await visit(link), 'Player 2 is disconnected');
  await says(await visit(link, { beside: guest }), 'You are player 2');
});

test('from disk it explains the server, takes its address, and survives a reload', async () => {
  const host = await visit('#online');
  expect(await host.page.locator('#panel').textContent()).toContain('breaker serve');
  await host.click('Create room');
  await says(host, "Type the server's address", 'alert');
  await host.page.getByLabel('Server address').fill(`127.0.0.1:${server.port}`);
  const link = await createRoom(host);
  expect(link.startsWith(`${server.url}#online/`)).toBe(true);

  await host.click('Copy link');
  await host.page.reload();
  await says(host, 'Waiting for player 2');
  const guest = await visit('#online', { beside: host });
  await guest.page.getByLabel('Server address').fill('');
  await guest.page.keyboard.press('Control+V');
  expect(await guest.page.getByLabel('Server address').inputValue()).toBe(link);
  await guest.page.keyboard.press('Enter');
  await says(guest, 'You are player 2');
});

test('a page from disk joins a friend by their link, which is also a QR code', async () => {
  const host = await visit(`${server.url}#online`);
  const link = await createRoom(host);
  await host.page.getByRole('img', { name: 'QR code' }).waitFor();
  const guest = await visit('#online');
  await guest.click('Join');
  await says(guest, "That is not a room's link", 'alert');
  await guest.page.getByLabel('The link that they sent').fill(link);
  await guest.click('Join');
  await says(guest, 'You are player 2');

  await guest.click('Leave room');
  await says(host, 'Player 2 has left the room');
  await guest.click('Back to my room');
  await says(guest, 'You are player 2');
});

test('a host who opens levels in mid-match is asked, and the guest is told', async () => {
  const { host, guest } = await startMatch();
  await clearFirstLevel(host);
  const other = { 'other.json': { name: 'Other', bricks: [{ x: 0, y: 0, id: 'brick_red' }] } };
  await host.choose('Open levels', other);
  await host.page.getByRole('button', { name: 'Cancel' }).click();
  await says(guest, 'You are player 2');
  expect(await guest.hud()).toContain('Two');

  await host.choose('Open levels', other);
  await host.page.getByRole('button', { name: 'Start a new match' }).click();
  await says(guest, 'The host has opened other levels');
  await guest.page.locator('#hud').getByText('Other').waitFor({ state: 'attached' });
});

test('a killed server is said to have gone, and levels are then not sent', async () => {
  const own = await serve();
  try {
    const host = await visit(`${own.url}#online`);
    await createRoom(host);
    await own.stop('SIGKILL');
    await says(host, 'The server has gone');
    await host.choose('Open levels', LEVELS);
    await says(host, 'since there is no connection');
  } finally {
    await own.stop();
  }
});

test('an unknown room and another protocol version each get a message', async () => {
  await says(await visit(`${server.url}#online/NOWHERE`), 'There is no such room', 'alert');
  const before = `{
    const { send } = WebSocket.prototype;
    WebSocket.prototype.send = function (text) { send.call(this, text.replace('"version":2', '"version":3')); };
  }`;
  const newer = await visit(`${server.url}#online`, { before });
  await newer.click('Create room');
  await says(newer, 'protocol version 3', 'alert');
});

test('a server that stops says so, and one that is not there is named', async () => {
  const own = await serve();
  try {
    const host = await visit(`${own.url}#online`);
    await createRoom(host);
    await own.stop();
    await says(host, 'The server has been shut down', 'alert');
    await host.click('Leave room');
    await host.click('Create room');
    await says(host, `Check that breaker serve is running at ${own.url}`, 'alert');
  } finally {
    await own.stop();
  }
});
