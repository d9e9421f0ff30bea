import { useBrowser, type GamePage } from './harness';

const open = useBrowser();

/** Counts the real audio contexts that are made, and the notes that are started on them. */
const LISTENER = `
  window.heard = { contexts: 0, notes: 0 };
  window.AudioContext = class extends AudioContext {
    constructor() { super(); heard.contexts++; }
    createGain() { const gain = super.createGain(); (window.gains ??= []).push(gain); window.master ??= gain; return gain; }
  };
  const start = AudioScheduledSourceNode.prototype.start;
  AudioScheduledSourceNode.prototype.start = function (...args) { heard.notes++; start.apply(this, args); };
`;
const heard = (game: GamePage) => game.page.evaluate<{ contexts: number; notes: number }>('heard');

test('sound starts on the first gesture, and M mutes and unmutes it', async () => {
  const game = await open('', { before: LISTENER });
  expect(await heard(game)).toEqual({ contexts: 0, notes: 0 });
  await game.press('Space');
  expect(await heard(game)).toEqual({ contexts: 1, notes: 1 });

  await game.press('m');
  await game.frames(100);
  expect((await game.scene()).bricks.length).toBeLessThan(34);
  expect(await heard(game)).toEqual({ contexts: 1, notes: 1 });
  await game.press('m');
  await game.frames(100);
  expect((await heard(game)).notes).toBeGreaterThan(1);
});

test('the volume slider sets the gain', async () => {
  const game = await open('', { before: LISTENER });
  await game.click('Settings');
  await game.page.getByLabel('Volume').fill('100');
  const full = await game.page.evaluate<number>('master.gain.value');
  await game.page.getByLabel('Volume').fill('50');
  expect((await game.page.evaluate<number>('master.gain.value')) / full).toBeCloseTo(0.25);
});

test('music has its own volume, plays once the ball is served, and stops in a pause', async () => {
  // The audio clock is real, so here it follows the page's stopped one.
  const clock = `Object.defineProperty(AudioContext.prototype, 'currentTime', { get: () => performance.now() / 1000 });`;
  const game = await open('', { before: LISTENER + clock });
  await game.click('Settings');
  await game.page.getByLabel('Volume').fill('0');
  await game.page.getByLabel('Music').fill('100');
  expect(await game.page.evaluate('gains.slice(0, 2).map(({ gain }) => gain.value > 0)')).toEqual([
    false,
    true,
  ]);
  await game.click('Close');
  await game.frames(60);
  expect((await heard(game)).notes).toBe(0);

  await game.page.locator('canvas').click();
  await game.frames(90);
  await game.press('p');
  const { notes } = await heard(game);
  expect(notes).toBeGreaterThan(3);
  await game.frames(60);
  expect((await heard(game)).notes).toBe(notes);
});

test.each([
  'delete window.AudioContext',
  'window.AudioContext = function () { throw new Error("No device") }',
])('the game plays on after: %s', async (before) => {
  const game = await open('', { before });
  await game.press('Space');
  await game.frames(100);
  expect([await game.hud(), await game.alert()]).toEqual([expect.stringContaining('Score 20'), '']);
});
