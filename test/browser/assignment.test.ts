// dist/assignment.html, opened from disk.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { breaker, ROOT, useFolders } from '../tools/run';
import { useBrowser } from './harness';

const open = useBrowser();
const folderOf = useFolders();
const PAGE = join(ROOT, 'dist/assignment.html');
const openAssignment = () => open(pathToFileURL(PAGE).href);

test('the marker gives it 8 of 8', () => {
  expect(breaker(folderOf(), 'mark', PAGE).stdout).toContain('8 of 8');
});

test('it is at most eight files and 400 lines', () => {
  const files = readdirSync(join(ROOT, 'sketch')).filter((name) => name.endsWith('.ts'));
  const text = files.map((name) => readFileSync(join(ROOT, 'sketch', name), 'utf8')).join('');
  expect(files.length).toBeLessThanOrEqual(8);
  expect(text.split('\n').length).toBeLessThanOrEqual(400);
});

test.each([30, 60, 75, 144, 240])('the ball rises 150 pixels in 0.5 s at %d Hz', async (hertz) => {
  const game = await openAssignment();
  await game.page.keyboard.press('Space');
  await game.frames(Math.round(hertz / 2), hertz);
  const [ball] = (await game.scene()).balls;
  // Within a step, since a frame need not end on one.
  expect(Math.abs(365 - ball.y - 150)).toBeLessThanOrEqual(5);
});

test('a miss says "Game Over", on the canvas and as text', async () => {
  const game = await openAssignment();
  expect(await game.status()).toBe('Press Space to launch');
  await game.press('Space');
  await game.hold('ArrowLeft', 30);
  await game.untilStatus('Game Over');
  expect((await game.scene()).texts).toEqual(['Game Over']);
});

test("the guide's trap: in keyReleased, keyCode is the last key pressed", async () => {
  const { page } = await openAssignment();
  await page.evaluate(`void new p5((p) => {
    p.keyReleased = (event) => (window.released = [p.keyCode, event.key]);
  })`);
  await page.keyboard.down('ArrowLeft');
  await page.keyboard.press('Space');
  await page.keyboard.up('ArrowLeft');
  expect(await page.evaluate('released')).toEqual([32, 'ArrowLeft']);
});
