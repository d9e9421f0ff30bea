import { PHONE, PHONE_SIDEWAYS, useBrowser } from './harness';
import {
  button,
  fingersOn,
  hasFlame,
  heading,
  pixelsOf,
  pointOn,
  slider,
  stat,
} from './space-wars-harness';

const open = useBrowser();

async function pressBoost(game) {
  const { x, y } = await pointOn(button(game, 'Boost'));
  await game.page.mouse.move(x, y);
  await game.page.mouse.down();
}

test('the panel and the slider alone fly the ship across an edge, where it shows on both sides', async () => {
  const game = await open();
  await game.follow('Free flight');
  await game.untilStatus('hold Boost');
  const { width, height } = await game.page.locator('#field canvas').boundingBox();
  expect(width).toBe(height);

  await slider(game, 'Heading').fill('0');
  await pressBoost(game);
  await game.frames(20);
  const flame = await pixelsOf(game, 'flame');
  const nearest = Math.max(...flame.map(({ x }) => x));
  expect(flame.length).toBeGreaterThan(20);
  expect(nearest).toBeLessThan(await stat(game, 'x'));
  await game.page.mouse.up();

  await game.until(async () => (await stat(game, 'x')) > 0.99, 2);
  const sides = (await pixelsOf(game, 'ship')).map(({ x }) => Math.round(x * 5) / 5);
  expect(new Set(sides)).toEqual(new Set([0, 1]));
  await game.frames(40);
  expect(await stat(game, 'x')).toBeLessThan(0.2);
  expect([await stat(game, 'y'), await stat(game, 'Speed')]).toEqual([0.5, 0.3]);
  expect(await hasFlame(game)).toBe(false);
});

test.each([
  ['the mouse comes up elsewhere', (page) => page.mouse.up()],
  ['the window loses the focus', (page) => page.evaluate('dispatchEvent(new Event("blur"))')],
  ['the button loses the focus', (page) => page.evaluate('document.activeElement.blur()')],
])('boosting stops when %s', async (_, letGo) => {
  const game = await open('#free-flight');
  await pressBoost(game);
  await game.page.mouse.move(300, 300);
  await game.frames(10);
  expect(await hasFlame(game)).toBe(true);
  await letGo(game.page);
  await game.frames(2);
  expect(await hasFlame(game)).toBe(false);
  if ((await game.status()).includes('Paused')) await game.press('p');
  await game.frames(10);
  expect(await stat(game, 'Speed')).toBe(0.15);
});

test.each(['Space', 'Enter'])(
  '%s holds Boost after tabbing to it, time after time',
  async (key) => {
    const game = await open('#free-flight');
    await slider(game, 'Heading').focus();
    await game.press('Tab');
    await game.hold(key, 10);
    await game.hold(key, 10);
    await game.page.keyboard.down(key);
    await game.frames(10);
    await game.press('Tab');
    expect([await stat(game, 'Speed'), await hasFlame(game)]).toEqual([0.45, false]);
  },
);

test("a click within one step, or a screen reader's, gives one step of boost and ends a pause", async () => {
  const game = await open('#free-flight');
  await game.click('Pause');
  await game.click('Boost');
  expect(await stat(game, 'Speed')).toBe(0.015);
  await button(game, 'Boost').evaluate((element: HTMLElement) => element.click());
  await game.frames(5);
  expect(await stat(game, 'Speed')).toBe(0.03);
});

test('the slider follows Left and Right through the full circle, and holds its far end', async () => {
  const game = await open('#free-flight');
  await game.hold('ArrowRight', 42);
  expect(await heading(game)).toBe(90);
  await game.hold('ArrowLeft', 42);
  expect(await heading(game)).toBe(270);
  await slider(game, 'Heading').press('End');
  await game.frames(2);
  expect(await heading(game)).toBe(360);
});

test.each([
  ['nothing', async () => {}],
  ['a click on Heading', (game) => slider(game, 'Heading').click()],
  ['tabbing to Heading', (game) => slider(game, 'Heading').focus()],
  ['a click on K2', (game) => slider(game, 'K2').click()],
  [
    'a drag that ends off K2',
    async (game) => {
      await slider(game, 'K2').hover();
      await game.page.mouse.down();
      await game.page.mouse.move(300, 300);
      await game.page.mouse.up();
    },
  ],
  ['a click on Restart', (game) => game.click('Restart')],
])('after %s the keys work once, and scroll nothing', async (_, use) => {
  const game = await open('#free-flight', { viewport: { width: 900, height: 520 } });
  await use(game);
  await game.frames(2);
  const before = [await heading(game), await slider(game, 'K2').inputValue()];
  await game.page.evaluate(`window.unstopped = [];
    addEventListener('keydown', (event) => event.defaultPrevented || unstopped.push(event.code))`);
  await game.hold('ArrowLeft', 22);
  await game.hold('ArrowUp', 10);
  await game.hold('ArrowDown', 2);
  await game.hold('Space', 10);
  expect([(await heading(game)) + 90, await slider(game, 'K2').inputValue()]).toEqual(before);
  expect(await stat(game, 'Speed')).toBe(0.3);
  expect(await game.page.evaluate('unstopped')).toEqual([]);
});

test('K1 and K2 can be tried, outlast a restart, and can be reset', async () => {
  const game = await open('#free-flight');
  await slider(game, 'K1').fill('0.05');
  await slider(game, 'K2').fill('0.002');
  await game.frames(1);
  await game.click('Restart');
  await game.hold('ArrowUp', 10);
  expect(await stat(game, 'Speed')).toBe(0.5);
  const y = await stat(game, 'y');
  await game.frames(100);
  expect(await stat(game, 'y')).toBeCloseTo(y - 0.1);
  await game.click('Reset the constants');
  expect(await slider(game, 'K1').inputValue()).toBe('0.015');
  expect(await slider(game, 'K2').inputValue()).toBe('0.01');
});

test('K1 and K2 outlast another route and a reload, even when set in a pause', async () => {
  const game = await open('#free-flight');
  const constants = () => Promise.all(['K1', 'K2'].map((name) => slider(game, name).inputValue()));
  await slider(game, 'K1').fill('0.05');
  await game.frames(1);
  await game.follow('Classic');
  await game.follow('Free flight');
  expect(await constants()).toEqual(['0.05', '0.01']);
  await slider(game, 'K2').fill('0.002');
  await game.reload();
  expect(await constants()).toEqual(['0.05', '0.002']);
});

test.each([
  ['upright', PHONE],
  ['on its side', PHONE_SIDEWAYS],
])('on a phone %s, one finger drags the slider while another boosts', async (_, phone) => {
  const game = await open('#free-flight', phone);
  const fingers = await fingersOn(game);
  await fingers.put(0, await pointOn(button(game, 'Boost')));
  await fingers.put(1, await pointOn(slider(game, 'Heading'), 0.73));
  for (const across of [0.6, 0.4, 0.25]) {
    await fingers.put(1, await pointOn(slider(game, 'Heading'), across));
  }
  await game.until(async () => Math.abs((await heading(game)) - 90) < 15, 1);
  await fingers.lift(1);
  expect(await hasFlame(game)).toBe(true);
  await fingers.cancel();
  expect(await hasFlame(game)).toBe(false);
  const { y, height } = await slider(game, 'K2').boundingBox();
  expect(y + height).toBeLessThanOrEqual(phone.viewport.height);
});

test('the study view shows the vectors and their numbers, and steps, slows and scrubs', async () => {
  const game = await open('#free-flight');
  const readout = () => game.page.locator('.readout').textContent();
  await game.click('Study');
  await slider(game, 'Heading').fill('60');
  await game.page.keyboard.down('ArrowUp');
  await game.frames(20);
  await game.page.keyboard.up('ArrowUp');
  expect((await game.scene()).texts).toEqual(
    expect.arrayContaining(['heading', 'velocity', 'thrust']),
  );
  expect(await readout()).toMatch(
    /θ = 60°[^]*\(0.0075, 0.013\) on[^]*velocity {2}= \(0.15, 0.26\)/,
  );

  await game.click('Step back');
  expect(await stat(game, 'Speed')).toBe(0.285);
  await game.click('Step forward');
  expect(await stat(game, 'Speed')).toBe(0.3);
  await slider(game, 'Timeline').fill('0');
  await game.frames(1);
  expect([await stat(game, 'Speed'), await heading(game)]).toEqual([0, 270]);

  await game.click('Slow motion');
  await game.click('Play from here');
  await game.hold('ArrowUp', 50);
  expect(await stat(game, 'Speed')).toBe(0.15);
});
