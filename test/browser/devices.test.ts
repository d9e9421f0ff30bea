import { PHONE, PHONE_SIDEWAYS, useBrowser, type GamePage } from './harness';

const open = useBrowser();

const centres = async (game: GamePage) => (await game.scene()).paddles.map(({ x }) => x + 20);
const isLaunched = async (game: GamePage) => (await game.scene()).balls[0].y < 365;

/** The place on the screen that lies `fraction` of the way across the field. */
async function across(game: GamePage, fraction: number) {
  const box = (await game.page.locator('canvas').boundingBox())!;
  return { x: box.x + box.width * fraction, y: box.y + box.height * 0.8 };
}

test('the mouse steers no faster than the keys, a click launches, and keys take over', async () => {
  const game = await open();
  const { x, y } = await across(game, 0.25);
  await game.page.mouse.move(x, y);
  await game.frames(10);
  expect((await centres(game))[0]).toBeGreaterThanOrEqual(210);
  await game.frames(30);
  expect((await centres(game))[0]).toBeCloseTo(130, -0.5);
  await game.page.mouse.click(x, y);
  await game.frames(3);
  expect(await isLaunched(game)).toBe(true);

  await game.hold('ArrowRight', 10);
  await game.frames(10);
  expect((await centres(game))[0]).toBeCloseTo(180, -0.5);
});

test.each([
  ['upright', PHONE],
  ['on its side', PHONE_SIDEWAYS],
])('on a phone %s, a drag steers and a tap launches', async (_, phone) => {
  const game = await open('', phone);
  const touch = await game.page.context().newCDPSession(game.page);
  const [from, to] = [await across(game, 0.5), await across(game, 0.75)];
  await touch.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [from] });
  await touch.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [to] });
  await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await game.frames(40);
  expect((await centres(game))[0]).toBeCloseTo(390, -0.5);
  expect(await isLaunched(game)).toBe(false);

  await game.page.touchscreen.tap(to.x, to.y);
  await game.frames(3);
  expect(await isLaunched(game)).toBe(true);
});

const TWO_PADS = `
  const pad = () => ({ axes: [0, 0], buttons: Array.from({ length: 16 }, () => ({ pressed: false })) });
  window.pads = [pad(), null, pad()];
  navigator.getGamepads = () => pads;
`;

async function withPads(game: GamePage, script: string, steps: number) {
  await game.page.evaluate(script);
  await game.frames(steps);
  await game.page.evaluate(
    'for (const pad of pads) if (pad) { pad.axes[0] = 0; for (const each of pad.buttons) each.pressed = false }',
  );
  await game.frames(2);
}

test('a gamepad steers by stick or pad, launches with A and pauses with Start', async () => {
  const game = await open('', { before: TWO_PADS });
  await withPads(game, 'pads[0].axes[0] = 0.1', 10);
  expect(await centres(game)).toEqual([260]);
  await withPads(game, 'pads[0].axes[0] = -1', 10);
  expect(await centres(game)).toEqual([210]);
  await withPads(game, 'pads[0].buttons[15].pressed = true', 4);
  expect(await centres(game)).toEqual([230]);
  await withPads(game, 'pads[0].buttons[0].pressed = true', 1);
  expect(await isLaunched(game)).toBe(true);
  await withPads(game, 'pads[0].buttons[9].pressed = true', 4);
  expect(await game.status()).toContain('Paused');
});

test('a gamepad does not play on behind a dialog', async () => {
  const game = await open('', { before: TWO_PADS });
  await game.click('Settings');
  await withPads(game, 'pads[0].buttons[0].pressed = true', 4);
  expect(await game.status()).toContain('Paused');
});

test('two players have a gamepad each', async () => {
  const game = await open('#two-player', { before: TWO_PADS });
  await withPads(game, 'pads[0].axes[0] = -1; pads[2].axes[0] = 1', 4);
  expect(await centres(game)).toEqual([110, 410]);
});

test.each([PHONE, PHONE_SIDEWAYS])('on a touch screen, player 2 has a pad: %#', async (phone) => {
  const game = await open('#two-player', phone);
  // The tap ends a pause, too.
  await game.press('p');
  const pad = (await game.page.getByText('Player 2: slide').boundingBox())!;
  await game.page.touchscreen.tap(pad.x + pad.width / 2, pad.y + pad.height / 2);
  await game.frames(40);
  expect((await centres(game)).map((x) => Math.round(x / 10) * 10)).toEqual([130, 260]);
  expect(await isLaunched(game)).toBe(false);
});
