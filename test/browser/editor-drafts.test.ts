import { deflateSync } from 'node:zlib';
import { bricksOn, downloadFrom, drag, placeOf, reload, untilNamed } from './editor-page';
import { useBrowser, type GamePage } from './harness';

const open = useBrowser();

async function editorWithBrick(column: number, options = {}) {
  const editor = await open('#editor', options);
  await drag(editor, [[column, 0]]);
  return editor;
}

async function linkFrom(editor: GamePage) {
  await editor.click('Share');
  return editor.page.getByLabel('Link to this level').inputValue();
}

test('a link carries the level, and even after a reload Undo brings the draft back', async () => {
  const sender = await editorWithBrick(1);
  await sender.page.getByLabel('Name').fill('<i>Gift</i> 🎁');
  const link = await linkFrom(sender);

  const first = await editorWithBrick(2);
  const receiver = await open(link, { beside: first });
  await first.page.close();
  await receiver.untilStatus('Opened "<i>Gift</i> 🎁" from a link. Undo brings back');
  await drag(receiver, [[5, 0]]);
  await reload(receiver);
  expect(await bricksOn(receiver)).toEqual(['20,0', '100,0']);
  await receiver.click('Undo');
  expect(await bricksOn(receiver)).toEqual(['20,0']);
  await receiver.click('Undo');
  expect(await bricksOn(receiver)).toEqual(['40,0']);
});

test("a link is copied, and one to somebody else's copy of the page can be pasted in", async () => {
  const sender = await editorWithBrick(1, { permissions: ['clipboard-read', 'clipboard-write'] });
  const link = await linkFrom(sender);
  await sender.click('Copy link');
  await sender.page.getByText('their own copy of Breaker').waitFor();
  expect(link).toMatch(/^#editor\/v1\/[\w-]+$/);
  expect(await sender.page.evaluate('navigator.clipboard.readText()')).toBe(link);

  const receiver = await open('#editor');
  await receiver.click('Share');
  await receiver.page.getByLabel('Link to open').fill(`file:///C:/b.html${link} `);
  await receiver.press('Enter');
  await untilNamed(receiver, 'Untitled');
  expect(await bricksOn(receiver)).toEqual(['20,0']);
});

test('a bad link says why, and leaves the draft as it was', async () => {
  const codeOf = (file) => `v1/${deflateSync(file).toString('base64url')}`;
  const good = codeOf('{"name": "Good", "bricks": [{"x": 0, "y": 0, "id": "brick_red"}]}');
  const editor = await editorWithBrick(3);
  const follow = (code) => editor.page.evaluate(`location.hash = 'editor/${code}'`);
  for (const [code, cause] of [
    [good.slice(0, -3), 'cut off or damaged'],
    ['v9/abc', 'newer version'],
    ['', 'cut off or damaged'],
    [codeOf('{"bricks": [{"x": 0}]}'), 'bricks[0].y: is missing'],
    // Unpacked to its end, this one would be found to be cut off.
    [codeOf(Buffer.alloc(64 * 1024 * 1024, ' ')).slice(0, -8), 'limit of 2 MB'],
  ]) {
    await follow(code);
    await editor.until(async () => (await editor.alert()).includes(cause), 1);
    expect(await bricksOn(editor)).toEqual(['60,0']);
  }
  await follow(good);
  await untilNamed(editor, 'Good');
  expect(await editor.alert()).toBe('');
});

test('a damaged draft is reported and kept aside, while a new one is stored', async () => {
  const editor = await open('#classic');
  await editor.page.evaluate(
    `localStorage['breaker.draft'] = '{"format":'; location.hash = 'editor'`,
  );
  await editor.until(async () => (await editor.alert()).includes('could not be read'), 1);
  await drag(editor, [[0, 0]]);
  await reload(editor);
  expect((await downloadFrom(editor, 'Download it')).text).toBe('{"format":');
  await editor.click('Delete it');
  await reload(editor);
  expect([await editor.alert(), await bricksOn(editor)]).toEqual(['', ['0,0']]);
});

test('refused storage is reported, and editing, trying and downloading go on', async () => {
  const before = `Object.defineProperty(window, 'localStorage', { get() { throw new Error('no'); } })`;
  const editor = await editorWithBrick(0, { before });
  expect(await editor.alert()).toContain('cannot be stored');
  await editor.click('Try it');
  await editor.click('Back to the editor');
  await editor.untilStatus('Not stored');
  expect(JSON.parse((await downloadFrom(editor)).text).bricks).toHaveLength(1);
});

test('the error about storage goes when there is room again, with no further edit', async () => {
  const editor = await open('#editor');
  await editor.page.evaluate(`window.setItem = Storage.prototype.setItem;
    void (Storage.prototype.setItem = () => { throw new Error('Full'); })`);
  await drag(editor, [[0, 0]]);
  expect(await editor.alert()).toContain('cannot be stored');
  await editor.page.evaluate('void (Storage.prototype.setItem = setItem)');
  await editor.page.getByText('cannot be stored').waitFor({ state: 'detached' });
  await reload(editor);
  expect(await bricksOn(editor)).toEqual(['0,0']);
});

test('an eleventh earlier draft brings a question, and only the answer deletes one', async () => {
  const level = (name) => ({ name, bricks: [{ x: 0, y: 0, id: 'brick_red' }] });
  const draft = {
    format: 'breaker-draft',
    version: 1,
    level: level('k'),
    earlier: [...'abcdefghij'].map(level),
  };
  const editor = await open('#editor', { stored: { 'breaker.draft': JSON.stringify(draft) } });
  const stored = () =>
    editor.page.evaluate(
      `JSON.parse(localStorage['breaker.draft']).earlier.map(({ name }) => name).join('')`,
    );
  await editor.click('New');
  await editor.click(/^2\. b /);
  expect(await stored()).toBe('abcdefghijk');
  await editor.page.getByRole('button', { name: 'Delete', exact: true }).click();
  expect(await stored()).toBe('acdefghijk');
});

test('two tabs share one draft, and say when the other has changed it', async () => {
  const first = await editorWithBrick(0);
  const second = await open('#editor', { beside: first });
  await second.untilStatus('1 brick');
  await drag(second, [[1, 0]]);
  await first.untilStatus('changed in another tab');
  await drag(first, [[2, 0]]);
  await second.untilStatus('3 bricks');
  expect(await bricksOn(second)).toEqual(['0,0', '20,0', '40,0']);
});

test('a click that paints does not serve in the trial, though no step came between the two', async () => {
  const editor = await open('#editor');
  const { x, y } = await placeOf(editor, 13, 30);
  await editor.page.mouse.click(x, y);
  await editor.page.getByRole('button', { name: 'Try it' }).click();
  await editor.page.getByRole('button', { name: 'Back to the editor' }).waitFor();
  await editor.frames(200);
  expect(await bricksOn(editor)).toEqual(['260,300']);
  expect(await editor.status()).toContain('launch');
});

test('the harness clicks a button that comes just as it looks in the menu', async () => {
  const editor = await editorWithBrick(0);
  await editor.click('Try it');
  await editor.page.getByRole('button', { name: 'Back to the editor' }).evaluate((button) => {
    button.style.display = 'none';
    document.getElementById('menu-button')!.onclick = () => (button.style.display = '');
  });
  await editor.click('Back to the editor');
  await editor.untilStatus('1 brick');
});
