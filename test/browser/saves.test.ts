import { readFileSync } from 'node:fs';
import { emptySave, writeSave } from '../../sketch/arcade/formats/save/save';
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

const isMuted = async ({ page }: GamePage) => (await page.getByText('Unmute').count()) === 1;

async function importSave(game: GamePage, text: string) {
  await game.click('Settings');
  await game.choose('Import save', { 'save.json': text });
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
  await game.press('m');
  await game.reload();
  expect(await game.hud()).toContain('Level 2 of 3');
  expect(await cleared(game)).toEqual(['1. One ✓ Best 1,205']);
  expect(await isMuted(game)).toBe(true);
});

test('a cleared level shows its stars until the next serve, and the end its figures', async () => {
  const game = await openShort();
  const results = () => game.page.getByRole('region', { name: 'Results' });
  await clearLevel(game);
  expect(await results().innerText()).toMatch(/One cleared[^]*1,205/);
  expect(await results().getByRole('img').getAttribute('aria-label')).toBe('3 of 3 stars');
  await game.press('Space');
  expect(await results().count()).toBe(0);
  await game.frames(30);
  await clearLevel(game);
  expect(await results().innerText()).toMatch(/SCORE\s+3,615\s+LEVEL\s+3\s+TIME/);
});

test('the demo and opened levels set no records', async () => {
  const game = await openShort();
  await game.click('Demo');
  await game.untilStatus('Winner!');
  await game.openLevel({ name: 'Mine', bricks: [{ x: 250, y: 300, id: 'brick_red' }] });
  await clearLevel(game);
  expect(await game.status()).toContain('Winner!');
  await game.reload();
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
  await second.reload();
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
  await away.press('m');
  await away.follow('Classic');
  await importSave(away, text.slice(0, 40));
  await away.until(async () => (await away.alert()).includes('save.json was not imported'));
  await importSave(away, text);
  await away.untilStatus('Imported save.json');
  await away.frames(1);
  expect(await away.status()).toMatch(/1 cleared level, 3 stars, 1 better score.*level 2, Two/);
  expect([await away.hud(), await isMuted(away)]).toEqual([
    expect.stringContaining('Level 2 of 3'),
    true,
  ]);
  expect(await cleared(away)).toEqual(['1. One ✓ Best 1,205']);
});

test('a save from a newer version is reported and left untouched', async () => {
  const newer = '{"format":"breaker-save","version":9}';
  const game = await openShort();
  await game.page.evaluate((text) => localStorage.setItem('breaker.save', text), newer);
  await game.reload();
  expect(await game.alert()).toContain('newer version');
  await clearLevel(game);
  await game.reload();
  expect(await game.hud()).toContain('Level 2 of 3');
  expect(await game.page.evaluate("localStorage.getItem('breaker.save')")).toBe(newer);

  await game.click('Settings');
  await game.click('Delete it');
  expect(await game.alert()).toBe('');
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

  await importSave(game, writeSave({ ...emptySave(), levels: { two: 5 } }));
  await game.until(() => game.alert(), 1);
  expect(await game.alert()).toMatch(/cannot be stored.*only until you close or reload/);
  expect(await game.status()).not.toContain('Imported');
});

test('the longest combo is that of the whole game, also across a demo', async () => {
  // Only the first level has a second brick, just above the other.
  const second = "bricks: [[250, 300, 0], ...(name === 'One' ? [[250, 290, 0]] : [])]";
  const game = await open('', {
    before: SHORT_CAMPAIGN.replace('bricks: [[250, 300, 0]]', second),
  });
  await clearLevel(game);
  await game.frames(30);
  await clearLevel(game);
  await game.click('Demo');
  await game.click('Back to my game');
  await clearLevel(game);
  expect(await game.status()).toContain('Longest combo ×2');
});
