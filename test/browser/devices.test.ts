import { BUTTON } from '../../sketch/arcade/platform/Gamepads';
import { PHONE, PHONE_SIDEWAYS, useBrowser, type GamePage } from './harness';
import { fingersOn } from './space-wars-harness';

const open = useBrowser();

const centres = async (game: GamePage) => (await game.scene()).paddles.map(({ x }) => x + 20);
const isLaunched = async (game: GamePage) => (await game.scene()).balls[0].y < 365;

/** The place on the screen that lies `fraction` of the way across the field. */
async function across(game: GamePage, fraction: number) {
  const box = (await game.page.locator('canvas').boundingBox())!;
  return { x: box.x + box.width * fraction, y: box.y + box.height * 0.8 };
}

async function pointAt(game: GamePage, fraction: number, frames = 1) {
  const { x, y } = await across(game, fraction);
  await game.page.mouse.move(x, y);
  await game.frames(frames);
  return { x, y };
}

test('the paddle is at the mouse on the next frame, from wall to wall', async () => {
  const game = await open();
  await pointAt(game, 0.001);
  expect(await centres(game)).toEqual([20]);
  await pointAt(game, 0.999);
  expect(await centres(game)).toEqual([500]);
});

test('in classic the mouse is no faster than the keys, a click launches, and keys take over', async () => {
  const game = await open('#classic');
  const { x, y } = await pointAt(game, 0.25, 10);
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
  await game.frames(2);
  expect((await centres(game))[0]).toBeCloseTo(390, -0.5);
  expect(await isLaunched(game)).toBe(false);

  await game.page.touchscreen.tap(to.x, to.y);
  await game.frames(3);
  expect(await isLaunched(game)).toBe(true);
});

test('a second finger launches, and leaves the paddle to the finger that steers', async () => {
  const game = await open('', PHONE);
  const fingers = await fingersOn(game);
  await fingers.put(0, await across(game, 0.25));
  await fingers.put(1, await across(game, 0.9));
  await fingers.lift(1);
  await game.frames(2);
  expect((await centres(game))[0]).toBeCloseTo(130, -0.5);
  expect(await isLaunched(game)).toBe(true);
  await fingers.put(0, await across(game, 0.5));
  await game.until(async () => Math.abs((await centres(game))[0] - 260) < 2, 1, 50);
});

test.each([
  ['a click on the field', {}],
  ['a tap on the field', PHONE],
  ['Resume', {}],
])(
  '%s counts in, serves no ball, and leaves the paddle until the pointer moves',
  async (how, device) => {
    const game = await open('', device);
    await game.press('p');
    const { x, y } = await across(game, 0.1);
    if (how === 'Resume') await pointAt(game, 0.1).then(() => game.click('Resume'));
    else if (how.includes('tap')) await game.page.touchscreen.tap(x, y);
    else await game.page.mouse.click(x, y);
    await game.frames(2);
    expect([await game.status(), (await game.scene()).texts.at(-1)]).toEqual(['Get ready: 3', '3']);
    await game.frames(90);
    expect(await game.status()).toContain('to launch');
    expect([await centres(game), await isLaunched(game)]).toEqual([[260], false]);
    await pointAt(game, 0.75);
    expect((await centres(game))[0]).toBeCloseTo(390, -0.5);
  },
);

test('the ball stands still through the count-in, and then flies on', async () => {
  const game = await open();
  await game.press('Space');
  await game.click('Pause');
  const { balls } = await game.scene();
  await game.click('Resume');
  await game.frames(60);
  expect((await game.scene()).balls).toEqual(balls);
  await game.frames(15);
  expect((await game.scene()).balls).not.toEqual(balls);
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

test.each([0.25, -1])(
  'an axis that rests at %d neither steers nor stops the mouse',
  async (rest) => {
    const game = await open('', { before: `${TWO_PADS}; pads[0].axes[0] = ${rest}` });
    await game.frames(30);
    expect(await centres(game)).toEqual([260]);
    // Not even after it has once been used.
    for (const reading of [1, rest]) {
      await game.page.evaluate(`pads[0].axes[0] = ${reading}`);
      await game.frames(2);
    }
    await pointAt(game, 0.25, 20);
    expect((await centres(game))[0]).toBeCloseTo(130, -0.5);
  },
);

test('a gamepad alone opens the menu, sets the dead zone, and uses the pause screen', async () => {
  const game = await open('', { before: TWO_PADS });
  const press = (button: number) => withPads(game, `pads[0].buttons[${button}].pressed = true`, 1);
  const focused = () =>
    game.page.evaluate('document.activeElement.ariaLabel ?? document.activeElement.textContent');
  const pressUntil = async (button: number, name: string) => {
    for (let left = 20; left > 0 && (await focused()) !== name; left--) await press(button);
    expect(await focused()).toBe(name);
  };
  await press(BUTTON.select);
  for (let row = 0; row < 5; row++) await press(BUTTON.down);
  await pressUntil(BUTTON.right, 'Settings');
  await press(BUTTON.a);
  await pressUntil(BUTTON.down, 'Dead zone');
  for (let notch = 0; notch < 6; notch++) await press(BUTTON.right);
  await press(BUTTON.b);
  expect(await game.status()).toBe('Press A to launch.');
  await withPads(game, 'pads[0].axes[0] = 0.5', 10);
  await withPads(game, 'pads[0].axes[0] = 0.75', 10);
  expect(await centres(game)).toEqual([285]);

  await press(BUTTON.a);
  await press(BUTTON.start);
  await pressUntil(BUTTON.down, 'Continue');
  await pressUntil(BUTTON.right, 'Restart');
  await press(BUTTON.a);
  expect([await centres(game), await isLaunched(game)]).toEqual([[260], false]);
});

test('the hint names the device that was last used', async () => {
  const game = await open('', { hasTouch: true });
  await game.press('x');
  expect(await game.status()).toBe('Press Space to launch.');
  await pointAt(game, 0.5);
  expect(await game.status()).toBe('Click to launch.');
  await game.page.locator('#hud').tap();
  await game.frames(1);
  expect(await game.status()).toBe('Tap to launch.');
});

test('a gamepad does not play on behind a dialog', async () => {
  const game = await open('', { before: TWO_PADS });
  await game.click('Settings');
  await withPads(game, 'pads[0].buttons[15].pressed = true', 4);
  expect([await game.status(), await centres(game)]).toEqual(['Paused', [260]]);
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
  const tap = () => game.page.touchscreen.tap(pad.x + pad.width / 2, pad.y + pad.height - 9);
  await tap();
  await game.frames(90);
  expect([await centres(game), await game.status()]).toEqual([[130, 390], 'Player 1 serves. Tap.']);
  await tap();
  await game.frames(40);
  expect((await centres(game)).map((x) => Math.round(x / 10) * 10)).toEqual([130, 260]);
  expect(await isLaunched(game)).toBe(false);
});
