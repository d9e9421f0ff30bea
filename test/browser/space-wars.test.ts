import { Space } from '../../sketch/arcade/library';
import { FULL_TURN, toRadians } from '../../sketch/space-wars/rotation';
import { wrap } from '../../sketch/space-wars/wrap';
import { aimOf } from '../sketch/arcade/rules/space-wars/pilot';
import { PHONE, PHONE_SIDEWAYS, useBrowser } from './harness';
import {
  button,
  fingersOn,
  hasFlame,
  heading,
  pixelsOf,
  pointOn,
  slider,
  stat,
} from './space-wars-harness';

const open = useBrowser();

/** Counts the notes that are played. */
const EAR = `window.notes = 0;
  const { start } = AudioScheduledSourceNode.prototype;
  AudioScheduledSourceNode.prototype.start = function (...args) { notes++; start.apply(this, args); };`;
const PAD = `window.pad = { axes: [0, 0], buttons: Array.from({ length: 17 }, () => ({ pressed: false })) };
  navigator.getGamepads = () => [pad];`;

/** Flies blind at full speed until the status says `text`. */
async function ramUntil(game, text, framesAtOnce) {
  await game.hold('ArrowRight', 8);
  await game.page.keyboard.down('ArrowUp');
  await game.until(async () => (await game.status()).includes(text), framesAtOnce);
  await game.page.keyboard.up('ArrowUp');
}

async function spinAndFire(game, steps) {
  await game.page.keyboard.down('Space');
  await game.hold('ArrowRight', steps);
  await game.page.keyboard.up('Space');
}

test('a scripted pilot clears a wave, and the best score outlasts a reload', async () => {
  const game = await open('#space-wars/1');
  await game.click('Restart');
  // The pilot sees the rocks in a twin of the game, which is given the same inputs.
  const twin = new Space(1);
  twin.step();
  twin.step();
  await game.page.keyboard.down('Space');
  while (twin.rocks.length > 0 && !twin.isOver) {
    const degrees = Math.round(360 * wrap(aimOf(twin) / FULL_TURN));
    await slider(game, 'Heading').fill(String(degrees));
    await game.frames(13);
    for (let step = 0; step < 13; step++) twin.step({ heading: toRadians(degrees), fire: true });
  }
  expect(await game.status()).toBe('Wave 1 cleared.');
  await game.frames(130);
  expect(await game.hud()).toBe(`Score 2,080 | Best 2,080 | Wave 2 | Lives ${twin.lives}`);
  expect((await game.scene()).texts).toEqual(expect.arrayContaining(['Wave 2', '5 rocks']));

  await game.reload();
  expect(await game.hud()).toBe(`Score 2,080 | Best 2,080 | Wave 2 | Lives ${twin.lives}`);
  await game.click('Restart');
  expect(await game.hud()).toBe('Score 0 | Best 2,080 | Wave 1 | Lives 3');
});

test('a rock on an edge is seen at both sides', async () => {
  // The first rock of this seed starts at (0.97, 0.63).
  const game = await open('#space-wars/42');
  const across = (await pixelsOf(game, 'rock')).filter(({ y }) => Math.abs(y - 0.63) < 0.06);
  expect(across.some(({ x }) => x > 0.9)).toBe(true);
  expect(across.some(({ x }) => x < 0.05)).toBe(true);
});

test('three crashes are Game Over, a held Space does not skip it, and Play again starts anew', async () => {
  const game = await open('#space-wars/7');
  await ramUntil(game, 'Game Over', 60);
  expect((await game.scene()).texts).toContain('Game Over');
  await game.hold('Space', 20);
  expect(await game.status()).toMatch(/^Game Over. Score [\d,]+ · A new best!$/);
  expect(await stat(game, 'Lives')).toBe(0);
  await game.click('Play again');
  expect(await game.hud()).toMatch(/^Score 0 .* Wave 1 \| Lives 3$/);
});

test('a pause freezes everything', async () => {
  const game = await open('#space-wars');
  const rocks = () => pixelsOf(game, 'rock');
  await game.press('t');
  await game.press('p');
  const paused = await rocks();
  await game.hold('ArrowLeft', 30);
  expect(await game.status()).toContain('Paused');
  expect([await rocks(), await heading(game)]).toEqual([paused, 270]);
  await game.click('Resume');
  await game.frames(75);
  expect(await rocks()).not.toEqual(paused);
});

test('each game has new rocks unless the address has a seed, and a bad seed is reported', async () => {
  for (const [route, isSame] of [
    ['#space-wars/5', true],
    ['#space-wars/five', false],
  ] as const) {
    const game = await open(route);
    const restarted = async () => {
      await game.click('Restart');
      await game.press('t');
      const rocks = JSON.stringify(await pixelsOf(game, 'rock'));
      await game.press('t');
      return rocks;
    };
    expect((await restarted()) === (await restarted())).toBe(isSame);
    expect((await game.alert()).includes('no usable seed')).toBe(!isSame);
  }
});

test('after a click on Boost, Space fires and does not boost; shots are heard unless muted', async () => {
  const game = await open('#space-wars/1', { before: EAR });
  await game.click('Boost');
  await game.page.evaluate('notes = 0');
  await game.page.keyboard.down('Space');
  await game.frames(3);
  expect([await game.page.evaluate('notes'), await hasFlame(game)]).toEqual([1, false]);
  await game.press('m');
  await game.frames(60);
  expect(await game.page.evaluate('notes')).toBe(1);
});

test('a gamepad turns, boosts, fires and pauses', async () => {
  const game = await open('#space-wars/7', { before: PAD });
  await game.page.evaluate('pad.axes[0] = 1; pad.buttons[7].pressed = true');
  await game.frames(12);
  expect([await heading(game), await hasFlame(game)]).toEqual([315, true]);
  await game.page.evaluate('pad.buttons[7].pressed = false; pad.buttons[0].pressed = true');
  await game.frames(160);
  expect(await stat(game, 'Score')).toBeGreaterThan(0);
  await game.page.evaluate('pad.buttons[9].pressed = true');
  await game.untilStatus('Paused');
});

test.each([
  ['upright', PHONE],
  ['on its side', PHONE_SIDEWAYS],
  ['with little height', { ...PHONE, viewport: { width: 375, height: 600 } }],
])('on a phone %s, three fingers aim, boost and fire at once', async (_, phone) => {
  const game = await open('#space-wars/7', phone);
  const dial = game.page.locator('.dial');
  const controls = [dial, slider(game, 'Heading'), button(game, 'Boost'), button(game, 'Fire')];
  for (const part of [...controls, game.page.locator('#field canvas')]) {
    const corner = await pointOn(part, 1, 1);
    expect(corner.x).toBeLessThanOrEqual(phone.viewport.width);
    expect(corner.y).toBeLessThanOrEqual(phone.viewport.height);
  }

  const fingers = await fingersOn(game);
  await fingers.put(0, await pointOn(dial, 0.1, 0.5));
  expect(await heading(game)).toBe(180);
  await fingers.put(1, await pointOn(button(game, 'Boost')));
  await fingers.put(2, await pointOn(button(game, 'Fire')));
  await fingers.put(0, await pointOn(dial, 0.8, 0.8));
  await game.until(async () => (await heading(game)) === 45, 1);
  expect(await hasFlame(game)).toBe(true);
  await fingers.lift(1);
  expect(await hasFlame(game)).toBe(false);
  await game.until(async () => (await stat(game, 'Score')) > 0);
  expect([await stat(game, 'Lives'), await game.page.locator('.lit').allTextContents()]).toEqual([
    3,
    ['Fire'],
  ]);
});

test('Tab reaches every control, and each has a name', async () => {
  const game = await open('#space-wars');
  await game.page.getByRole('button', { name: 'Pause' }).focus();
  const names = [];
  for (let stop = 0; stop < 4; stop++) {
    await game.page.keyboard.press('Tab');
    names.push(
      await game.page.evaluate(
        'document.activeElement.ariaLabel ?? document.activeElement.textContent',
      ),
    );
  }
  expect(names).toEqual(['Menu', 'Heading', 'Boost', 'Fire']);
});

test.each([
  ['no-preference', true],
  ['reduce', false],
] as const)(
  'with motion set to %s, sparks fly at a crash: %p',
  async (reducedMotion, hasSparks) => {
    const game = await open('#space-wars/7', { reducedMotion });
    await ramUntil(game, 'Ship lost', 10);
    // The study view hides the banner, whose colour is near to the sparks'.
    await game.press('t');
    expect((await pixelsOf(game, 'spark')).length > 20).toBe(hasSparks);
  },
);

test('the study view draws the circles, and a rewritten game records no best score', async () => {
  const game = await open('#space-wars/7');
  expect(await pixelsOf(game, 'box')).toEqual([]);
  await spinAndFire(game, 130);
  await game.click('Study');
  expect((await pixelsOf(game, 'box')).length).toBeGreaterThan(200);
  await slider(game, 'Timeline').fill('0');
  await game.frames(1);
  const best = await stat(game, 'Best');
  expect([await stat(game, 'Score'), best > 0]).toEqual([0, true]);

  await game.click('Play from here');
  await spinAndFire(game, 300);
  expect(await stat(game, 'Score')).toBeGreaterThan(best);
  expect(await stat(game, 'Best')).toBe(best);

  await game.click('Restart');
  await spinAndFire(game, 300);
  expect(await stat(game, 'Best')).toBeGreaterThan(best);
});
