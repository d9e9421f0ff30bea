import { readdirSync } from 'node:fs';
import { Autopilot } from '../../sketch/arcade/rules/game/Autopilot';
import { CLASSIC_LEVEL } from '../../sketch/arcade/rules/breaker/classic-level';
import { Game } from '../../sketch/arcade/rules/game/Game';
import { Recording } from '../../sketch/arcade/rules/game/Recording';
import { seconds } from '../../sketch/arcade/rules/time';
import { brick } from '../games';
import { PAGE_URL, useBrowser, type GamePage } from './harness';

const open = useBrowser();

const paddleX = async (game: GamePage) => (await game.scene()).paddles[0].x;

/** Finds out in Node what a player with only the arrow keys would press to win, and presses that. */
async function winByKeys(game: GamePage) {
  const recording = new Recording(new Game([CLASSIC_LEVEL], { classic: true }));
  while (!recording.game.isOver && recording.position < seconds(300)) {
    const { move } = new Autopilot().input(recording.game);
    // Rounded up: to the nearest, a small aim would be lost and the ball would go straight for ever.
    recording.record([{ move: Math.ceil(move), launch: recording.position === 0 }]);
  }
  await game.page.keyboard.press('Space');
  for (const { input, steps } of recording.tape.runs()) {
    const key = ['ArrowLeft', '', 'ArrowRight'][input[0].move + 1];
    if (key) await game.page.keyboard.down(key);
    // Four steps a frame where it can, which spares the browser some drawing.
    await game.frames(Math.floor(steps / 4), 15);
    await game.frames(steps % 4);
    if (key) await game.page.keyboard.up(key);
  }
}

async function missOnPurpose(game: GamePage) {
  await game.press('Space');
  await game.hold('ArrowLeft', 20);
  await game.frames(150);
}

test('it opens on the first level with the ball on the paddle, and asks nothing of the network', async () => {
  const game = await open();
  const requests: string[] = [];
  game.page.on('request', (request) => requests.push(request.url()));
  await game.page.reload();
  await game.ready();
  expect(requests.filter((url) => !url.startsWith('data:'))).toEqual([PAGE_URL]);

  const { paddles, balls, bricks } = await game.scene();
  expect(paddles).toEqual([{ x: 240, y: 370, width: 40, height: 10 }]);
  expect(balls).toEqual([{ x: 257.5, y: 365, width: 5, height: 5 }]);
  expect(bricks).toHaveLength(34);
  expect(await game.hud()).toMatch(/Level 1 of \d+ First Light.*Lives 3/);
  expect(await game.page.locator('canvas').count()).toBe(1);
});

test('classic is won by key presses alone', async () => {
  const game = await open('#classic');
  await winByKeys(game);
  expect(await game.status()).toContain('Winner!');
  expect(await game.scene()).toMatchObject({
    bricks: [],
    texts: expect.arrayContaining(['Winner!']),
  });
});

test('the campaign is lost by key presses alone, and Enter plays again', async () => {
  const game = await open();
  for (const lives of [3, 2, 1]) {
    expect(await game.hud()).toContain(`Lives ${lives}`);
    await game.hold('ArrowRight', 15);
    await missOnPurpose(game);
  }
  expect(await game.status()).toContain('Game Over');
  expect((await game.scene()).texts).toContain('Game Over');
  await game.press('Enter');
  expect(await game.hud()).toMatch(/Score 0.*Lives 3/);
});

test('classic has one life, a black field and no effects', async () => {
  const game = await open('#classic');
  await game.press('Space');
  await game.until(async () => (await game.scene()).bricks.length < 12, 1);
  await game.frames(3);
  expect(await game.scene()).toMatchObject({ rects: 0, texts: [] });
  const corner =
    'paint(), document.querySelector("canvas").getContext("2d").getImageData(9, 9, 1, 1).data.join()';
  expect(await game.page.evaluate(corner)).toBe('0,0,0,255');
  await missOnPurpose(game);
  expect(await game.status()).toContain('Game Over');
});

test.each([30, 60, 75, 144, 240])(
  'at %d Hz the ball travels 200 in two thirds of a second',
  async (hertz) => {
    const game = await open('#classic');
    await game.page.keyboard.press('Space');
    await game.frames(hertz / 6 + 1, hertz);
    const before = (await game.scene()).balls[0].y;
    await game.frames((hertz * 2) / 3, hertz);
    expect(before - (await game.scene()).balls[0].y).toBeCloseTo(200);
  },
);

test('frames are drawn between steps, at the same place however slowly the page started', async () => {
  const game = await open('#classic');
  await game.page.reload();
  await game.page.waitForTimeout(300);
  await game.ready();
  await game.press('Space');
  expect((await game.scene()).balls[0].y).toBeCloseTo(362.5, 6);
});

test('a long stall is not fast-forwarded', async () => {
  const game = await open('#classic');
  await game.press('Space');
  const before = (await game.scene()).balls[0].y;
  await game.frames(1, 0.1);
  expect(before - (await game.scene()).balls[0].y).toBeCloseTo(30);
});

test('a tap shorter than a step still counts', async () => {
  const game = await open();
  await game.press('ArrowLeft');
  expect(await paddleX(game)).toBe(235);
});

test('P pauses, and losing the focus pauses and lets go of held keys', async () => {
  const game = await open();
  await game.press('Space');
  await game.press('p');
  const paused = await game.scene();
  await game.frames(30);
  expect([await game.scene(), await game.status()]).toEqual([
    paused,
    expect.stringContaining('Paused'),
  ]);
  await game.press('p');

  await game.page.keyboard.down('ArrowRight');
  await game.frames(2);
  await game.page.evaluate('dispatchEvent(new Event("blur"))');
  await game.frames(2);
  expect(await game.status()).toContain('Paused');
  const x = await paddleX(game);
  await game.press('p');
  await game.frames(10);
  expect([await paddleX(game), await game.status()]).toEqual([x, '']);
});

test('arrows and Space never scroll the page, held or not', async () => {
  const game = await open();
  await game.page.evaluate(`
    window.allowed = [];
    addEventListener('keydown', (event) => event.defaultPrevented || allowed.push(event.code));
  `);
  for (const key of ['Space', 'ArrowDown', 'ArrowUp', 'ArrowLeft', 'ArrowRight', 'KeyX']) {
    await game.page.keyboard.down(key);
    await game.page.keyboard.down(key);
    await game.page.keyboard.up(key);
  }
  expect(await game.page.evaluate('allowed')).toEqual(['KeyX', 'KeyX']);
});

test('Space launches after a button was clicked, and does not press it again', async () => {
  const game = await open();
  await game.click('Pause');
  await game.click('Mute');
  await game.press('Space');
  expect((await game.scene()).balls[0].y).toBeLessThan(365);
  expect(await game.page.getByText('Unmute').count()).toBe(1);
});

test('Space launches after the file chooser was used, and does not open it again', async () => {
  const game = await open();
  let opened = 0;
  const level = JSON.stringify({ name: 'Chosen', bricks: [brick(0, 0)] });
  game.page.on('filechooser', (chooser) => {
    opened++;
    void chooser.setFiles({
      name: 'a.json',
      mimeType: 'application/json',
      buffer: Buffer.from(level),
    });
  });
  await game.openMenu();
  await game.page.getByLabel('Open levels').click();
  await game.until(async () => (await game.hud()).includes('Chosen'));
  await game.press('Space');
  expect([(await game.scene()).balls[0].y < 365, opened]).toEqual([true, 1]);
});

test('a caught power-up shows its time left', async () => {
  const game = await open();
  await game.openLevel({
    name: 'Gift',
    bricks: [brick(250, 300, { powerup: 'paddleup' }), brick(0, 0)],
  });
  await game.press('Space');
  await game.until(async () => (await game.scene()).pickups.length === 1);
  await game.until(async () => (await game.hud()).includes('Wide paddle 60 s'));
  await game.frames(60);
  expect(await game.hud()).toContain('Wide paddle 59 s');
  expect((await game.scene()).paddles[0].width).toBe(50);
});

test.each([
  ['no-preference', true],
  ['reduce', false],
] as const)('with reduced motion at "%s", sparks and a trail: %p', async (reducedMotion, shown) => {
  const game = await open('', { reducedMotion });
  await game.press('Space');
  await game.until(async () => (await game.scene()).bricks.length < 34, 1);
  await game.frames(3);
  expect((await game.scene()).rects > 0).toBe(shown);
});

test('the picker starts any level, and the demo leaves the game as it was', async () => {
  const game = await open();
  await game.click('Levels');
  expect(await game.page.locator('.picker svg').count()).toBe(readdirSync('levels').length);
  await game.click(/^7\. /);
  const before = (await game.scene()).bricks;
  await game.click('Demo');
  await game.frames(600);
  expect((await game.scene()).bricks.length).toBeLessThan(before.length);
  await game.click('Back to my game');
  expect([(await game.scene()).bricks, await game.hud()]).toEqual([
    before,
    expect.stringContaining('Level 7'),
  ]);
});

test('the next level is offered when the bricks that are left cannot be reached', async () => {
  const game = await open();
  const roof = Array.from({ length: 26 }, (_, column) => brick(20 * column, 100, { kind: 'wall' }));
  await game.choose('Open levels', {
    'a.json': { name: 'Sealed', next_level: 'b', bricks: [brick(0, 0), ...roof] },
    'b.json': { name: 'Open', bricks: [brick(0, 0)] },
  });
  await game.until(async () => (await game.hud()).includes('Sealed'), 1);
  await game.press('Space');
  await game.untilStatus('Press N for the next level');
  await game.click('Next level');
  expect(await game.hud()).toContain('Level 2 of 2 Open');
});

test('every warning can be read, however many there are', async () => {
  const game = await open();
  const names = Array.from({ length: 120 }, (_, index) => `bad-${index}.json`);
  await game.choose('Open levels', Object.fromEntries(names.map((name) => [name, '{'])));
  await game.until(() => game.alert(), 1);
  await game.click(/^Show more/);
  const last = game.page.getByRole('alert').locator('p').last();
  await last.scrollIntoViewIfNeeded();
  expect(await last.textContent()).toContain('bad-119.json');
  expect((await last.boundingBox())!.y).toBeLessThan(720);
});

test('two players each have their own keys, and the end names the higher score', async () => {
  const game = await open('#two-player');
  await game.openLevel({ name: 'Duel', bricks: [brick(370, 300)] });
  await game.hold('KeyD', 4);
  await game.hold('ArrowLeft', 2);
  expect((await game.scene()).paddles.map(({ x }) => x)).toEqual([130, 360]);

  await game.press('Space');
  expect(await game.status()).toContain('Player 1 serves');
  await game.press('KeyW');
  await game.hold('KeyA', 20);
  await game.untilStatus('Player 2 serves');
  await game.press('Space');
  await game.untilStatus('Winner! Player 2 has the higher score, 10 to 0');
});

test('two players pick a level, and after a loss play that level again', async () => {
  const game = await open('#two-player');
  await game.click('Levels');
  await game.click(/^3\. /);
  for (const key of ['a', 'ArrowRight']) await game.page.keyboard.down(key);
  await game.until(async () => {
    // Each serves from the middle of a move, and then runs from the ball.
    for (const key of ['w', 'Space']) await game.press(key);
    await game.hold('d', 30);
    await game.hold('ArrowLeft', 30);
    return (await game.status()).includes('Game Over');
  }, 200);
  await game.press('Enter');
  expect(await game.hud()).toMatch(/Level 3 of.*Lives 3/);
});
