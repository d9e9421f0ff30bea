import { readFileSync } from 'node:fs';
import { useBrowser, type GamePage } from './harness';

const open = useBrowser();

/** Swaps the campaign for three levels of one brick each, so that a level takes one serve. */
const SHORT_CAMPAIGN = `
  const find = document.getElementById.bind(document);
  const level = (name) => ({ name, styles: [{ id: 'brick_red' }], bricks: [[250, 300, 0]] });
  const textContent = JSON.stringify({ one: level('One'), two: level('Two'), three: level('Three') });
  document.getElementById = (id) => (id === 'data-campaign' ? { textContent } : find(id));
`;
const openShort = (more = '', beside?: GamePage) =>
  open('', { before: SHORT_CAMPAIGN + more, beside });

async function clearLevel(game: GamePage) {
  await game.press('Space');
  await game.frames(30);
}

async function reload(game: GamePage) {
  await game.page.reload();
  await game.ready();
}

async function cleared(game: GamePage) {
  await game.click('Levels');
  const cards = await game.page.locator('.picker .cleared').allTextContents();
  await game.click('Close');
  return cards;
}

test('progress, best scores and settings survive a reload', async () => {
  const game = await openShort();
  await clearLevel(game);
  await game.click('Mute');
  await reload(game);
  expect(await game.hud()).toContain('Level 2 of 3');
  expect(await cleared(game)).toEqual(['1. One ✓ Best 1,205']);
  expect(await game.page.getByRole('button', { name: 'Unmute' }).count()).toBe(1);
});

test('the demo and opened levels set no records', async () => {
  const game = await openShort();
  await game.click('Demo');
  await game.untilStatus('Winner!');
  await game.openLevel({ name: 'Mine', bricks: [{ x: 250, y: 300, id: 'brick_red' }] });
  await clearLevel(game);
  expect(await game.status()).toContain('Winner!');
  await reload(game);
  expect(await cleared(game)).toEqual([]);
});

test("two tabs keep each other's progress", async () => {
  const first = await openShort();
  const second = await openShort('', first);
  await second.click('Levels');
  await second.click(/^3\. Three/);
  await clearLevel(second);
  await clearLevel(first);
  await first.until(async () => (await cleared(first)).length === 2, 1, 50);
  await reload(second);
  expect(await cleared(second)).toHaveLength(2);
});

test('an exported save is imported in another browser, and a bad one is refused', async () => {
  const home = await openShort();
  await clearLevel(home);
  await home.click('Settings');
  const [download] = await Promise.all([
    home.page.waitForEvent('download'),
    home.click('Export save'),
  ]);
  const text = readFileSync(await download.path(), 'utf8');

  const away = await openShort();
  await away.click('Settings');
  await away.choose('Import save', { 'cut.json': text.slice(0, 40) });
  await away.until(async () => (await away.alert()).includes('cut.json was not imported'));
  await away.click('Settings');
  await away.choose('Import save', { 'save.json': text });
  await away.untilStatus('Imported save.json');
  expect(await cleared(away)).toEqual(['1. One ✓ Best 1,205']);
});

test('a save from a newer version is reported and left untouched', async () => {
  const newer = '{"format":"breaker-save","version":9}';
  const game = await openShort();
  await game.page.evaluate((text) => localStorage.setItem('breaker.save', text), newer);
  await reload(game);
  expect(await game.alert()).toContain('newer version');
  await clearLevel(game);
  await reload(game);
  expect(await game.hud()).toContain('Level 2 of 3');
  expect(await game.page.evaluate("localStorage.getItem('breaker.save')")).toBe(newer);
});

test.each([
  ['refused', "Object.defineProperty(window, 'localStorage', { get() { throw new Error('No') } })"],
  ['full', "Storage.prototype.setItem = () => { throw new Error('Full') }"],
])('with storage %s, play goes on and the player is told', async (_, script) => {
  const game = await openShort(script);
  await clearLevel(game);
  expect(await game.status()).toContain('cannot be stored');
  expect(await game.hud()).toContain('Level 2 of 3');
  expect(await cleared(game)).toHaveLength(1);
});

test('the longest combo is that of the whole game, also across a demo', async () => {
  const game = await openShort();
  await clearLevel(game);
  await clearLevel(game);
  await game.click('Demo');
  await game.click('Back to my game');
  await clearLevel(game);
  expect(await game.status()).toContain('Longest combo ×2');
});
