import { readFileSync } from 'node:fs';
import { unzipSync } from 'fflate';
import { setLevel } from '../level-sets';
import { bricksOn, downloadFrom, drag, placeOf, reload, untilNamed } from './editor-page';
import { PHONE, PHONE_SIDEWAYS, useBrowser } from './harness';

const open = useBrowser();

test('a level is painted, downloaded, reopened and won', async () => {
  const editor = await open('#editor');
  expect(await bricksOn(editor)).toEqual([]);
  await editor.click('brick_red');
  await drag(editor, [[13, 20]]);
  await editor.page.getByLabel('Hit points').fill('2');
  await editor.page.getByLabel('Power-up').selectOption('Wide paddle');
  await drag(editor, [[13, 19]]);
  await editor.page.getByLabel('Name').fill('Tower');
  await editor.page.getByLabel('Next level').fill('level2');

  const { name, text } = await downloadFrom(editor);
  expect(name).toBe('Tower.json');
  expect(JSON.parse(text)).toStrictEqual({
    name: 'Tower',
    next_level: 'level2',
    bricks: [
      { x: 260, y: 200, id: 'brick_red' },
      { x: 260, y: 190, id: 'brick_red', hp: 2, powerup: 'paddleup' },
    ],
  });

  const game = await open('#classic');
  await game.choose('Open levels', { [name]: text });
  await game.until(async () => (await game.hud()).includes('Tower'), 1);
  await game.press('Space');
  await game.untilStatus('Winner!');
});

test('"Try it" plays the draft, leaves progress and opened levels alone, and comes back', async () => {
  const game = await open();
  await game.openLevel({ name: 'Opened', bricks: [{ x: 0, y: 0, id: 'brick_red' }] });
  await game.follow('Editor');
  const stored = () => game.page.evaluate(() => ({ ...localStorage, 'breaker.draft': '' }));
  const before = await stored();
  await game.click('Try it');
  expect(await game.alert()).toContain('Paint at least one brick');

  await drag(game, [[13, 30]]);
  expect(await game.alert()).toBe('');
  await game.click('Try it');
  await game.untilStatus('launch');
  expect(await bricksOn(game)).toEqual(['260,300']);
  await game.press('Space');
  await game.untilStatus('Winner!');
  expect(await stored()).toEqual(before);

  await game.click('Keep editing');
  await game.untilStatus('1 brick');
  await game.press('Control+z');
  expect(await bricksOn(game)).toEqual([]);
  await game.follow('Campaign');
  await game.until(async () => (await game.hud()).includes('Opened'), 1);
});

test('a fast drag has no gaps, stops at y=350, and is one step under every undo key', async () => {
  const editor = await open('#editor');
  await drag(editor, [
    [0, 30],
    [25, 30],
    [25, 39],
  ]);
  expect(await bricksOn(editor)).toHaveLength(26 + 5);
  for (const modifier of ['Control', 'Meta']) {
    for (const redo of ['Shift+Z', 'y']) {
      await editor.press(`${modifier}+z`);
      expect(await bricksOn(editor)).toEqual([]);
      await editor.press(`${modifier}+${redo}`);
      expect(await bricksOn(editor)).toHaveLength(31);
    }
  }
  await drag(
    editor,
    [
      [1, 30],
      [25, 30],
      [25, 39],
    ],
    'right',
  );
  expect(await bricksOn(editor)).toEqual(['0,300']);
});

test('a text field keeps its own keys and its own undo', async () => {
  const editor = await open('#editor');
  const name = editor.page.getByLabel('Name');
  await drag(editor, [[0, 0]]);
  await name.pressSequentially('fix the box 2');
  await editor.press('Backspace');
  await editor.press('Control+z');
  expect(await name.inputValue()).toBe('fix the box 2');
  for (let more = 0; more < 20; more++) await editor.press('Control+z');
  expect([await name.inputValue(), await bricksOn(editor)]).toEqual(['', ['0,0']]);
});

test('hit points that no file may hold are refused with the reason', async () => {
  const editor = await open('#editor');
  const hitPoints = editor.page.getByLabel('Hit points');
  await hitPoints.fill('7');
  for (const wrong of ['0', '2.5', '1000001', '']) {
    await hitPoints.fill(wrong);
    await editor.press('Enter');
    expect(await editor.alert()).toContain('from 1 to 1,000,000');
    expect(await hitPoints.inputValue()).toBe('7');
    await editor.click('Dismiss');
  }
});

test('hit points typed past the limit paint nothing, and leave the brush as it was', async () => {
  const editor = await open('#editor');
  await editor.page.getByLabel('Hit points').fill('');
  await editor.page.getByLabel('Hit points').pressSequentially('2000000');
  await drag(editor, [[0, 0]]);
  expect([await editor.alert(), await bricksOn(editor)]).toEqual([
    expect.stringContaining('It stays at 1.'),
    [],
  ]);
  await drag(editor, [[0, 0]]);
  expect([await editor.alert(), await editor.status()]).toEqual([
    '',
    'x 0, y 0: brick_blue · 1 brick',
  ]);
});

test('a kind and a size are painted, and a level of only steel is refused', async () => {
  const editor = await open('#editor');
  await editor.page.getByLabel('Kind').selectOption('steel');
  await editor.page.getByLabel('Width').fill('60');
  await editor.page.getByLabel('Height').fill('20');
  await drag(editor, [
    [0, 0],
    [3, 0],
  ]);
  await editor.click('Try it');
  expect(await editor.alert()).toContain('that an ordinary hit can break');
  await editor.page.getByLabel('Kind').selectOption('explosive');
  await drag(editor, [[0, 0]]);
  const large = { y: 0, id: 'brick_blue', width: 60, height: 20 };
  expect(JSON.parse((await downloadFrom(editor)).text).bricks).toEqual([
    { x: 0, kind: 'explosive', ...large },
    { x: 60, kind: 'steel', ...large },
  ]);
});

test("a level of an LBreakout set is edited on that set's grid, and keeps its author", async () => {
  const editor = await open('#editor');
  await editor.choose('Open levels', { Home: setLevel('Gate', ['d']) + setLevel('Yard', ['h']) });
  await editor.page.getByRole('dialog').waitFor();
  await editor.click(/Yard/);
  await untilNamed(editor, 'Yard');
  await drag(editor, [[2, 0]]);
  const like = { y: 0, id: 'brick_blue', width: 37.14, height: 18.57 };
  expect(JSON.parse((await downloadFrom(editor)).text)).toEqual({
    name: 'Yard',
    author: 'Ada',
    bricks: [
      { x: 0, ...like },
      { x: 37.14, ...like },
    ],
  });
});

test('files of one name inside are edited as a chain, and downloaded together', async () => {
  const file = (link, bricks = '') =>
    `{"name": "Same", "next level": "${link}", "bricks": [{"x": 0, "y": 0, "id": "brick_blue", "hp": "1"}${bricks}]}`;
  const added = (x) => `, {"x": ${x}, "y": 0, "id": "brick_blue", "hp": "1"}`;
  const editor = await open('#editor');
  await editor.choose('Open levels', {
    'One.json': file('Two.json'),
    'Two.json': file('Three.json'),
  });
  await editor.page.getByRole('dialog').waitFor();
  await editor.click(/Two\.json/);
  expect(await editor.status()).not.toContain('chain ends');
  await drag(editor, [[2, 0]]);
  await editor.page.getByRole('combobox', { name: 'File' }).selectOption('One.json');
  await drag(editor, [[1, 0]]);
  await reload(editor);
  expect(await downloadFrom(editor)).toEqual({
    name: 'One.json',
    text: file('Two.json', added(20)),
  });
  const waiting = editor.page.waitForEvent('download');
  await editor.click('Download all');
  const files = Object.entries(unzipSync(readFileSync(await (await waiting).path())));
  expect(files.map(([name, bytes]) => [name, Buffer.from(bytes).toString()])).toEqual([
    ['One.json', file('Two.json', added(20))],
    ['Two.json', file('Three.json', added(40))],
  ]);
});

test('the keyboard alone paints, erases, mirrors, tries and comes back', async () => {
  const editor = await open('#editor');
  const { keyboard } = editor.page;
  await editor.press('4');
  await keyboard.down('Space');
  // A held arrow repeats.
  for (let repeat = 0; repeat < 3; repeat++) await keyboard.down('ArrowRight');
  await keyboard.up('ArrowRight');
  await keyboard.up('Space');
  await editor.press('ArrowLeft');
  await editor.press('Delete');
  expect(await bricksOn(editor)).toEqual(['260,100', '280,100', '320,100']);

  await editor.press('Shift+ArrowUp');
  const mirror = editor.page.getByRole('button', { name: 'Mirror' });
  while (!(await mirror.evaluate((button) => button.matches(':focus'))))
    await keyboard.press('Tab');
  for (const state of ['true', 'false', 'true']) {
    await editor.press('Space');
    expect(await mirror.getAttribute('aria-pressed')).toBe(state);
  }
  await editor.press('ArrowUp');
  await editor.press('Space');
  expect((await bricksOn(editor)).slice(3)).toEqual(['300,40', '200,40']);
  expect(await editor.status()).toBe('x 300, y 40: brick_red · 5 bricks');

  await editor.press('t');
  await editor.untilStatus('launch');
  await editor.press('Control+z');
  await editor.press('Escape');
  await editor.untilStatus('5 bricks');
});

test.each([
  ['upright', PHONE],
  ['on its side', PHONE_SIDEWAYS],
])('a phone %s paints by tap, drag and cursor pad, and a pinch only zooms', async (_, phone) => {
  const editor = await open('#editor', phone);
  const device = await editor.page.context().newCDPSession(editor.page);
  const touch = async (type, ...cells: number[][]) => {
    const places = await Promise.all(cells.map(([column, row]) => placeOf(editor, column, row)));
    const touchPoints = places.map((place, id) => ({ ...place, id }));
    await device.send('Input.dispatchTouchEvent', { type, touchPoints });
  };
  await touch('touchStart', [2, 2]);
  await touch('touchMove', [2, 12]);
  await touch('touchEnd');
  await editor.untilStatus('11 bricks');
  const { x, y } = await placeOf(editor, 20, 20);
  await editor.page.touchscreen.tap(x, y);
  for (const name of ['Cursor down', 'Here']) await editor.page.getByRole('button', { name }).tap();
  await editor.untilStatus('13 bricks');
  expect((await bricksOn(editor)).slice(11)).toEqual(['400,200', '400,210']);

  await touch('touchStart', [10, 10]);
  await touch('touchStart', [10, 10], [14, 14]);
  for (let by = 1; by <= 5; by++) await touch('touchMove', [10 - by, 10 - by], [14 + by, 14 + by]);
  await touch('touchEnd');
  await editor.until(() => editor.page.evaluate('visualViewport.scale > 1'), 1);
  expect(await bricksOn(editor)).toHaveLength(13);
  expect(await editor.page.evaluate('panel.scrollWidth - panel.clientWidth')).toBe(0);
});

test('opening and downloading keeps all that the reader kept, and names stay text', async () => {
  const level = {
    name: '../<img src=x onerror=oops()>',
    next_level: 'Level 2.json',
    bricks: [
      { x: 33.25, y: -4, id: '<b>gold</b>', hp: 1_000_000 },
      { x: 40, y: 0, id: 'brick_red', powerup: 'multiball' },
      { x: 40, y: 0, id: 'brick_red' },
    ],
  };
  const editor = await open('#editor');
  await drag(editor, [[5, 5]]);
  await editor.choose('Open levels', { 'odd.json': level });
  await untilNamed(editor, level.name);
  const { name, text } = await downloadFrom(editor);
  expect([name, JSON.parse(text)]).toEqual(['odd.json', level]);

  await editor.click('Undo');
  expect(await bricksOn(editor)).toEqual(['100,50']);
  await editor.choose('Open levels', { 'cut.json': '{"bricks": [' });
  await editor.until(async () => (await editor.alert()).includes('cut off'), 1);
  expect(await bricksOn(editor)).toEqual(['100,50']);
});

test('of several files the user chooses one, and a campaign level can be a start', async () => {
  const bricks = [{ x: 0, y: 0, id: 'brick_red' }];
  const editor = await open('#editor');
  await editor.choose('Open levels', { 'one.json': { bricks }, 'two.json': { bricks } });
  await editor.page.getByRole('dialog').waitFor();
  await editor.click(/two/);
  await untilNamed(editor, 'two');
  await drag(editor, [[1, 0]]);
  await editor.click('Start from…');
  await editor.click(/Heart/);
  await untilNamed(editor, 'Heart');
  await editor.click('New');
  expect(await bricksOn(editor)).toEqual([]);
  await editor.click('Start from…');
  expect(await editor.page.getByRole('button', { name: '3. Heart' }).count()).toBe(1);
  await editor.click(/two Earlier draft/);
  expect(await bricksOn(editor)).toEqual(['0,0', '20,0']);
});
