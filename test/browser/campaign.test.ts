import { useBrowser, type GamePage } from './harness';

const open = useBrowser();

const withSave = (levels: object) => {
  const save = {
    format: 'breaker-save',
    version: 1,
    levels,
    best: {},
    settings: { volume: 0, muted: true },
  };
  return { stored: { 'breaker.save': JSON.stringify(save) } };
};

/** The colour of the canvas at a point of the field. */
const colourAt = (game: GamePage, x: number, y: number) =>
  game.page.evaluate<string>(`{
    paint();
    const canvas = document.querySelector('main canvas');
    const scale = canvas.width / 520;
    canvas.getContext('2d').getImageData(${x} * scale, ${y} * scale, 1, 1).data.slice(0, 3).join();
  }`);

async function pick(game: GamePage, number: number) {
  await game.click('Levels');
  await game.click(new RegExp(`^${number}\\. `));
}

test('a save of the 20-level campaign keeps its scores, and leads to the first new level', async () => {
  const game = await open(
    '',
    withSave({ '01-first-light': 9, '02-rainbow': 9, '03-heart': 9, '04-smile': 7 }),
  );
  expect(await game.hud()).toContain('Level 4 of 40 Short Fuse');
  await game.click('Levels');
  expect(await game.page.locator('.cleared').last().textContent()).toBe('5. Smile ✓ Best 7');
  expect(await game.page.locator('.world h3').first().textContent()).toBe('Daybreak ★ 4 of 24');
});

test('the first world is black, and each of the others has a backdrop of its own', async () => {
  const game = await open();
  const colours = [await colourAt(game, 8, 240)];
  for (const number of [9, 17, 25, 33]) {
    await pick(game, number);
    colours.push(await colourAt(game, 8, 240));
  }
  expect([colours[0], new Set(colours).size]).toEqual(['0,0,0', 5]);
});

test('a difficulty applies at once before the serve, never in mid-game, and is remembered', async () => {
  const game = await open();
  await game.click('Difficulty: Normal');
  await game.click('Easy');
  await game.click('Close');
  expect(await game.hud()).toContain('Lives 5');
  await game.page.locator('canvas').click();
  await game.frames(5);
  await game.click('Levels');
  await game.click('Hard');
  expect(await game.hud()).toContain('Lives 5');
  await game.click(/^2\. /);
  await game.reload();
  expect(await game.hud()).toMatch(/Rainbow.*Lives 2/);
});

test("a set shows each level's author, and opens again at the player's place", async () => {
  const rows = (last: string) => [...Array(17).fill('.'.repeat(14)), last].join('\n');
  const level = (name: string) =>
    `Level:\nAda\n${name}\nBricks:\n${rows('......dd......')}\nBonus:\n${rows('.'.repeat(14))}\n`;
  const files = { Pair: level('One') + level('Two') };
  const game = await open();
  await game.choose('Open levels', files);
  await game.until(async () => (await game.scene()).texts.includes('by Ada'), 1);
  await game.until(async () => {
    await game.page.locator('canvas').click();
    return (await game.hud()).includes('Two');
  }, 30);
  await game.click('Close my levels');
  await game.reload();
  await game.choose('Open levels', files);
  await game.until(async () => (await game.hud()).includes('Level 2 of 2 Two'), 1);
});

test('the brick layer looks the same after hits as if it were painted afresh', async () => {
  const game = await open('', { reducedMotion: 'reduce' });
  const kinds = [undefined, 'hidden', 'growing', 'explosive', 'healing'];
  const bricks = Array.from({ length: 40 }, (_, index) => ({
    // They overlap, and their edges fall between pixels.
    ...{
      x: 190.3 + (index % 5) * 27.7,
      y: 90.6 + Math.floor(index / 5) * 17.2,
      width: 33,
      height: 19,
    },
    ...{ id: 'brick_red', hp: 1 + (index % 2), kind: kinds[(index + Math.floor(index / 5)) % 5] },
  }));
  await game.openLevel({ name: 'Heap', bricks });
  await game.page.evaluate(`{
    const pen = document.querySelector('main canvas').getContext('2d');
    const { drawImage } = pen;
    pen.drawImage = (source, ...rest) => {
      if (source.dataset?.layer === 'bricks') window.layer = source;
      drawImage.call(pen, source, ...rest);
    };
  }`);
  const picture = async () => {
    await game.frames(2);
    return game.page.evaluate<string>('layer.toDataURL()');
  };
  const first = await picture();
  await game.press('Space');
  await game.frames(100, 20);
  await game.press('p');
  const patched = await picture();
  // A layer of the wrong size is painted afresh.
  await game.page.evaluate('layer.width = 1');
  expect([patched === first, patched === (await picture())]).toEqual([false, true]);
});

test('a hidden brick is not drawn until it is hit', async () => {
  const game = await open();
  const bricks = [
    { x: 250, y: 300, id: 'brick_red', kind: 'hidden' },
    { x: 0, y: 0, id: 'brick_red' },
  ];
  await game.openLevel({ name: 'Ghost', bricks });
  expect((await game.scene()).bricks).toHaveLength(1);
  await game.press('Space');
  await game.frames(16);
  expect((await game.scene()).bricks).toHaveLength(2);
});

test('a sprite that is no PNG is named, whenever it loads, and the game goes on', async () => {
  const before = `const { parse } = JSON;
    JSON.parse = (text) => {
      const value = parse(text);
      return value?.ball ? { ...value, brick_blue: 'data:,', bolt: 'data:,' } : value;
    };`;
  const game = await open('', { before });
  await game.until(async () => /brick_blue\.png.*bolt\.png/.test(await game.alert()), 1);
  expect((await game.scene()).balls).toHaveLength(1);
});

test('a long name of wide letters stays on the banner', async () => {
  const before = `const { fillText } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.fillText = function (text, ...rest) {
      window.widest = Math.max(window.widest ?? 0, this.measureText(text).width);
      fillText.call(this, text, ...rest);
    };`;
  const game = await open('', { before });
  await game.openLevel({ name: '長い名前W'.repeat(12), bricks: [{ x: 0, y: 0, id: 'brick_red' }] });
  expect((await game.scene()).texts).toContainEqual(expect.stringMatching(/^長い名前W.*…$/));
  expect(await game.page.evaluate('widest')).toBeLessThan(450);
});

test('two paddles on one spot can both be seen', async () => {
  const game = await open('#two-player');
  const own = [await colourAt(game, 130, 372), await colourAt(game, 390, 377)];
  await game.hold('d', 26);
  await game.hold('ArrowLeft', 26);
  expect((await game.scene()).paddles.map(({ x }) => x)).toEqual([240, 240]);
  expect([await colourAt(game, 260, 372), await colourAt(game, 260, 377)]).toEqual(own);
});
