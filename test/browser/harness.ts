import { existsSync, readFileSync } from 'node:fs';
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
import { STOPPED_CLOCK, TIMELY_RESIZES } from './clock';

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
  // Filling the arcade's pixels is costly, so it waits until a test calls \`paint\` to read them.
  let paints = false;
  window.paint = () => ((paints = true), runFrames(1, 0));
  for (const method of ['drawImage', 'fillRect', 'fillText', 'fill', 'stroke']) {
    const original = CanvasRenderingContext2D.prototype[method];
    CanvasRenderingContext2D.prototype[method] = function (...args) {
      if (paints || this.canvas.parentNode?.id !== 'field') original.apply(this, args);
    };
  }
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

/** Layout and hit testing go on as ever, but the browser paints nothing, which is most of its work. */
const UNPAINTED = `{
  const sheet = new CSSStyleSheet();
  sheet.replaceSync('html, dialog, ::backdrop { opacity: 0 } * { animation: none !important }');
  document.adoptedStyleSheets = [sheet];
}`;

type Box = { x: number; y: number; width: number; height: number };

/** It runs in the page. */
function pointOfControl({ tag, name }: { tag: string; name: string | RegExp }) {
  const top = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document;
  const found = [...top.querySelectorAll(`${tag}:not(:disabled)`)].filter((each) => {
    const parts = [...each.childNodes].filter((part) => !(part as Element).ariaHidden);
    const own = (
      each.ariaLabel ??
      parts.map((part) => (part as HTMLImageElement).alt ?? part.textContent).join('')
    )
      .replace(/\s+/g, ' ')
      .trim();
    return (typeof name === 'string' ? own === name : name.test(own)) && each.checkVisibility();
  });
  if (found.length !== 1) return undefined;
  found[0].scrollIntoView({ block: 'nearest' });
  const { left, top: upper, width, height } = found[0].getBoundingClientRect();
  const [x, y] = [left + width / 2, upper + height / 2];
  return found[0].contains(document.elementFromPoint(x, y)) ? { x, y } : undefined;
}

/** The built page, under a clock that the test turns. */
export class GamePage {
  constructor(readonly page: Page) {}

  /** Waits for the sketch to start. Call it again after a reload. */
  async ready() {
    // Half a step, so that each later frame falls midway between two, where rounding cannot tip it.
    await this.page.evaluate(`(async () => {
      while (!document.querySelector('main canvas')) await new Promise((done) => setTimeout(done, 10));
      runFrames(1, 1000 / 120);
      runFrames(2, 1000 / 60);
    })()`);
  }

  /** Without `hertz`, `count` is in steps. They go five to a frame until the last few, to spare drawing. */
  async frames(count: number, hertz?: number) {
    const fives = hertz ? 0 : Math.max(0, Math.floor((count - 2) / 5));
    await this.page.evaluate(
      `runFrames(${fives}, 5000 / 60); runFrames(${count - 5 * fives}, 1000 / ${hertz ?? 60})`,
    );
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
    if (!(await this.clickInSight('button', 'Menu')))
      await this.page.locator('#menu-button').click();
  }

  /** Finds a control as a player would: in sight, or else in the menu. */
  async reach(control: Locator) {
    const isInDialog = (await this.textsOf('dialog[open]')).length > 0;
    if (!isInDialog && !(await control.isVisible())) await this.openMenu();
    return control;
  }

  async click(name: string | RegExp) {
    await this.activate('button', name);
    await this.frames(2);
  }

  /** Goes to a mode by its link in the menu. */
  async follow(name: string) {
    await this.page.evaluate(`window.leaving = location.hash;
      void (window.arrived = new Promise((done) => addEventListener('hashchange', () => done())))`);
    await this.activate('link', name);
    // The mode may be the current one already, and its new scene comes only with this event.
    await this.page.evaluate('location.hash === leaving || arrived');
    const current = async () =>
      (await this.textsOf('nav [aria-current]')).join().replace(/\s+/g, ' ');
    await this.until(async () => (await current()).includes(name), 0);
    await this.frames(2);
  }

  private async activate(role: 'button' | 'link', name: string | RegExp) {
    const tag = role === 'link' ? 'a' : 'button';
    if (await this.clickInSight(tag, name)) return;
    if (await this.clickInSight('button', 'Menu')) {
      if (await this.clickInSight(tag, name)) return;
      // A new scene's control may have come between the first look and the menu, which now covers it.
      const control = this.page.getByRole(role, { name, exact: true });
      if (await control.evaluate((each) => !each.closest('dialog')))
        await this.page.evaluate(`document.getElementById('menu').close()`);
    }
    // Playwright's own way costs several times as much, but it waits, and says what is in the way.
    await (await this.reach(this.page.getByRole(role, { name, exact: true }))).click();
  }

  /** Clicks with the real mouse, if just one such control is in sight and nothing covers it. */
  private async clickInSight(tag: string, name: string | RegExp) {
    const point = await this.page.evaluate(pointOfControl, { tag, name });
    if (point) await this.page.mouse.click(point.x, point.y);
    return point !== undefined;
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
    return (await this.textsOf('[role=status]')).join().trim();
  }

  async alert() {
    return (await this.textsOf('[role=alert]')).join().trim();
  }

  async hud() {
    return (await this.textsOf('#hud .stat, #hud li')).join(' | ');
  }

  /** A locator would first load Playwright's own script into the page, which many tests never need. */
  textsOf(selector: string) {
    return this.page.evaluate(
      (css) => [...document.querySelectorAll(css)].map((each) => each.textContent!),
      selector,
    );
  }

  /** The file that `action` downloads. */
  async download(action: () => Promise<unknown>) {
    const [file] = await Promise.all([this.page.waitForEvent('download'), action()]);
    return readFileSync(await file.path());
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

/** Debian's Chromium without its windows. It plays the same, in half the processor time. */
const HEADLESS_SHELL = '/usr/bin/chromium-headless-shell';

/** Leaves nothing in storage but `stored`, and stops the page from storing more as it closes. */
const forget = (stored = {}) => `try {
  localStorage.clear();
  sessionStorage.clear();
  for (const [key, text] of Object.entries(${JSON.stringify(stored)})) localStorage[key] = text;
  Storage.prototype.setItem = Storage.prototype.removeItem = () => {};
} catch {}`;

/** A tab in a browser profile of its own. It serves one test after another, since a new one is costly. */
class Tab {
  private before?: { dispose(): Promise<void> };
  private readonly heldKeys = new Set<string>();

  private constructor(
    readonly page: Page,
    readonly device: string,
  ) {
    const { keyboard } = page;
    const down = keyboard.down.bind(keyboard);
    keyboard.down = (key) => (this.heldKeys.add(key), down(key));
  }

  static async open(context: BrowserContext, device: string, errors: Error[]) {
    const page = await context.newPage();
    page.on('pageerror', (error) => errors.push(error));
    await page.addInitScript(UNPAINTED + STOPPED_CLOCK + TIMELY_RESIZES + SEEDED_CHANCE + WATCHER);
    return new Tab(page, device);
  }

  async visit(url: string, { before, stored }: OpenOptions) {
    const { page } = this;
    await this.before?.dispose();
    this.before = before ? await page.addInitScript(before) : undefined;
    const isFirstVisit = page.url() === 'about:blank';
    if (isFirstVisit) await page.goto(url);
    // Not in `before`: Chromium sometimes loses all that a page from disk stores, if it starts that early.
    if (stored || !isFirstVisit) {
      await page.evaluate(
        `${forget(stored)}; history.replaceState(null, '', ${JSON.stringify(url)})`,
      );
      await page.reload();
    }
  }

  /** Undoes what a test has done outside the page. */
  async tidy() {
    const { page } = this;
    for (const key of this.heldKeys) await page.keyboard.up(key);
    this.heldKeys.clear();
    await page.removeAllListeners('filechooser', { behavior: 'ignoreErrors' });
    await page.mouse.up();
    await page.mouse.move(-1, -1);
  }
}

/** Call once in a test file. Each test starts with empty storage, and a page error fails it. */
export function useBrowser() {
  let browser: Browser;
  const idle: Tab[] = [];
  const used: Tab[] = [];
  const errors: Error[] = [];
  beforeAll(async () => {
    const hasShell = !process.env.BREAKER_BROWSER && existsSync(HEADLESS_SHELL);
    browser = await launchBrowser(hasShell ? { executablePath: HEADLESS_SHELL } : {});
  });
  afterAll(() => browser?.close());
  afterEach(async () => {
    for (const tab of used.splice(0).reverse()) {
      const { page, device } = tab;
      const isOurs = device && !page.isClosed() && page.url().startsWith(PAGE_URL);
      // A pinch would outlast the reload.
      if (isOurs && !(await page.evaluate('visualViewport.scale > 1'))) {
        await tab.tidy();
        idle.push(tab);
      } else {
        await page.close();
        if (page.context().pages().length === 0) await page.context().close();
      }
    }
    expect(errors.splice(0)).toEqual([]);
  });

  /** `address` is a route such as '#classic', or a whole URL. */
  return async function open(address = '', options: OpenOptions = {}) {
    const { before, beside, stored, ...contextOptions } = options;
    const { viewport = { width: 1280, height: 720 }, ...rest } = contextOptions;
    const url = address.includes('://') ? address : PAGE_URL + address;
    const device = beside || !url.startsWith(PAGE_URL) ? '' : JSON.stringify(rest);
    const place = idle.findIndex((each) => each.device === device);
    let [tab] = place < 0 ? [] : idle.splice(place, 1);
    await tab?.page.setViewportSize(viewport);
    tab ??= await Tab.open(
      beside?.page.context() ?? (await browser.newContext(contextOptions)),
      device,
      errors,
    );
    used.push(tab);
    await tab.visit(url, { before, stored });
    const game = new GamePage(tab.page);
    await game.ready();
    return game;
  };
}
