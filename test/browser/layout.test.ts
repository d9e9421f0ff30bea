import { brick } from '../games';
import { PHONE, phoneOf, useBrowser, type GamePage } from './harness';

const open = useBrowser();
const GAMES = ['Campaign', 'Endless', 'Classic', 'Two players', 'Space Wars', 'Free flight'];
const MODES = [...GAMES, 'Online', 'Editor'];
const CONTROLS = ':is(a, button, input:not([type=radio]), select, .touch-pad, .dial):visible';

const boxesOf = (game: GamePage, selector: string) =>
  game.page.locator(selector).evaluateAll((all) =>
    all.map((each) => {
      const { left, top, right, bottom, width, height } = each.getBoundingClientRect();
      return { name: each.ariaLabel ?? each.textContent, left, top, right, bottom, width, height };
    }),
  );

test.each([
  ['a desktop', { viewport: { width: 1280, height: 720 } }],
  ['a small window', { viewport: { width: 800, height: 560 } }],
  ['the smallest phone', phoneOf(320, 500)],
  ['the smallest phone, on its side', phoneOf(500, 320)],
  ['a short phone', { ...phoneOf(360, 560), deviceScaleFactor: 2 }],
  ['a phone on its side', phoneOf(740, 360)],
])(
  'on %s each field fills the window, and the controls are in view beside it',
  async (_, device) => {
    const game = await open('', device);
    const { width, height } = device.viewport;
    for (const mode of GAMES) {
      await game.follow(mode);
      const [field] = await boxesOf(game, 'canvas');
      expect(field.width / field.height).toBeCloseTo(/Space|flight/.test(mode) ? 1 : 1.3);
      expect(Math.max(field.width / width, field.height / height)).toBeGreaterThan(0.95);

      const controls = await boxesOf(game, CONTROLS);
      expect(controls.map(({ name }) => name)).toContain('Pause');
      const outOfView = [field, ...controls].filter(
        (box) => Math.min(box.left, box.top, width - box.right, height - box.bottom) < -0.5,
      );
      const overField = [...controls, ...(await boxesOf(game, '#hud, #status'))].filter(
        (box) =>
          Math.min(box.right - field.left, field.right - box.left) > 0.5 &&
          Math.min(box.bottom - field.top, field.bottom - box.top) > 0.5,
      );
      const tooSmall = controls.filter(
        (box) => 'hasTouch' in device && Math.min(box.width, box.height) < 43.9,
      );
      const tinyLabels = await game.page
        .locator('.stat span')
        .evaluateAll((all) =>
          all
            .filter((each) => parseFloat(getComputedStyle(each).fontSize) < 11)
            .map((each) => each.textContent),
        );
      expect({ mode, faults: [outOfView, overField, tooSmall, tinyLabels] }).toEqual({
        mode,
        faults: [[], [], [], []],
      });
    }
  },
);

test.each([
  ['a desktop', {}],
  ['a phone', phoneOf(320, 500)],
  ['a phone on its side', phoneOf(500, 320)],
])('on %s nothing shifts for a score, a power-up, a hint or an offer', async (_, device) => {
  const game = await open('', device);
  const places = async () =>
    (await boxesOf(game, 'canvas, #top button, .stat, .touch-pad')).map((box) => ({
      ...box,
      name: '',
    }));
  const before = await places();
  const bricks = [brick(250, 300, { powerup: 'paddleup' }), brick(0, 0)];
  await game.openLevel({ name: 'A level with a very long name indeed', bricks });
  await game.press('Space');
  await game.until(async () => (await game.hud()).includes('Wide paddle'));
  expect(await places()).toEqual(before);
  await game.click('Restart');
  expect(await game.page.getByRole('button', { name: 'Undo new game' }).isVisible()).toBe(true);
  expect(await places()).toEqual(before);
});

const SMALL_WINDOWS = [
  ['a window with a narrow rail', { viewport: { width: 800, height: 560 } }],
  ['the smallest phone', phoneOf(320, 500)],
  ['a phone on its side', phoneOf(740, 360)],
] as const;

test.each(SMALL_WINDOWS)('on %s a warning or an error covers nothing', async (_, device) => {
  const game = await open('', device);
  const offField = { name: 'Off', bricks: [0, 600, 620, 640].map((x) => brick(x, 0)) };
  for (const mode of ['Campaign', 'Editor']) {
    await game.follow(mode);
    for (const [card, file] of [
      ['#notice', offField],
      ['#alert', '{"bricks": ['],
    ] as const) {
      await game.choose('Open levels', { 'level.json': file });
      await game.page.locator(`${card} strong`).waitFor();
      await game.frames(1);
      const [box] = await boxesOf(game, card);
      const covered = (await boxesOf(game, 'canvas, #top, #message, #offers, #lower')).filter(
        (other) =>
          Math.min(other.right, box.right) - Math.max(other.left, box.left) > 0.5 &&
          Math.min(other.bottom, box.bottom) - Math.max(other.top, box.top) > 0.5,
      );
      expect({ mode, card, covered }).toEqual({ mode, card, covered: [] });
      expect(box.width).toBeGreaterThan(200);
      expect(box.height).toBeGreaterThan(60);
      expect(box.bottom).toBeLessThanOrEqual(device.viewport.height);
    }
  }
});

test.each(SMALL_WINDOWS)("on %s the study view's numbers are all in view", async (_, device) => {
  const game = await open('', device);
  for (const mode of ['Campaign', 'Space Wars', 'Free flight']) {
    await game.follow(mode);
    await game.press('Space');
    await game.press('t');
    const [{ bottom }] = await boxesOf(game, '.readout');
    const cutOff = await game.page
      .locator('.readout')
      .evaluate((each) => each.scrollWidth - each.clientWidth);
    expect([mode, bottom <= device.viewport.height, cutOff]).toEqual([mode, true, 0]);
  }
});

test.each(['Space Wars', 'Free flight'])('in %s an offer leaves Boost free', async (mode) => {
  const game = await open('', phoneOf(320, 500));
  await game.follow(mode);
  await game.hold('ArrowUp', 10);
  await game.click('Restart');
  const [offer] = await boxesOf(game, '#offers > :visible');
  const [boost] = await boxesOf(game, '.hold');
  expect(offer.name).toBe('Undo new game');
  expect(Math.max(offer.top - boost.bottom, boost.top - offer.bottom)).toBeGreaterThan(-0.5);
});

test('the end of a run fits the smallest windows', async () => {
  const game = await open('#endless/7', phoneOf(500, 320));
  await game.until(async () => {
    await game.press('Space');
    await game.hold('ArrowLeft', 60);
    return (await game.status()).includes('Game Over');
  }, 200);
  for (const [width, height] of [
    [500, 320],
    [560, 360],
    [360, 560],
  ]) {
    await game.page.setViewportSize({ width, height });
    await game.frames(1);
    const boxes = await boxesOf(game, 'canvas, #offers > :visible');
    expect(boxes.map(({ right, bottom }) => right <= width && bottom <= height)).toEqual(
      Array(5).fill(true),
    );
    const tooWide = await game.page
      .locator('body, #top, #status, #offers, #offers > *, .results')
      .evaluateAll((all) =>
        all
          .filter((each) => each.scrollWidth > each.clientWidth)
          .map((each) => each.id || each.tagName),
      );
    expect({ width, tooWide }).toEqual({ width, tooWide: [] });
  }
});

test('Enter does not press Menu or Pause again after a click on it', async () => {
  const game = await open();
  await game.follow('Classic');
  await game.press('Enter');
  expect(await game.page.locator('dialog[open]').count()).toBe(0);
  await game.click('Pause');
  await game.press('Enter');
  expect(await game.status()).toContain('Paused');
});

test('the legend says what each power-up does, with no need of a mouse', async () => {
  const game = await open('', PHONE);
  await game.openMenu();
  const legend = game.page.getByRole('list', { name: 'Power-ups to dodge' });
  expect(await legend.innerText()).toContain('Freeze. The paddle cannot move for a second.');
});

test('in play there are only Pause and Menu, and the menu shows every mode at once', async () => {
  const game = await open('', phoneOf(320, 500));
  const names = async (selector: string) => (await boxesOf(game, selector)).map(({ name }) => name);
  expect(await names(':is(a, button, input):visible')).toEqual(['Pause', 'Menu']);
  await game.openMenu();
  const links = await boxesOf(game, 'nav a');
  expect(links.filter(({ bottom }) => bottom < 500)).toHaveLength(MODES.length);
  const controls = await boxesOf(game, `#menu ${CONTROLS}`);
  expect(controls.filter(({ width, height }) => Math.min(width, height) < 43.9)).toEqual([]);
});

test('on a dense screen, each pixel of the canvas is one of the screen', async () => {
  const game = await open('', { ...PHONE, deviceScaleFactor: 3 });
  const canvas = game.page.locator('canvas');
  expect(Number(await canvas.getAttribute('width'))).toBeCloseTo(
    (await canvas.boundingBox())!.width * 3,
    0,
  );
});

async function expectNamedAndTabbable(game: GamePage, within: string) {
  const tree = await game.page.locator(within).ariaSnapshot();
  expect(
    tree.match(/- (button|link|slider|textbox|combobox|spinbutton|radio|checkbox)(?! ")\b.*/g),
  ).toBeNull();
  const controls = game.page.locator(`${within} ${CONTROLS}:not(:disabled, div)`);
  const count = await controls.count();
  for (let press = 0; press < count + 10; press++) await game.page.keyboard.press('Tab');
  const missed = await controls.evaluateAll((all) =>
    all.filter((each) => !('reached' in each.dataset)).map((each) => each.outerHTML),
  );
  expect(missed).toEqual([]);
}

const NOTE_FOCUS = "addEventListener('focusin', ({ target }) => (target.dataset.reached = ''))";

test.each(MODES)('in %s every control has a name and can be reached by Tab', async (mode) => {
  const game = await open('', { before: NOTE_FOCUS });
  await game.follow(mode);
  await expectNamedAndTabbable(game, 'body');
});

test('so can those of the menu, the pause screen and Settings', async () => {
  const game = await open('', { before: NOTE_FOCUS });
  await game.press('p');
  await expectNamedAndTabbable(game, '#pause-screen');
  await game.openMenu();
  await expectNamedAndTabbable(game, '#menu');
  await game.click('Settings');
  await expectNamedAndTabbable(game, 'dialog[open]');
});

test('a button that was reached by Tab is pressed by Space', async () => {
  const game = await open();
  await game.press('Tab');
  await game.press('Space');
  expect(await game.status()).toContain('Paused');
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

test('the arrow keys choose a mode from the menu', async () => {
  const game = await open();
  await game.openMenu();
  for (const key of ['ArrowDown', 'ArrowRight', 'ArrowRight', 'Enter']) await game.press(key);
  await game.until(async () => (await game.page.title()) === 'Space Wars', 1, 50);
  expect(await game.page.locator('dialog[open]').count()).toBe(0);
});

test('the menu pauses a ball in flight, and only holds one that waits', async () => {
  const game = await open();
  for (const status of ['Press Space to launch.', 'Paused. Press P to carry on']) {
    await game.openMenu();
    await game.press('Escape');
    expect(await game.status()).toBe(status);
    await game.press('Space');
  }
});

test('full screen can be entered and left', async () => {
  const game = await open();
  for (const [label, isFull] of [
    ['Full screen', true],
    ['Exit full screen', false],
  ] as const) {
    await game.click(label);
    await game.until(() => game.page.evaluate(`!!document.fullscreenElement === ${isFull}`), 1);
  }
  expect(await game.status()).toContain('to launch');
});

test('the menu reaches every mode, in any order, with one canvas', async () => {
  const game = await open();
  const { bricks } = await game.scene();
  const titles = new Set<string>();
  for (const mode of [...MODES, ...[...MODES].reverse()]) {
    await game.follow(mode);
    titles.add(await game.page.title());
  }
  expect([titles.size, await game.page.locator('canvas').count()]).toEqual([MODES.length, 1]);
  expect((await game.scene()).bricks).toEqual(bricks);
});

test('the style sheet has the prefix that Safari needs', async () => {
  const game = await open();
  expect(await game.page.locator('head style').first().textContent()).toMatch(
    /#stage\{[^}]*-webkit-user-select:none/,
  );
});
