import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type {
  Browser,
  BrowserContext,
  BrowserContextOptions,
  Locator,
  Page,
} from 'playwright-core';
import { launchBrowser } from '../../tools/marker/browser/launch';
import { seededRandom } from '../../tools/marker/driver/random';
import { STOPPED_CLOCK } from './clock';

export const PAGE_URL = pathToFileURL(join(__dirname, '../../dist/breaker.html')).href;
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
export const phoneOf = (width: number, height: number) => ({
  ...PHONE,
  viewport: { width, height },
});
export const PHONE_SIDEWAYS = { ...PHONE, viewport: { width: 844, height: 390 } };

/** Rocks and sparks fall the same way on every run. */
const SEEDED_CHANCE = `Math.random = (${seededRandom})(2026);`;

/** Notes what each frame draws, so that a test sees what a player sees. */
const WATCHER = `(() => {
  window.beforeFrame = () => (window.drawn = { images: [], texts: [], rects: 0 });
  beforeFrame();
  const watch = (method, note) => {
    const original = CanvasRenderingContext2D.prototype[method];
    CanvasRenderingContext2D.prototype[method] = function (...args) {
      if (this.canvas.isConnected) note(args);
      return original.apply(this, args);
    };
  };
  // Bricks may be on a layer that is drawn whole, so what was drawn on the layer is remembered.
  const pen = CanvasRenderingContext2D.prototype;
  const { drawImage, clearRect } = pen;
  pen.drawImage = function (source, ...rest) {
    const [x, y, width, height] = rest.slice(-4);
    const list = this.canvas.isConnected ? drawn.images : (this.canvas.kept ??= []);
    if (source.dataset?.layer) list.push(...(source.kept ?? []));
    else list.push({ x, y, width, height });
    return drawImage.call(this, source, ...rest);
  };
  pen.clearRect = function (x, y, width, height) {
    this.canvas.kept = this.canvas.kept?.filter(
      (b) => b.x >= x + width || b.x + b.width <= x || b.y >= y + height || b.y + b.height <= y,
    );
    return clearRect.call(this, x, y, width, height);
  };
  watch('fillText', ([text]) => drawn.texts.push(text));
  watch('rect', () => drawn.rects++);
  // The background is the only large one.
  watch('fillRect', ([, , width]) => width < 20 && drawn.rects++);
})()`;

type Box = { x: number; y: number; width: number; height: number };

/** The built page, under a clock that the test turns. */
export class GamePage {
  constructor(readonly page: Page) {}

  /** Waits for the sketch to start. Call it again after a reload. */
  async ready() {
    await this.page.waitForFunction('!!document.querySelector("main canvas")', null, {
      polling: 10,
    });
    // Half a step, so that each later frame falls midway between two, where rounding cannot tip it.
    await this.frames(1, 120);
    await this.frames(2);
  }

  /** At 60 Hz, a frame is a step. */
  async frames(count: number, hertz = 60) {
    await this.page.evaluate(`runFrames(${count}, ${1000 / hertz})`);
  }

  /** Holds a key for some steps, and then lets the picture catch up. */
  async hold(key: string, steps: number) {
    await this.page.keyboard.down(key);
    await this.frames(steps);
    await this.page.keyboard.up(key);
    await this.frames(1);
  }

  async press(key: string) {
    await this.page.keyboard.press(key);
    await this.frames(2);
  }

  async openMenu() {
    await this.page.getByRole('button', { name: 'Menu', exact: true }).click();
  }

  /** Finds a control as a player would: in sight, or else in the menu. */
  async reach(control: Locator) {
    const isInDialog = (await this.page.locator('dialog[open]').count()) > 0;
    if (!isInDialog && !(await control.isVisible())) await this.openMenu();
    return control;
  }

  async click(name: string | RegExp) {
    await (await this.reach(this.page.getByRole('button', { name, exact: true }))).click();
    await this.frames(2);
  }

  /** Goes to a mode by its link in the menu. */
  async follow(name: string) {
    await (await this.reach(this.page.getByRole('link', { name, exact: true }))).click();
    const current = this.page.locator('nav [aria-current]', { hasText: name });
    await this.until(() => current.count(), 0);
    await this.frames(2);
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  /** What the last frame drew, with the sprites sorted by their size. */
  async scene() {
    const { images, texts, rects } = (await this.page.evaluate('drawn')) as {
      images: Box[];
      texts: string[];
      rects: number;
    };
    const sized = (width: number, height: number) =>
      images.filter((image) => image.width === width && image.height === height);
    const paddles = images.filter((image) => image.y === 370 && image.height === 10);
    return {
      paddles,
      balls: sized(5, 5),
      bricks: sized(20, 10),
      pickups: sized(16, 16),
      texts,
      rects,
    };
  }

  async status() {
    return (await this.page.getByRole('status').textContent())!.trim();
  }

  async alert() {
    return (await this.page.getByRole('alert').textContent())!.trim();
  }

  async hud() {
    return (await this.page.locator('#hud .stat, #hud li').allTextContents()).join(' | ');
  }

  /** Runs frames until `check` holds. Files are read outside the clock, so this also waits for them. */
  async until(check: () => Promise<unknown>, framesAtOnce = 10, tries = 1500) {
    for (let attempt = 0; attempt < tries; attempt++) {
      if (await check()) return;
      await this.frames(framesAtOnce);
    }
    throw new Error(`It never came true: ${check}. The status is "${await this.status()}".`);
  }

  async untilStatus(text: string) {
    await this.until(async () => (await this.status()).includes(text));
  }

  /** Chooses files in the input labelled `label`. An object is written as JSON. */
  async choose(label: string, files: Record<string, object | string | Buffer>) {
    const payloads = Object.entries(files).map(([name, content]) => {
      const isRaw = typeof content === 'string' || Buffer.isBuffer(content);
      const buffer = Buffer.from(isRaw ? (content as string) : JSON.stringify(content));
      return { name, mimeType: 'application/json', buffer };
    });
    const input = this.page.getByLabel(label);
    // "Open levels" is always in the page, in sight or not.
    if (label !== 'Open levels') await this.reach(input);
    await input.setInputFiles(payloads);
  }

  /** Opens one level and waits until it is shown. */
  async openLevel(level: { name: string; bricks: object[] }) {
    await this.choose('Open levels', { 'level.json': level });
    await this.until(async () => (await this.hud()).includes(level.name), 1);
  }
}

export interface OpenOptions extends BrowserContextOptions {
  /** A script to run before the page's own. */
  before?: string;
  /** What an earlier visit left in `localStorage`. */
  stored?: Record<string, string>;
  /** Open it as another tab beside this one. */
  beside?: GamePage;
}

/** Call once in a test file. Each test's pages are closed after it, and a page error fails it. */
export function useBrowser() {
  let browser: Browser;
  const contexts: BrowserContext[] = [];
  const errors: Error[] = [];
  beforeAll(async () => {
    browser = await launchBrowser();
  });
  afterAll(() => browser?.close());
  afterEach(async () => {
    await Promise.all(contexts.splice(0).map((context) => context.close()));
    expect(errors.splice(0)).toEqual([]);
  });

  /** `address` is a route such as '#classic', or a whole URL. */
  return async function open(
    address = '',
    { before, beside, stored, ...options }: OpenOptions = {},
  ) {
    const context = beside?.page.context() ?? (await browser.newContext(options));
    contexts.push(context);
    const page = await context.newPage();
    page.on('pageerror', (error) => errors.push(error));
    await page.addInitScript(STOPPED_CLOCK + SEEDED_CHANCE + WATCHER);
    if (before) await page.addInitScript(before);
    await page.goto(address.includes('://') ? address : PAGE_URL + address);
    const game = new GamePage(page);
    await game.ready();
    if (stored) {
      // Not in `before`: Chromium sometimes loses all that a page from disk stores, if it starts that early.
      await page.evaluate((items) => void Object.assign(localStorage, items), stored);
      await game.reload();
    }
    return game;
  };
}
