import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Browser, BrowserContext, CDPSession, Page } from 'playwright-core';
import type { ItemId } from '../checklist';
import { HANG_SECONDS, LONGEST_SECONDS } from '../limits';
import {
  ANSWER_GLOBAL,
  REPORT_BINDING,
  type PageMessage,
  type Observation,
  type Plan,
  type Question,
} from '../observations';
import { MARKER_FOLDER } from './copies';
import { Network } from './Network';
import type { Site } from './Site';

const WINDOW = { width: 1280, height: 900 };
const WIDEST_PICTURE = 640;

/** Why a submission was ended before its trials were done. */
export type Stop = 'hang' | 'crash' | 'time';

/** One submission in a browser context of its own. Each trial loads its page afresh. */
export class Tab {
  readonly network = new Network();
  /** The latest screenshot for each item, as a JPEG in base 64. */
  readonly pictures: Partial<Record<ItemId, string>> = {};
  stop?: Stop;
  private context?: BrowserContext;
  private page!: Page;
  private session!: CDPSession;
  private observations: Observation[] = [];
  private endTrial = (): void => {};
  /** Counted in ticks and not read from a clock, so that a laptop's sleep is not a hang. */
  private silentSeconds = 0;
  private seconds = 0;
  private readonly watchdog = setInterval(() => {
    if (++this.silentSeconds > HANG_SECONDS) this.halt('hang');
    if (++this.seconds > LONGEST_SECONDS) this.halt('time');
  }, 1000);

  async open(browser: Browser, site: Site): Promise<void> {
    const context = (this.context = await browser.newContext({
      viewport: WINDOW,
      proxy: { server: site.origin, bypass: '<-loopback>' },
      serviceWorkers: 'block',
      // A page's own policy could forbid the way in which our copy of p5 is run.
      bypassCSP: true,
      acceptDownloads: false,
      locale: 'en-US',
      timezoneId: 'UTC',
    }));
    await this.network.guard(context, site.origin);
    this.page = await context.newPage();
    context.on('page', (popup) => void popup.close().catch(() => {}));
    this.page.on('crash', () => this.halt('crash')).on('close', () => this.halt('crash'));
    this.session = await context.newCDPSession(this.page);
    this.session.on('Runtime.bindingCalled', ({ payload }) => this.hear(JSON.parse(payload)));
    await this.session.send('Page.enable');
    await this.session.send('Runtime.enable');
    await this.session.send('Runtime.addBinding', { name: REPORT_BINDING });
  }

  /** Carries out one trial, and gives what was seen, also when it was cut short. */
  async run(url: string, plan: Plan): Promise<Observation[]> {
    this.observations = [];
    this.silentSeconds = 0;
    const ended = new Promise<void>((resolve) => (this.endTrial = resolve));
    const script = readFileSync(join(MARKER_FOLDER, 'page.js'), 'utf8');
    const source = `((plan) => {\n${script}\n})(${JSON.stringify(plan)})`;
    const load = async (): Promise<void> => {
      const added = await this.session.send('Page.addScriptToEvaluateOnNewDocument', { source });
      await this.session.send('Page.navigate', { url });
      await ended;
      await this.session.send('Page.removeScriptToEvaluateOnNewDocument', added);
    };
    // A page that is stuck answers nothing, so the wait for it must end when it is halted.
    const halted = new Promise<void>((resolve) => (this.onHalt = resolve));
    if (!this.stop) await Promise.race([load().catch(() => this.halt('crash')), halted]);
    return this.observations;
  }

  async close(): Promise<void> {
    clearInterval(this.watchdog);
    this.page?.removeAllListeners('close');
    await this.context?.close().catch(() => {});
  }

  private onHalt = (): void => {};

  private halt(stop: Stop): void {
    this.stop ??= stop;
    this.onHalt();
  }

  private hear(message: PageMessage): void {
    this.silentSeconds = 0;
    if (message.type === 'picture' || message.type === 'quiet') void this.answer(message);
    else if (message.type !== 'pulse') this.observations.push(message);
    if (message.type === 'done') this.endTrial();
  }

  private async answer(question: Question): Promise<void> {
    let answer = '';
    if (question.type === 'quiet') await this.network.quiet();
    else answer = await this.photograph(question).catch(() => '');
    const expression = `${ANSWER_GLOBAL}(${JSON.stringify(answer)})`;
    await this.session.send('Runtime.evaluate', { expression }).catch(() => {});
  }

  private async photograph({ items, clip }: Question & { type: 'picture' }): Promise<string> {
    const { x, y, w: width, h: height } = clip;
    const isEvidence = items.length > 0;
    const { data } = await this.session.send('Page.captureScreenshot', {
      format: isEvidence ? 'jpeg' : 'png',
      quality: isEvidence ? 70 : undefined,
      optimizeForSpeed: true,
      clip: { x, y, width, height, scale: isEvidence ? Math.min(1, WIDEST_PICTURE / width) : 1 },
    });
    for (const item of items) this.pictures[item] = data;
    return isEvidence ? '' : data;
  }
}
