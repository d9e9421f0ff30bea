import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readReplay } from '../../sketch/arcade/formats/replay/replay';
import { brick } from '../games';
import { useBrowser, type GamePage } from './harness';
import { button, pointOn } from './space-wars-harness';

const open = useBrowser();
const MINE = { name: 'Mine', bricks: [brick(0, 0)] };

async function goTo(game: GamePage, route: string) {
  await game.page.evaluate(`location.hash = '${route}'`);
  const link = `nav a[href="${route.split('/')[0]}"][aria-current]`;
  await game.until(async () => (await game.textsOf(link)).length, 0);
  await game.frames(2);
}

/** The combo is the view's, and is no part of the game. */
async function state(game: GamePage) {
  const { balls, paddles, bricks } = await game.scene();
  return { balls, paddles, bricks, hud: (await game.hud()).replace(/Combo \S+/, '') };
}

async function playAndPause(game: GamePage, key = 'Space') {
  await game.press(key);
  await game.frames(60);
  await game.press('p');
  return state(game);
}

test.each([
  ['#', 'Space'],
  ['#classic', 'Space'],
  ['#two-player', 'w'],
])('a game in %s waits, paused, while another route is shown', async (route, launch) => {
  const game = await open(route);
  const before = await playAndPause(game, launch);
  await goTo(game, '#editor');
  await goTo(game, route);
  expect(await state(game)).toEqual(before);

  await game.press('p');
  await goTo(game, '#free-flight');
  await goTo(game, route);
  expect(await game.status()).toContain('Paused');
});

test('a game of Space Wars outlasts another route, a reload and a stray Restart', async () => {
  const game = await open('#space-wars/42');
  await game.page.keyboard.down('Space');
  await game.page.keyboard.down('ArrowLeft');
  await game.until(async () => !(await game.hud()).includes('Score 0'));
  await game.page.keyboard.up('Space');
  const before = await game.hud();
  const expectAsBefore = async () =>
    expect([await game.hud(), await game.status()]).toEqual([
      before,
      expect.stringContaining('Paused'),
    ]);
  await goTo(game, '#classic');
  await goTo(game, '#space-wars/42');
  await expectAsBefore();
  await game.reload();
  await expectAsBefore();
  await game.click('Restart');
  expect(await game.hud()).toContain('Score 0');
  await game.click('Undo new game');
  await expectAsBefore();
});

test.each([
  ['#', 'Space'],
  ['#classic', 'Space'],
  ['#two-player', 'w'],
])('a game in %s comes back paused after a reload, time after time', async (route, launch) => {
  const game = await open(route);
  await game.hold('ArrowRight', 1);
  await game.press(launch);
  await game.frames(40);
  // No pause comes before this one.
  await game.reload();
  expect(await game.status()).toContain('Paused');
  await game.press('p');
  await game.frames(15);
  await game.press('p');
  const before = await state(game);
  expect(before.balls[0].y).toBeLessThan(300);
  await game.reload();
  expect(await state(game)).toEqual(before);
});

test('a game on opened levels outlasts its tab, and so does the one that waits behind it', async () => {
  const first = await open();
  const campaign = await playAndPause(first);
  await first.openLevel(MINE);
  const mine = await playAndPause(first);
  await first.page.close();
  const game = await open('', { beside: first });
  expect(await state(game)).toEqual(mine);
  await game.click('Close my levels');
  expect(await state(game)).toEqual(campaign);
  await game.click('Back to my levels');
  expect(await state(game)).toEqual(mine);
});

test('a game that has ended does not come back', async () => {
  const game = await open();
  await game.openLevel({ name: 'Short', bricks: [brick(250, 20)] });
  await game.press('Space');
  await game.reload();
  await game.press('p');
  await game.untilStatus('Winner!');
  await game.reload();
  expect([await game.hud(), await game.status()]).toEqual([
    expect.stringContaining('First Light'),
    'Press Space to launch.',
  ]);
});

test('a stored game that is damaged is reported, and a new one is ready', async () => {
  const game = await open('', { stored: { 'breaker.game.campaign': '{"form' } });
  expect(await game.status()).toContain('to launch');
  expect(await game.alert()).toMatch(/stored game could not be read.*cut off/);
});

test.each<[string, (game: GamePage) => Promise<unknown>]>([
  ['Restart', (game) => game.click('Restart')],
  [
    'Restart, Restart and Enter',
    async (game) => {
      await game.click('Restart');
      await game.click('Restart');
      await game.press('Enter');
    },
  ],
  [
    'picking a level during the demo',
    async (game) => {
      for (const name of ['Demo', 'Levels', /^3\. /]) await game.click(name);
    },
  ],
])('%s can be undone, even after a reload', async (_, end) => {
  const game = await open();
  const before = await playAndPause(game);
  await end(game);
  expect(await state(game)).not.toEqual(before);
  await game.reload();
  await game.click('Back to the last game');
  expect(await state(game)).toEqual(before);
});

test('a false start after a stray Restart does not push the real game out of Undo', async () => {
  const game = await open();
  await game.frames(1000);
  const before = await playAndPause(game);
  await game.click('Restart');
  await game.press('Space');
  await game.click('Restart');
  await game.click('Undo new game');
  expect(await state(game)).toEqual(before);
});

test('a new game in a tab that was already open keeps the game of another tab', async () => {
  const first = await open();
  const second = await open('', { beside: first });
  const before = await playAndPause(first);
  await first.page.close();
  await second.hold('ArrowLeft', 20);
  await playAndPause(second);
  await second.reload();
  await second.click('Back to the last game');
  expect(await state(second)).toEqual(before);
});

test('a level that was picked among opened ones is still there after a reload', async () => {
  const game = await open();
  await game.choose('Open levels', { 'a.json': MINE, 'b.json': { ...MINE, name: 'Second' } });
  await game.until(async () => (await game.hud()).includes('Mine'), 1);
  await game.click('Levels');
  await game.click(/^2\. /);
  await game.reload();
  expect(await game.hud()).toContain('Second');
});

test('a double click that ends a pause leaves the paddle where it was', async () => {
  const game = await open();
  const { paddles } = await game.scene();
  await game.press('p');
  expect((await game.scene()).texts).toEqual(['Paused', 'Press P to carry on']);
  await game.page.mouse.move(100, 300);
  for (const clickCount of [1, 2]) {
    await game.page.mouse.down({ clickCount });
    await game.page.mouse.up({ clickCount });
    await game.frames(10);
  }
  await game.untilStatus('to launch');
  await game.frames(2);
  expect((await game.scene()).paddles).toEqual(paddles);
});

test.each([0.1, 0.5, 0.9])(
  'a double click %d of the way along "Back to my game" does only that',
  async (along) => {
    const game = await open();
    const before = await playAndPause(game);
    await game.click('Demo');
    const { mouse } = game.page;
    const { x, y } = await pointOn(button(game, 'Back to my game'), along, 0.2);
    await mouse.move(x, y);
    for (const clickCount of [1, 2]) {
      await mouse.down({ clickCount });
      await mouse.up({ clickCount });
      await game.frames(10);
    }
    expect([await state(game), await game.status()]).toEqual([before, 'Paused. Click to carry on']);
  },
);

test('a picked level is still there after another route, and after a reload', async () => {
  const game = await open();
  await game.click('Levels');
  await game.click(/^3\. /);
  await goTo(game, '#editor');
  await goTo(game, '#');
  expect(await game.hud()).toContain('Level 3 of');
  await game.reload();
  expect([await game.hud(), await game.status()]).toEqual([
    expect.stringContaining('Level 3 of'),
    'Press Space to launch.',
  ]);
});

test('a game waits while opened levels are played, wherever they were opened', async () => {
  const game = await open();
  const before = await playAndPause(game);
  await game.openLevel(MINE);
  await game.click('Close my levels');
  expect(await state(game)).toEqual(before);

  await goTo(game, '#classic');
  await game.openLevel(MINE);
  await goTo(game, '#');
  expect(await game.hud()).toContain('Mine');
  await game.click('Close my levels');
  expect(await state(game)).toEqual(before);
});

test('closing opened levels goes back to the first level not yet cleared', async () => {
  const save = {
    ...{ format: 'breaker-save', version: 1, levels: { '01-first-light': 5 }, best: {} },
    settings: { volume: 1, muted: false },
  };
  const game = await open('', { stored: { 'breaker.save': JSON.stringify(save) } });
  await game.openLevel(MINE);
  await game.click('Close my levels');
  expect(await game.hud()).toContain('Level 2 of ');
});

test('a dialog does not outlast its route or its levels', async () => {
  const game = await open();
  const dialogs = game.page.locator('dialog[open]');
  await game.click('Levels');
  await game.openLevel(MINE);
  expect(await dialogs.count()).toBe(0);
  await game.click('Levels');
  await goTo(game, '#space-wars');
  expect(await dialogs.count()).toBe(0);
});

test('an error does not follow the player to another route', async () => {
  const game = await open('#space-wars/abc');
  expect(await game.alert()).toContain('no usable seed');
  await goTo(game, '#classic');
  expect(await game.alert()).toBe('');
});

/** Presses a button in the row of My games that has these words. */
async function inMyGames(game: GamePage, words: string | RegExp, name: string) {
  await game.click('My games');
  await game.page.locator('.my-games li', { hasText: words }).getByRole('button', { name }).click();
  await game.frames(2);
}

test('a tab that goes on from an old pause leaves a way back to the later game', async () => {
  const first = await open();
  await playAndPause(first);
  const second = await open('', { beside: first });
  const later = await playAndPause(second, 'p');
  await second.page.close();
  await first.press('p');
  await first.press('p');
  expect(await first.status()).toContain('also played in another tab');
  await first.reload();
  await first.click('Back to the last game');
  expect(await state(first)).toEqual(later);
});

test('opened levels outlast a reload before the first serve, until Campaign is chosen', async () => {
  const game = await open();
  await game.openLevel(MINE);
  await game.reload();
  expect(await game.hud()).toContain('Mine');
  await game.follow('Campaign');
  expect(await game.hud()).toContain('First Light');
  await game.reload();
  expect(await game.hud()).toContain('First Light');
});

test('My games lists the games of every mode, to carry on, watch, save or delete', async () => {
  const file = join(__dirname, '../sketch/arcade/platform/kept/stored-games-1.json');
  const game = await open('#editor', { stored: JSON.parse(readFileSync(file, 'utf8')) });
  await game.click('My games');
  expect((await game.textsOf('.my-games b')).sort()).toEqual([
    ...['Campaign', 'Campaign', 'Classic', 'Endless, seed 20270309', 'Endless, seed 7'],
    ...['Free flight', 'My levels: Mine', 'Space Wars, seed 42', 'Two players'],
  ]);
  await game.click('Close');

  await inMyGames(game, 'seed 7', 'Carry on');
  expect([game.page.url(), await game.status()]).toEqual([
    expect.stringMatching(/#endless\/7$/),
    expect.stringContaining('Paused'),
  ]);
  await inMyGames(game, 'Two players', 'Watch');
  expect([await game.hud(), await game.status()]).toEqual([
    expect.stringContaining('Player 2'),
    expect.stringContaining('Replay'),
  ]);
  const replay = await game.download(() => inMyGames(game, 'Classic', 'Save replay'));
  expect(readReplay(String(replay)).game).toMatchObject({
    phase: 'playing',
    options: { classic: true },
  });
  await game.click('Close');

  const flight = await game.download(() => inMyGames(game, 'Space Wars', 'Save replay'));
  await game.page.locator('.my-games li', { hasText: 'Space Wars' }).getByText('Delete').click();
  await game.page
    .getByRole('dialog', { name: 'Delete this game?' })
    .getByText('Delete', { exact: true })
    .click();
  expect(await game.textsOf('.my-games li')).toHaveLength(8);
  await game.choose('Open levels', { 'flight.json': flight });
  await game.untilStatus('End of the replay');
  expect(await game.page.title()).toBe('Space Wars');
});
