import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { breaker, ROOT } from '../tools/run';
import { useBrowser, type GamePage } from './harness';

const open = useBrowser();

const readout = (game: GamePage) => game.page.locator('.readout').innerText();
const timeline = (game: GamePage) => game.page.getByLabel('Timeline');

async function scrub(game: GamePage, step: number | string) {
  await timeline(game).fill(String(step));
  await game.frames(1);
}

async function openReplay(game: GamePage, text: string) {
  await game.choose('Open replay', { 'replay.json': text });
  await game.until(async () => (await game.status()).includes('Replay') || game.alert(), 1);
}

test('a return shows its interpolation with the live numbers, and a contact its axis', async () => {
  const game = await open('#classic');
  await game.press('t');
  await game.press('Space');
  await game.hold('ArrowLeft', 2);
  await game.until(async () => (await readout(game)).includes('= 0.5'));
  expect(await readout(game)).toContain('t  = (260 − 250) / 20');
  expect(await readout(game)).toContain('vx = lerp(0, 5, 0.5) = 2.5');
  expect((await game.scene()).texts).toEqual(expect.arrayContaining(['t = 0.5', 'y']));
});

test('it steps back and forward, runs in slow motion, and plays on from an earlier step', async () => {
  const game = await open('#classic');
  const height = async () => (await game.scene()).balls[0].y;
  await game.click('Study');
  await game.press('Space');
  await game.frames(10);
  const y = await height();
  await game.click('Step back');
  await game.press(',');
  expect(await height()).toBeGreaterThanOrEqual(y + 10);
  const earlier = await height();
  await game.click('Step forward');
  expect(await height()).toBe(earlier - 5);

  await game.click('Slow motion');
  await game.click('Play from here');
  const before = await height();
  await game.frames(50);
  expect(before - (await height())).toBe(50);
});

test('playing from a step long ago asks first', async () => {
  const game = await open('#classic');
  await game.press('t');
  await game.frames(200, 12);
  await scrub(game, 10);
  await game.click('Play from here');
  await game.click('Cancel');
  expect(Number(await timeline(game).getAttribute('max'))).toBeGreaterThan(990);
  await game.click('Play from here');
  await game.click('Drop it and play');
  expect(Number(await timeline(game).getAttribute('max'))).toBeLessThan(20);
});

test('after a step back, Resume plays on past the present', async () => {
  const game = await open('#classic');
  await game.press('t');
  await game.press('Space');
  await game.press(',');
  await game.page.getByText('this game sets no more records').waitFor();
  await game.page.getByLabel('What the colours mean').getByText('The path ahead').waitFor();
  const step = Number(await timeline(game).inputValue());
  await game.press('p');
  await game.frames(30);
  expect(Number(await timeline(game).inputValue())).toBeGreaterThan(step + 25);
});

test.each([
  ['The seam', ['1 hit', '2 hits, 0 steps inside. Going up', '2 hits, 0 steps inside. Going down']],
  ['The missed corner', ['1 step inside', '0 steps inside']],
  ['The glued ball', ['6 hits', '1 hit, 0 steps inside']],
])('one click shows "%s" under each rule', async (fault, captions) => {
  const game = await open();
  await game.click('Study');
  await game.click(fault);
  expect(await game.page.locator('figcaption').allTextContents()).toEqual(
    captions.map((caption) => expect.stringContaining(caption)),
  );
});

test('a game is recorded, saved, played in Node, opened in another page and scrubbed', async () => {
  const game = await open();
  await game.click('Study');
  await game.press('Space');
  await game.hold('ArrowRight', 1);
  await game.frames(100);
  const middle = { step: await timeline(game).inputValue(), ...(await game.scene()) };
  await game.hold('ArrowLeft', 9);
  await game.frames(300);
  await game.press('p');
  const end = { step: await timeline(game).inputValue(), ...(await game.scene()) };
  const [download] = await Promise.all([
    game.page.waitForEvent('download'),
    game.click('Save replay'),
  ]);
  const file = await download.path();
  expect(JSON.parse(breaker(ROOT, 'replay', '--json', file).stdout)).toMatchObject({
    ok: true,
    steps: Number(end.step),
    bricks: end.bricks.length,
  });

  const other = await open();
  await openReplay(other, readFileSync(file, 'utf8'));
  for (const { step, balls, paddles, bricks } of [end, middle, end]) {
    await scrub(other, step);
    expect(await other.scene()).toMatchObject({ balls, paddles, bricks });
  }
});

test.each(['one-player', 'classic', 'two-players'])(
  'the %s replay that Node recorded ends the same in Chromium',
  async (name) => {
    const game = await open();
    await openReplay(
      game,
      readFileSync(join(ROOT, `test/sketch/arcade/formats/stored-replays/v1-${name}.json`), 'utf8'),
    );
    expect(await game.alert()).toBe('');
    await scrub(game, (await timeline(game).getAttribute('max'))!);
    expect(await game.status()).toContain('Winner!');
  },
);

test('a damaged replay says so, and the game goes on', async () => {
  const game = await open();
  await openReplay(game, '{"format":"breaker-replay","version":1,"opt');
  expect([await game.alert(), await game.hud()]).toEqual([
    expect.stringContaining('cut off'),
    expect.stringContaining('First Light'),
  ]);
});
