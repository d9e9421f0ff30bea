import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { emptySave, writeSave } from '../../sketch/arcade/formats/save/save';
import { brick } from '../games';
import { setLevel } from '../level-sets';
import { useBrowser, type GamePage } from './harness';

const open = useBrowser();
const overhead = (name: string, more = {}) => ({ name, bricks: [brick(250, 300)], ...more });
const untilShown = (game: GamePage, text: string) =>
  game.until(async () => (await game.hud()).includes(text), 1);

test('several files are played along their chain, to the win', async () => {
  const game = await open();
  await game.choose('Open levels', {
    'a.json': overhead('Last'),
    'b.json':
      '\ufeff{ “Name”: “Start”, "next level": "A",\n"bricks": [{ "x": "250" "y": 300, "id": "brick_red" },] }',
  });
  await untilShown(game, 'Level 1 of 2 Start');
  expect(await game.status()).toContain('b.json:2:24: a comma is missing');
  await game.press('Space');
  await untilShown(game, 'Level 2 of 2 Last');
  await game.press('Space');
  await game.untilStatus('Winner!');
});

test('an LBreakout set, whose name has no extension, can be chosen and played', async () => {
  const game = await open();
  expect(await game.page.getByLabel('Open levels').getAttribute('accept')).toBeNull();
  const middle = ['......dd'];
  await game.choose('Open levels', {
    Home: setLevel('Gate', middle, ['......~~']) + setLevel('Yard', middle),
  });
  await untilShown(game, 'Level 1 of 2 Gate');
  expect(await game.textsOf('#notice')).toEqual([
    'Parts of this set that Breaker lacks are left out.',
  ]);
  await game.press('Space');
  expect(await game.textsOf('#notice')).toEqual(['']);
});

test.each(['Space Wars', 'Endless'])(
  "a level's warnings follow it to another mode, but not into %s",
  async (mode) => {
    const game = await open();
    await game.openLevel({ name: 'Wide', bricks: [brick(250, 300), brick(600, 0)] });
    await game.follow('Classic');
    expect(await game.status()).toContain('with 1 warning');
    await game.follow(mode);
    expect(await game.status()).not.toContain('warning');
  },
);

test('dropped files are opened, in the current mode', async () => {
  const game = await open('#classic');
  await game.page.evaluate(
    (text) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], 'dropped.json'));
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
    },
    JSON.stringify(overhead('Dropped')),
  );
  await untilShown(game, 'Dropped');
  expect(await game.hud()).toContain('Lives 1');
  await game.click('Close my levels');
  expect(await game.hud()).toContain('Classic');
});

test('a bad file shows its error and costs nothing, and the good ones can still be played', async () => {
  const game = await open();
  await game.press('Space');
  await untilShown(game, 'Score 20');
  await game.press('p');
  const before = [await game.scene(), await game.hud()];
  await game.choose('Open levels', { 'cut.json': '{ "bricks": [', 'fine.json': overhead('Fine') });
  await game.until(() => game.alert(), 1);
  expect(await game.alert()).toMatch(/cut\.json:1:14: .*cut off/);
  expect([await game.scene(), await game.hud()]).toEqual(before);

  await game.click('Use the other 1 file');
  expect([await game.hud(), await game.alert()]).toEqual([expect.stringContaining('Fine'), '']);
});

test('names and ids stay text, and an unknown id is still drawn', async () => {
  const game = await open();
  const name = '<img src=x id=planted>';
  await game.openLevel({
    name,
    bricks: [brick(0, 0, { id: name }), brick(20, 0, { id: 'constructor' })],
  });
  expect((await game.scene()).bricks).toHaveLength(2);
  await game.click('Levels');
  expect(await game.page.locator('#planted').count()).toBe(0);
});

test('a replay or a save among levels is named, and the levels are still offered', async () => {
  const game = await open();
  await game.choose('Open levels', {
    'replay.json': { format: 'breaker-replay', version: 1 },
    'save.json': { format: 'breaker-save', version: 1 },
    'fine.json': overhead('Fine'),
  });
  await game.until(() => game.alert(), 1);
  expect(await game.alert()).toMatch(/is a replay, not a level.*is a save, not a level/);
  await game.click('Use the other 1 file');
  expect(await game.hud()).toContain('Fine');
});

test('the editor tries a whole chain, tells two files of one name apart, and its zip opens anywhere', async () => {
  const game = await open('#editor');
  const files = [overhead('Start', { next_level: 'Last' }), overhead('Last')].map((level) => {
    return {
      name: 'a.json',
      mimeType: 'application/json',
      buffer: Buffer.from(JSON.stringify(level)),
    };
  });
  await game.page.getByLabel('Open levels').setInputFiles(files);
  await game.page
    .getByRole('dialog', { name: 'Choose a level to edit' })
    .getByText('1. Start')
    .click();
  await game.frames(1);
  expect(await game.textsOf('.files option')).toEqual(['a.json', '2/a.json']);
  const zip = await game.download(() => game.click('Download all'));
  await game.click('Try it');
  await untilShown(game, 'Level 1 of 2 Start');
  await game.press('Space');
  await untilShown(game, 'Level 2 of 2 Last');

  await game.follow('Space Wars');
  await game.choose('Open levels', { 'levels.zip': zip });
  await untilShown(game, 'Level 1 of 2 Start');
  expect(await game.page.title()).toBe('Breaker');
});

test('a replay with its keys sorted, and a save, each go from the editor to where they belong', async () => {
  const file = join(__dirname, '../sketch/arcade/formats/stored-replays/v1-classic.json');
  const sorted = Object.fromEntries(Object.entries(JSON.parse(readFileSync(file, 'utf8'))).sort());
  const game = await open('#editor');
  await game.choose('Open levels', { 'a.json': sorted });
  await game.untilStatus('Replay');
  expect(await game.page.title()).toBe('Breaker: classic');

  await game.follow('Editor');
  const save = { ...emptySave(), levels: { '01-first-light': 5 } };
  save.settings = { ...save.settings, muted: true, keys: { left: 'Space' } };
  await game.choose('Open replay', { 'b.json': writeSave(save) });
  await untilShown(game, 'Level 2 of');
  expect(await game.status()).toMatch(/Imported b.json.*Your keys stay as they were/);
  await game.click('Settings');
  expect(await game.textsOf('.mute p')).toEqual(['Sound is muted.']);
  await game.click('Turn it on');
  expect(await game.textsOf('.mute p')).toEqual(['Sound is on.']);
});
