// What a tutor sees at a glance: the clip of a fail, and a copy beside its original.
import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Browser, Page } from 'playwright-core';
import { launchBrowser } from '../../../tools/marker/browser/launch';
import { seededRandom } from '../../../tools/marker/driver/random';
import { disguised } from '../../tools/course/disguise';
import { useFolders } from '../../tools/run';
import { mark } from '../mark/marker';
import { writePort } from '../mark/ports';
import { startReview } from './review';

const folder = useFolders()();
const marks = join(folder, 'marks');
let browser: Browser;
let review: Awaited<ReturnType<typeof startReview>>;

beforeAll(async () => {
  const port = writePort(join(folder, 'class'), { style: 'p5-sprites', faults: ['paddle-hit'] });
  renameSync(port, join(folder, 'class', 'Ann'));
  const page = readFileSync(join(folder, 'class', 'Ann', 'index.html'), 'utf8');
  const copy = disguised({ 'index.html': page }, seededRandom(1), (name) => name !== 'reformat');
  writeFileSync(join(folder, 'class', 'Bo <b>.html'), copy['index.html']);
  await mark('--class', join(folder, 'class'), '--out', marks);
  [browser, review] = await Promise.all([launchBrowser(), startReview(marks, 'Tess')]);
});
afterAll(() => Promise.all([browser.close(), review.stop()]));

async function newPage() {
  const page = await browser.newPage();
  page.setDefaultTimeout(100_000);
  return page;
}

const pixelsOf = (page: Page) =>
  page
    .locator('.clip canvas')
    .first()
    .evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());

test('a student can play, pause and step the clip of a fail, and sees the keys', async () => {
  const page = await newPage();
  await page.goto(pathToFileURL(join(marks, 'Ann', 'feedback.html')).href);
  const clip = page.locator('.clip').first();
  const [frame, button] = [
    clip.getByRole('slider'),
    (name: string) => clip.getByRole('button', { name }),
  ];
  const atEnd = await pixelsOf(page);
  await button('Play').click();
  await button('Pause').click();
  await frame.fill('2');
  expect(await pixelsOf(page)).not.toBe(atEnd);
  await button('Step back').click();
  expect(await frame.inputValue()).toBe('1');
  const captions = await clip.evaluate((figure) =>
    Array.from({ length: 120 }, () => {
      figure.querySelectorAll('button')[2].click();
      return figure.querySelector('figcaption')!.textContent;
    }),
  );
  expect(captions.join()).toMatch(/Keys: (Left|Right)/);
  expect(await pixelsOf(page)).toBe(atEnd);
});

test('a tutor steps the clip by the keyboard', async () => {
  const page = await newPage();
  await page.goto(review.url);
  await page.getByText('Ann', { exact: true }).click();
  await page.getByText('The ball rebounds from the paddle').first().click();
  await page.getByRole('button', { name: 'Pause' }).waitFor();
  await page.keyboard.press('v');
  const frame = page.getByRole('slider', { name: 'Frame' });
  await frame.fill('5');
  await frame.blur();
  await page.keyboard.press(']');
  expect(await frame.inputValue()).toBe('6');
});

test('a tutor holds a copy, saves its evidence, and dismisses it, and the student hears nothing', async () => {
  const page = await newPage();
  await page.goto(review.url);
  await page.getByRole('searchbox').waitFor();
  await page.keyboard.press('c');
  await page.locator('.block mark').first().waitFor();
  await page.keyboard.press('h');
  await page.getByText('Grades held').waitFor();
  await page.reload();
  await page.getByText('Grades held').waitFor();

  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByText('Save the evidence').click(),
  ]);
  const saved = readFileSync(await download.path(), 'utf8');
  expect(saved).toContain('<bdi>Bo &lt;b>');
  expect(saved.match(/<mark>/g)!.length).toBeGreaterThan(40);
  await page.getByRole('button', { name: 'Dismiss' }).click();
  await page.getByText('Dismissed').waitFor();
  expect(readFileSync(join(marks, 'Ann', 'feedback.html'), 'utf8')).not.toMatch(
    /Bo |alike|looks like|Tess/,
  );
});
