import { PHONE, PHONE_SIDEWAYS, useBrowser } from './harness';

const open = useBrowser();
const ROUTES = [
  '#',
  '#classic',
  '#two-player',
  '#online',
  '#editor',
  '#space-wars',
  '#free-flight',
];

test.each([
  ['a desktop', { viewport: { width: 1280, height: 720 } }],
  ['a small window', { viewport: { width: 800, height: 560 } }],
  ['a phone', PHONE],
  ['a phone on its side', PHONE_SIDEWAYS],
])('on %s the field is large, whole, and covered by nothing', async (_, device) => {
  const game = await open('', device);
  const { width, height } = device.viewport;
  const field = (await game.page.locator('canvas').boundingBox())!;
  expect(field.width / field.height).toBeCloseTo(1.3);
  expect(Math.max(field.width / width, field.height / height)).toBeGreaterThan(0.6);
  expect(
    Math.min(field.x, field.y, width - field.x - field.width, height - field.y - field.height),
  ).toBeGreaterThanOrEqual(0);

  for (const part of ['#top', '#hud', '#status', '#panel']) {
    const box = (await game.page.locator(part).boundingBox())!;
    const isClear =
      box.x >= field.x + field.width ||
      box.x + box.width <= field.x ||
      box.y >= field.y + field.height ||
      box.y + box.height <= field.y;
    expect([part, isClear]).toEqual([part, true]);
  }
});

test('on a dense screen, each pixel of the canvas is one of the screen', async () => {
  const game = await open('', { ...PHONE, deviceScaleFactor: 3 });
  const canvas = game.page.locator('canvas');
  expect(Number(await canvas.getAttribute('width'))).toBeCloseTo(
    (await canvas.boundingBox())!.width * 3,
    0,
  );
});

test.each(ROUTES)('in %s every control has a name and can be reached by Tab', async (route) => {
  const game = await open(route);
  const tree = await game.page.locator('body').ariaSnapshot();
  expect(
    tree.match(/- (button|link|slider|textbox|combobox|spinbutton|radio|checkbox)(?! ")\b.*/g),
  ).toBeNull();

  const controls = game.page.locator(
    ':is(a, button, input:not([type=radio]), select):visible:not(:disabled)',
  );
  const count = await controls.count();
  await game.page.evaluate(
    "addEventListener('focusin', ({ target }) => (target.dataset.reached = ''))",
  );
  for (let press = 0; press < count + 10; press++) await game.page.keyboard.press('Tab');
  const missed = await controls.evaluateAll((all) =>
    all.filter((each) => !('reached' in each.dataset)).map((each) => each.outerHTML),
  );
  expect(missed).toEqual([]);
});

test('a button that was reached by Tab is pressed by Space', async () => {
  const game = await open();
  await game.page.getByLabel('Open levels').focus();
  await game.press('Tab');
  await game.press('Space');
  expect(await game.page.getByRole('button', { name: 'Unmute' }).count()).toBe(1);
  expect((await game.scene()).balls[0].y).toBe(365);
});

test.each([
  ['Esc has closed a dialog', 'Settings', 'Escape'],
  ['play has gone on', 'Restart', 'a'],
])('after Tab, Space launches again once %s', async (_, button, key) => {
  const game = await open();
  await game.click(button);
  for (const each of ['Tab', key, 'Space']) await game.press(each);
  expect((await game.scene()).balls[0].y).toBeLessThan(365);
});

test('in a narrow window no link is cut off', async () => {
  const game = await open('', { viewport: { width: 560, height: 540 } });
  const { x, width } = (await game.page.locator('nav a').last().boundingBox())!;
  expect(x + width).toBeLessThanOrEqual(560);
});

test('the navigation reaches every route, in any order, with one canvas', async () => {
  const game = await open();
  const titles = new Set<string>();
  for (const route of [...ROUTES, ...[...ROUTES].reverse()]) {
    await game.page.locator(`nav a[href="${route}"]`).click();
    await game.until(() => game.page.locator(`nav a[href="${route}"][aria-current]`).count(), 1);
    await game.frames(5);
    titles.add(await game.page.title());
  }
  expect([titles.size, await game.page.locator('canvas').count()]).toEqual([ROUTES.length, 1]);
  expect((await game.scene()).bricks).toHaveLength(34);
});
