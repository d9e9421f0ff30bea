import { brick } from '../games';
import { useBrowser, type GamePage } from './harness';

const open = useBrowser();
const MINE = { name: 'Mine', bricks: [brick(0, 0)] };

async function goTo(game: GamePage, route: string) {
  await game.page.evaluate(`location.hash = '${route}'`);
  const link = game.page.locator(`nav a[href="${route.split('/')[0]}"][aria-current]`);
  await game.until(() => link.count(), 0);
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

  await game.click('Resume');
  await goTo(game, '#free-flight');
  await goTo(game, route);
  expect(await game.status()).toContain('Paused');
});

test('a game of Space Wars waits too', async () => {
  const game = await open('#space-wars/42');
  await game.page.keyboard.down('Space');
  await game.page.keyboard.down('ArrowLeft');
  await game.until(async () => !(await game.hud()).includes('Score 0'));
  await game.page.keyboard.up('Space');
  const before = await game.hud();
  await goTo(game, '#classic');
  await goTo(game, '#space-wars/42');
  expect([await game.hud(), await game.status()]).toEqual([
    before,
    expect.stringContaining('Paused'),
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
  const game = await open('', {
    before: `localStorage['breaker.save'] = '${JSON.stringify(save)}'`,
  });
  await game.openLevel(MINE);
  await game.click('Close my levels');
  expect(await game.hud()).toContain('Level 2 of 20');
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
