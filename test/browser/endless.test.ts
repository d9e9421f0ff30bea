import { playOf } from '../../sketch/arcade/formats/save/kept-games';
import { readReplay } from '../../sketch/arcade/formats/replay/replay';
import { Autopilot } from '../../sketch/arcade/rules/game/Autopilot';
import { Game } from '../../sketch/arcade/rules/game/Game';
import { Recording } from '../../sketch/arcade/rules/game/Recording';
import { endlessOptions } from '../../sketch/arcade/rules/breaker/options';
import { UPGRADES } from '../../sketch/arcade/rules/breaker/upgrades';
import { PHONE, useBrowser, type GamePage, type OpenOptions } from './harness';
import { pointOn } from './space-wars-harness';

const open = useBrowser();
const SEED = 7;
const firstLevelOf = (seed: number) => new Game([], endlessOptions(seed)).level.name;

/** A run that the autopilot has played up to its first choice. */
const run = new Recording(new Game([], endlessOptions(SEED)));
const pilot = new Autopilot();
while (run.game.choices.length === 0 && !run.game.isOver) run.record([pilot.input(run.game)]);
const labels = run.game.choices.map((kind) => UPGRADES[kind].label);

const CALENDAR = `window.day = 9;
  window.Date = class extends Date { constructor() { super(2027, 2, day, 12); } };`;

const choiceIn = (game: GamePage) => game.page.getByRole('dialog', { name: 'Choose an upgrade' });

/** Opens that run as the page would find it stored, and waits for the choice. */
async function openAtChoice(
  options: OpenOptions = {},
  prepare?: (game: GamePage) => Promise<void>,
) {
  const current = { origin: { seed: SEED, longestCombo: 0 }, ...playOf(run) };
  const kept = JSON.stringify({ format: 'breaker-games', version: 1, current });
  const stored = { [`breaker.game.endless/${SEED}`]: kept };
  const game = await open(`#endless/${SEED}`, { ...options, stored });
  await prepare?.(game);
  await game.press('p');
  await game.until(() => choiceIn(game).count(), 20, 20);
  return game;
}

async function upgradesOf(game: GamePage) {
  await game.frames(3);
  await game.openMenu();
  return game.page.locator('#menu .upgrade-list b').allTextContents();
}

test("#endless is today's run, a link gives any seed, and a bad link says so", async () => {
  const game = await open('#endless', { before: CALENDAR });
  expect(await game.hud()).toContain(firstLevelOf(20270309));
  expect(await game.status()).toContain("Today's run");
  await game.click('Share this run');
  expect(await game.page.getByLabel('Link to this run').inputValue()).toBe('#endless/20270309');
  await game.click('Close');

  await game.click('Other runs');
  await game.page.getByLabel('Seed').fill('41');
  await game.click('Play this seed');
  await game.untilStatus('Seed 41');
  expect(await game.hud()).toContain(firstLevelOf(41));

  await game.page.evaluate('location.hash = "endless/4x"');
  await game.untilStatus("Today's run");
  expect(await game.alert()).toContain('That link has no seed in it.');
});

test("today's run is the run of today's seed, and tomorrow has another", async () => {
  const game = await open('#endless', { before: CALENDAR });
  await game.press('Space');
  await game.until(async () => !(await game.hud()).includes('Score 0'));
  const before = await game.hud();
  await game.click('Open a link');
  await game.page.getByLabel('Link to open').fill('Try #endless/20270309.');
  await game.press('Enter');
  expect([game.page.url(), await game.hud()]).toEqual([expect.stringMatching(/20270309$/), before]);

  await game.follow('Endless');
  expect(await game.hud()).toBe(before);
  await game.page.evaluate('day++');
  for (const name of ['Other runs', "Today's run"]) await game.click(name);
  expect(await game.hud()).toContain(`${firstLevelOf(20270310)} | Score 0`);
  expect(await game.status()).toMatch(/^Today's run.*Earlier runs are in My games/);
});

test('no key, click or button that was meant for the ball picks an upgrade', async () => {
  // The page's timers stand still, so that a slow machine cannot outlast the guard.
  const game = await openAtChoice({}, async ({ page }) => {
    await page.evaluate('void (window.setTimeout = () => 0)');
  });
  const { x, y } = await pointOn(choiceIn(game).locator('.upgrade-cards button').first());
  await game.page.mouse.click(x, y);
  // As a gamepad's A does.
  await game.page.evaluate('document.activeElement.click()');
  for (const key of ['Space', 'ArrowRight', 'Space', 'w', 'Space']) await game.press(key);
  expect(await choiceIn(game).count()).toBe(1);
  await game.press('Enter');
  expect(await upgradesOf(game)).toEqual([labels[1]]);
});

test('an upgrade is picked by its number, and the pick outlasts a reload', async () => {
  const game = await openAtChoice();
  expect(await choiceIn(game).locator('.upgrade-cards b').allTextContents()).toEqual(
    labels.map((label, index) => label + (index + 1)),
  );
  await game.press('3');
  await game.reload();
  expect(await upgradesOf(game)).toEqual([labels[2]]);
});

test('the choice can be put off for a look at the level, and is then made by a tap', async () => {
  const game = await openAtChoice(PHONE);
  await game.click('Close');
  await game.frames(100);
  expect(await choiceIn(game).count()).toBe(0);
  await game.click('Choose an upgrade');
  await choiceIn(game)
    .getByRole('button', { name: new RegExp(`^${labels[1]}`) })
    .tap();
  expect(await upgradesOf(game)).toEqual([labels[1]]);
});

test('a gamepad picks an upgrade, and that press serves no ball', async () => {
  const before = `window.pad = { axes: [0, 0], buttons: Array.from({ length: 16 }, () => ({ pressed: false })) };
    navigator.getGamepads = () => [pad];`;
  const game = await openAtChoice({ before });
  for (const button of [15, 0]) {
    for (const pressed of [true, false]) {
      await game.page.evaluate(`pad.buttons[${button}].pressed = ${pressed}`);
      await game.frames(3);
    }
  }
  expect(await game.status()).toMatch(/^Seed 7/);
  expect(await upgradesOf(game)).toEqual([labels[1]]);
});

test('a finished run is among the best, and its replay ends on the same score', async () => {
  const game = await openAtChoice();
  await game.press('1');
  await game.page.keyboard.down('ArrowLeft');
  await game.until(async () => {
    await game.press('Space');
    return (await game.status()).includes('Game Over');
  }, 60);
  const saved = await game.download(() => game.click('Save replay'));
  const { game: replayed } = readReplay(String(saved));
  const score = replayed.score.toLocaleString('en');
  expect([replayed.phase, replayed.upgrades]).toEqual(['lost', [run.game.choices[0]]]);
  expect(await game.status()).toContain(`Score ${score} · Best ${score}`);
  await game.reload();
  await game.click('Other runs');
  expect(await game.textsOf('.best-runs button')).toEqual([`Seed 7 ${score}`]);
  await game.click('Close');

  await game.click('My games');
  expect(await game.textsOf('.my-games :is(h3, p)')).toEqual([
    'Finished',
    expect.stringContaining(`Endless, seed 7 Level 2 · Score ${score}`),
  ]);
  const save = game.page.locator('.my-games').getByText('Save replay');
  const fromList = await game.download(() => save.click());
  await game.click('Close');
  const fromMenu = await game.download(() => game.click('Save replay'));
  for (const again of [fromList, fromMenu])
    expect(JSON.parse(String(again))).toEqual(JSON.parse(String(saved)));
  await game.choose('Open levels', { 'run.json': saved });
  await game.untilStatus('Replay');
  expect(game.page.url()).toMatch(/#endless\/7$/);
});
