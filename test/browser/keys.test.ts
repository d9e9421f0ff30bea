import { useBrowser, type GamePage } from './harness';

const open = useBrowser();

const paddleX = async (game: GamePage) => (await game.scene()).paddles[0].x;
const keyCaps = (game: GamePage) => game.page.locator('#game-help kbd').allTextContents();

/** How far the paddle goes in ten steps, once it has had time to turn. */
async function travel(game: GamePage) {
  await game.frames(2);
  const before = await paddleX(game);
  await game.frames(10);
  return Math.round((await paddleX(game)) - before);
}

/** Presses a key of another layout: `key` is what it types, and `code` its place. */
async function type(game: GamePage, key: string, code: string) {
  const session = await game.page.context().newCDPSession(game.page);
  for (const type of ['keyDown', 'keyUp'] as const) {
    await session.send('Input.dispatchKeyEvent', { type, key, code });
  }
  await game.frames(2);
}

test.each(['ArrowLeft', 'a'])('%s wins over an older →, which resumes on release', async (left) => {
  const game = await open();
  const { keyboard } = game.page;
  await keyboard.down('ArrowRight');
  expect(await travel(game)).toBe(50);
  await keyboard.down(left);
  expect(await travel(game)).toBe(-50);
  await keyboard.up(left);
  expect(await travel(game)).toBe(50);
});

test('a right click leaves no key stuck, and opens no menu over the field', async () => {
  const game = await open();
  await game.page.evaluate(
    "addEventListener('contextmenu', (event) => (window.opened = !event.defaultPrevented))",
  );
  await game.page.keyboard.down('ArrowRight');
  await game.page.locator('#stage').click({ button: 'right' });
  expect([await travel(game), await game.page.evaluate('opened')]).toEqual([0, false]);
});

test('keys can be rebound, a taken key is swapped, and the choice outlasts a reload', async () => {
  const game = await open();
  await game.click('Settings');
  await game.click(/^Left/);
  await game.press('p');
  expect(await game.page.locator('dialog[open]').textContent()).toContain('has another use');
  await game.press('j');
  await game.click(/^Launch or fire/);
  await game.press('w');
  await game.reload();

  await game.press('ArrowLeft');
  await game.press('j');
  expect([await paddleX(game), await game.status()]).toEqual([235, 'Press W to launch.']);
  await game.follow('Two players');
  await game.press('x');
  expect(await game.status()).toBe('Player 1 serves. Press Space.');
  await game.click('Settings');
  await game.click('Reset keys');
  await game.press('Escape');
  expect(await game.status()).toBe('Player 1 serves. Press W.');
});

test("keys are named as the browser's layout labels them", async () => {
  const azerty = `navigator.keyboard.getLayoutMap = async () => new Map([['KeyA', 'q'], ['KeyW', 'z']])`;
  const game = await open('#two-player', { before: azerty });
  expect(await game.status()).toBe('Player 1 serves. Press Z.');
  await game.openMenu();
  expect((await keyCaps(game)).slice(0, 3)).toEqual(['Q', 'D', 'Z']);
});

test('a browser that tells no layout learns a label from the key, and remembers it', async () => {
  const game = await open('#two-player', { before: 'delete Navigator.prototype.keyboard' });
  await type(game, 'q', 'KeyA');
  expect(await paddleX(game)).toBe(105);
  await game.reload();
  await game.openMenu();
  expect((await keyCaps(game))[0]).toBe('Q');
});

test('on AZERTY the comma steps back and the full stop forward, and only M mutes', async () => {
  const game = await open();
  const step = async () => Number(await game.page.getByLabel('Timeline').inputValue());
  const muteLabel = () =>
    game.page.locator('#page-actions > button', { hasText: /mute/i }).textContent();
  for (const key of ['Space', 't', 'p']) await game.press(key);
  const before = await step();
  await type(game, ',', 'KeyM');
  expect([await step(), await muteLabel()]).toEqual([before - 1, 'Mute']);
  await type(game, '.', 'Comma');
  expect(await step()).toBe(before);
  await type(game, 'm', 'Semicolon');
  expect(await muteLabel()).toBe('Unmute');
});
