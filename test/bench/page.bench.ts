import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Browser } from 'playwright-core';
import { launchBrowser } from '../../tools/marker/browser/launch';
import type { LevelData } from '../../sketch/arcade/rules/breaker/ArcadeLevel';
import { MOST_BALLS } from '../../sketch/arcade/rules/breaker/Rally';
import { STOPPED_CLOCK } from '../browser/clock';
import { GamePage, PAGE_URL } from '../browser/harness';
import { wall } from '../games';
import { percentile, report } from './report';

const STARTS = 21;
const FRAMES = 1500;
const folder = mkdtempSync(join(tmpdir(), 'breaker-bench-'));

/** Notes when the first frame that paints the canvas has finished. */
const FIRST_FRAME = `(() => {
  const fillRect = CanvasRenderingContext2D.prototype.fillRect;
  window.firstFrame = new Promise((resolve) => {
    CanvasRenderingContext2D.prototype.fillRect = function (...args) {
      queueMicrotask(() => resolve(performance.now()));
      fillRect.apply(this, args);
    };
  });
})()`;

async function firstFrame(browser: Browser, url: string) {
  const page = await browser.newPage();
  await page.addInitScript(FIRST_FRAME);
  // The browser is still starting the page's processes, which is no cost of either page.
  await page.waitForTimeout(600);
  await page.goto(url);
  const time = await page.evaluate<number>('firstFrame');
  await page.close();
  return time;
}

/** The address of a page that holds only p5 and a sketch with this `draw`. */
function bareSketch(name: string, draw: string) {
  const p5 = readFileSync('node_modules/p5/lib/p5.min.js', 'utf8');
  const sketch = `new p5((p) => {
    p.setup = () => { p.createCanvas(520, 400); p.frameRate(1000); };
    p.draw = () => { p.background(0); ${draw} };
  })`;
  const file = join(folder, `${name}.html`);
  writeFileSync(
    file,
    `<!doctype html><meta charset="utf-8"><body><script>${p5}</script><script>${sketch}</script>`,
  );
  return pathToFileURL(file).href;
}

async function compareStarts(browser: Browser) {
  const empty = bareSketch('empty', '');
  const times: number[][] = [];
  for (let start = 0; start < STARTS; start++) {
    times.push([await firstFrame(browser, PAGE_URL), await firstFrame(browser, empty)]);
  }
  const [ours, theirs] = [0, 1].map((which) =>
    percentile(
      times.map((pair) => pair[which]),
      0.5,
    ),
  );
  console.log(
    `       first frame: ${ours.toFixed(0)} ms, and an empty sketch's ${theirs.toFixed(0)} ms`,
  );
  report('first frame against an empty p5 sketch', ours / theirs, {
    guard: 1.9,
    goal: 1.25,
    unit: '×',
  });
}

/** Times each frame's script. The frames are the browser's own, and each is given one step. */
const STOPWATCH = `(() => {
  const request = requestAnimationFrame;
  const realTime = performance.now.bind(performance);
  ${STOPPED_CLOCK}
  window.timeFrames = async (count) => {
    const times = [];
    while (times.length < count) {
      await new Promise(request);
      const start = realTime();
      runFrames(1, 1000 / 60);
      times.push(realTime() - start);
    }
    return times;
  };
  /** How many balls and particles the next frame draws. */
  window.census = () => {
    const seen = { balls: 0, particles: 0 };
    const context = document.querySelector('canvas').getContext('2d');
    context.drawImage = (...args) => { seen.balls += args.at(-2) === 5; };
    context.fillRect = (x, y, width) => (seen.particles += width < 20);
    runFrames(1, 1000 / 60);
    for (const method of ['drawImage', 'fillRect']) delete context[method];
    return seen;
  };
})()`;

async function demoOf(browser: Browser, level: LevelData) {
  const page = await browser.newPage();
  await page.addInitScript(STOPWATCH);
  await page.goto(PAGE_URL);
  const game = new GamePage(page);
  await game.ready();
  await game.openLevel({ name: level.name, bricks: [...level.bricks] });
  await game.click('Demo');
  return game;
}

const timeFrames = (game: GamePage, count: number) =>
  game.page.evaluate<number[]>(`timeFrames(${count})`);
const census = (game: GamePage) => game.page.evaluate<Record<string, number>>('census()');

const mean = (times: number[]) => times.reduce((sum, time) => sum + time) / times.length;

function reportFrames(label: string, times: number[]) {
  console.log(`       median frame ${label}: ${percentile(times, 0.5).toFixed(1)} ms`);
  report(`99th percentile frame ${label}`, percentile(times, 0.99), {
    guard: 10,
    goal: 4.17,
    unit: ' ms',
  });
}

/** What a frame costs that does nothing but draw 780 bricks with p5's `image`. */
async function timeBareWall(browser: Browser) {
  const draw = `if (!p.brick) (p.brick = p.createImage(20, 10)).drawingContext.fillRect(0, 0, 20, 10);
    for (let n = 0; n < 780; n++) p.image(p.brick, 20 * (n % 26), 10 * Math.floor(n / 26));`;
  const page = await browser.newPage();
  await page.addInitScript(STOPWATCH);
  await page.goto(bareSketch('wall', draw));
  const times = await page.evaluate<number[]>(`timeFrames(${FRAMES})`);
  await page.close();
  return times;
}

/** A wall that never breaks, and under it a heap of bricks that rains multiball and lasers. */
function storm(): LevelData {
  const heap = wall(10).bricks.map((brick, index) => ({
    ...brick,
    y: 300,
    hp: 1 + Math.floor(index / 26),
    powerup: index % 5 === 0 ? ('laser' as const) : ('multiball' as const),
  }));
  return { name: 'Storm', bricks: [...wall(26, { hp: 1_000_000 }).bricks, ...heap] };
}

/** The autopilot soon loses most of its balls, so this times only the 2 s after it has them all. */
async function timeStorm(game: GamePage) {
  const times: number[] = [];
  const seen: Record<string, number>[] = [];
  while (times.length < FRAMES) {
    await game.click('Restart');
    await game.until(async () => (await census(game)).balls === MOST_BALLS);
    // The frames that led here came all at once, and the browser has still to paint them.
    await timeFrames(game, 5);
    for (let part = 0; part < 4; part++) {
      times.push(...(await timeFrames(game, 30)));
      seen.push(await census(game));
    }
  }
  const range = (thing: string) => {
    const counts = seen.map((each) => each[thing]);
    return `${Math.min(...counts)} to ${Math.max(...counts)} ${thing}`;
  };
  console.log(`       the storm has ${['balls', 'particles'].map(range).join(', ')}`);
  reportFrames('in the storm', times);
}

async function heapOf(game: GamePage) {
  const session = await game.page.context().newCDPSession(game.page);
  await session.send('HeapProfiler.collectGarbage');
  return (await session.send('Runtime.getHeapUsage')).usedSize;
}

async function main() {
  report('page size', statSync('dist/breaker.html').size / 1e6, {
    guard: 1.6,
    goal: 1.5,
    unit: ' MB',
  });
  const browser = await launchBrowser();
  await compareStarts(browser);

  const calm = await demoOf(browser, wall(30, { hp: 1_000_000 }));
  const ours = await timeFrames(calm, FRAMES);
  await calm.page.close();
  reportFrames('with 780 bricks', ours);
  const bare = await timeBareWall(browser);
  const [median, slow] = [0.5, 0.99].map((fraction) => percentile(bare, fraction));
  console.log(
    `       a bare sketch of 780 images: median ${median.toFixed(1)} ms, 99th percentile ${slow.toFixed(1)} ms`,
  );
  // The mean, since the page's clock counts only tenths of a millisecond.
  report('mean frame with 780 bricks against that sketch', mean(ours) / mean(bare), {
    guard: 0.8,
    goal: 0.5,
    unit: '×',
  });

  const busy = await demoOf(browser, storm());
  await timeStorm(busy);
  await busy.page.close();

  // No keys: the ball goes up and down over a still paddle, so the recording has nothing to add.
  const long = await demoOf(browser, wall(30, { hp: 1_000_000 }));
  await long.click('Back to my game');
  await long.press('Space');
  const play = async (steps: number) => {
    for (let done = 0; done < steps; done += 1000) await long.frames(200, 12);
  };
  // Compiled code is on the heap too, and the engine adds most of it early on.
  await play(120_000);
  const settled = await heapOf(long);
  await play(100_000);
  // Read now, since asking for the status runs the test driver's own code in the page.
  const grown = (await heapOf(long)) - settled;
  // No brick ever breaks, so the next level is on offer for as long as the ball is in play.
  const status = await long.status();
  if (!status.startsWith('Stuck?')) throw new Error(`Play stopped: ${status}`);
  report("growth of the page's heap over 100,000 steps", grown / 1000, {
    guard: 500,
    goal: 200,
    unit: ' kB',
  });
  await browser.close();
}

void main().finally(() => rmSync(folder, { recursive: true }));
