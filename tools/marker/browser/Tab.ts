import type { Browser, BrowserContext, CDPSession } from 'playwright-core';
import type { Clips } from '../clips';
import type { Stop } from '../judge/Evidence';
import { HANG_SECONDS } from '../limits';
import {
  ANSWER_GLOBAL,
  REPORT_BINDING,
  SEED_EVENT,
  type Observation,
  type Plan,
  type Question,
} from '../observations';
import type { Pictures } from '../Result';
import { readOwn } from '../../common/own-files';
import { isQuestion, readMessage } from './messages';
import { Network } from './Network';
import { Places } from './Places';
import type { Site } from './Site';
import { Watchdog } from './Watchdog';

const WINDOW = { width: 1280, height: 900 };
const WIDEST_PICTURE = 640;
/** The world in which the checklist's script runs, apart from the page's own scripts. */
const WORLD = 'breaker';
/** The script that watches the page from within its own world. */
export const WATCHER = 'page.js';
/** Far more than any trial reports. */
const MOST_OBSERVATIONS = 20_000;

/** One submission in a browser context of its own. Each trial loads its page afresh. */
export class Tab {
  readonly network: Network;
  /** The latest screenshot for each item, as a JPEG in base 64. */
  readonly pictures: Pictures = {};
  /** The latest clip for each item. */
  readonly clips: Clips = {};
  readonly places: Places;
  stop?: Stop;
  session?: CDPSession;
  lastTrial?: { url: string; plan: Plan };
  private context?: Promise<BrowserContext>;
  private observations: Observation[] = [];
  private isClosed = false;
  private ticks = 0;
  private endTrial = (): void => {};
  private onHalt = (): void => {};
  /** A page that is stuck answers nothing, so every wait for it must also end with this. */
  private readonly halted = new Promise<void>((resolve) => (this.onHalt = resolve));
  private readonly watchdog: Watchdog;
  private readonly ticker = setInterval(() => this.tick(), 1000);

  constructor(
    readonly site: Site,
    /** The checklist's script, which carries out each trial. */
    readonly script: string,
    hangSeconds = HANG_SECONDS,
  ) {
    this.network = new Network(site);
    this.places = new Places(site);
    this.watchdog = new Watchdog(hangSeconds, (limit) => this.halt(limit));
  }

  async open(browser: Browser): Promise<void> {
    await this.unlessHalted(async () => {
      this.context = browser.newContext({
        viewport: WINDOW,
        proxy: { server: this.site.origin, bypass: '<-loopback>' },
        serviceWorkers: 'block',
        // A page's own policy could forbid the way in which our copy of p5 is run.
        bypassCSP: true,
        acceptDownloads: false,
        locale: 'en-US',
        timezoneId: 'UTC',
      });
      const context = await this.context;
      const page = await context.newPage();
      context.on('page', (popup) => void popup.close().catch(() => {}));
      page.on('crash', () => this.halt('crash')).on('close', () => this.halt('crash'));
      const session = await context.newCDPSession(page);
      session.on('Runtime.bindingCalled', ({ payload, executionContextId }) =>
        this.hear(payload, executionContextId),
      );
      await Promise.all([
        this.network.guard(page, session),
        hideToolbar(session),
        session.send('Page.enable'),
        session.send('Runtime.enable'),
        session.send('Performance.enable'),
        session.send('Runtime.addBinding', { name: REPORT_BINDING, executionContextName: WORLD }),
      ]);
      // The scripts are the same in every trial, so the browser compiles them only once.
      await addScript(session, readOwn(this.script), WORLD);
      await addScript(session, readOwn(WATCHER));
      this.session = session;
    });
  }

  /** Carries out one trial, and gives what was seen, also when it was cut short. */
  async run(url: string, plan: Plan): Promise<Observation[]> {
    this.observations = [];
    if (!this.stop) this.lastTrial = { url, plan };
    this.watchdog.progress();
    const ended = new Promise<void>((resolve) => (this.endTrial = resolve));
    await this.unlessHalted(async () => {
      const session = this.session!;
      const detail = JSON.stringify({ seed: plan.seed, stored: this.site.stored.get(url) ?? [] });
      const seeding = `dispatchEvent(new CustomEvent('${SEED_EVENT}', { detail: ${detail} }))`;
      const added = await addScript(session, seeding);
      const { loaderId } = await session.send('Page.navigate', { url });
      // An address with a # only scrolls a page that is already open.
      if (!loaderId) await session.send('Page.reload');
      await ended;
      await session.send('Page.removeScriptToEvaluateOnNewDocument', added);
    });
    return this.places.placeErrors(this.observations);
  }

  async close(): Promise<void> {
    clearInterval(this.ticker);
    this.isClosed = true;
    const closed = this.context?.then((context) => context.close()).catch(() => {});
    // A browser that has stalled may never answer. Marker replaces it.
    if (this.stop !== 'stall') await closed;
  }

  private async unlessHalted(work: () => Promise<void>): Promise<void> {
    if (!this.stop) await Promise.race([work().catch(() => this.halt('crash')), this.halted]);
  }

  private halt(stop: Stop): void {
    if (!this.isClosed) this.stop ??= stop;
    this.onHalt();
  }

  private tick(): void {
    this.watchdog.tick();
    const asked = ++this.ticks;
    // Chromium answers this one even from within an endless loop.
    this.session
      ?.send('Performance.getMetrics')
      .then(({ metrics }) => {
        this.watchdog.reading(metrics.find(({ name }) => name === 'ThreadTime')!.value);
        // The late answers of a browser that was held up are not seconds in which it ran.
        if (asked === this.ticks) this.network.tick();
      })
      .catch(() => {});
  }

  private hear(json: string, contextId: number): void {
    const message = this.observations.length < MOST_OBSERVATIONS ? readMessage(json) : undefined;
    if (!message) return this.halt('garbled');
    if (message.type === 'sign') return this.watchdog.sign(message);
    this.watchdog.progress();
    if (message.type === 'gave-up') this.network.gaveUp = true;
    else if (message.type === 'clip')
      for (const item of message.items) this.clips[item] = message.clip;
    else if (isQuestion(message)) void this.answer(message, contextId);
    else this.observations.push(message);
    if (message.type === 'moved' && !this.site.stored.has(message.url))
      this.site.stored.set(message.url, message.stored);
    if (message.type === 'done') this.endTrial();
  }

  private async answer(question: Question, contextId: number): Promise<void> {
    let answer = '';
    if (question.type === 'quiet') await this.network.quiet();
    else if (question.type === 'plan') answer = JSON.stringify(this.lastTrial!.plan);
    else if (question.type === 'real-input') await this.useRealInput(question).catch(() => {});
    else answer = await this.photograph(question).catch(() => '');
    const expression = `${ANSWER_GLOBAL}(${JSON.stringify(answer)})`;
    await this.session!.send('Runtime.evaluate', { expression, contextId }).catch(() => {});
  }

  private async useRealInput({ x, y, key }: Question & { type: 'real-input' }): Promise<void> {
    const { mouse, keyboard } = (await this.context!).pages()[0]!;
    await mouse.move(x, y, { steps: 2 });
    // The second press comes as a repeat.
    await keyboard.down(key);
    await keyboard.down(key);
  }

  private async photograph({ items, clip }: Question & { type: 'picture' }): Promise<string> {
    const { x, y, w: width, h: height } = clip;
    const isEvidence = items.length > 0;
    const { data } = await this.session!.send('Page.captureScreenshot', {
      format: isEvidence ? 'jpeg' : 'png',
      quality: isEvidence ? 70 : undefined,
      optimizeForSpeed: true,
      clip: { x, y, width, height, scale: isEvidence ? Math.min(1, WIDEST_PICTURE / width) : 1 },
    });
    for (const item of items) this.pictures[item] = data;
    return isEvidence ? '' : data;
  }
}

/** The script runs before the page's own in each load, and leaves none of its names behind. */
function addScript(
  session: CDPSession,
  code: Buffer | string,
  worldName?: string,
): Promise<{ identifier: string }> {
  const source = `(() => {\n${code}\n})()`;
  return session.send('Page.addScriptToEvaluateOnNewDocument', { source, worldName });
}

/** Even with no screen, Chromium paints its tabs and toolbar at each load, which a full window has none of. */
async function hideToolbar(session: CDPSession): Promise<void> {
  try {
    const { windowId } = await session.send('Browser.getWindowForTarget');
    await session.send('Browser.setWindowBounds', {
      windowId,
      bounds: { windowState: 'fullscreen' },
    });
  } catch {
    // A browser that has no windows has no toolbar either.
  }
}
