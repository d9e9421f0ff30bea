import { readFileSync } from 'node:fs';
import { keepTimeline, writeKeptGames } from '../../sketch/arcade/formats/save/kept-games';
import { readReplay } from '../../sketch/arcade/formats/replay/replay';
import { Autopilot } from '../../sketch/arcade/rules/game/Autopilot';
import { Game } from '../../sketch/arcade/rules/game/Game';
import { Recording } from '../../sketch/arcade/rules/game/Recording';
import { endlessOptions } from '../../sketch/arcade/rules/breaker/options';
import { UPGRADES } from '../../sketch/arcade/rules/breaker/upgrades';
import { PHONE, useBrowser, type GamePage, type OpenOptions } from './harness';

const open = useBrowser();
const SEED = 7;
const firstLevelOf = (seed: number) => new Game([], endlessOptions(seed)).level.name;

/** A run that the autopilot has played up to its first choice. */
const run = new Recording(new Game([], endlessOptions(SEED)));
const pilot = new Autopilot();
while (run.game.choices.length === 0 && !run.game.isOver) run.record([pilot.input(run.game)]);
const labels = run.game.choices.map((kind) => UPGRADES[kind].label);

const choiceIn = (game: GamePage) => game.page.getByRole('dialog', { name: 'Choose an upgrade' });

/** Opens that run as the page would find it stored, and waits for the choice. */
async function openAtChoice(options: OpenOptions = {}) {
  const kept = writeKeptGames({ current: keepTimeline({ seed: SEED, longestCombo: 0 }, run) });
  const stored = { [`breaker.game.endless/${SEED}`]: kept };
  const game = await open(`#endless/${SEED}`, { ...options, stored });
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
  const today = 'window.Date = class extends Date { constructor() { super(2027, 2, 9, 12); } };';
  const game = await open('#endless', { before: today });
  expect(await game.hud()).toContain(firstLevelOf(20270309));
  expect(await game.status()).toContain("Today's run");
  await game.click('Share this run');
  expect(await game.page.getByLabel('Link to this run').inputValue()).toMatch(
    /#endless\/20270309$/,
  );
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
  const [download] = await Promise.all([
    game.page.waitForEvent('download'),
    game.click('Save replay'),
  ]);
  const { game: replayed } = readReplay(readFileSync(await download.path(), 'utf8'));
  const score = replayed.score.toLocaleString('en');
  expect([replayed.phase, replayed.upgrades]).toEqual(['lost', [run.game.choices[0]]]);
  expect(await game.status()).toContain(`Score ${score} · Best ${score}`);
  await game.reload();
  await game.click('Other runs');
  expect(await game.page.locator('.best-runs button').allTextContents()).toEqual([
    `Seed 7 ${score}`,
  ]);
});
