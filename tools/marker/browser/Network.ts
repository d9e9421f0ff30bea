import type { BrowserContext, Request, Route } from 'playwright-core';
import { COPIES, copyFor, readCopy } from './copies';

const MOST_NOTED = 50;
/** How long a request is waited for, in seconds in which the browser was seen to run. */
const MOST_TICKS = 20;
const ANY_ORIGIN = { 'access-control-allow-origin': '*' };

/** Answers a submission's requests to other sites: with a copy of p5, or not at all. */
export class Network {
  /** What kind of thing each blocked address was wanted for, such as `script` or `font`. */
  readonly blocked = new Map<string, string>();
  /** The name of the copy that answered each address. */
  readonly borrowed = new Map<string, string>();
  /** Whether the game was ever run on without a file that was still loading. */
  gaveUp = false;
  private readonly pending = new Set<Request>();
  private ticks = 0;
  private onQuiet?: () => void;

  async guard(context: BrowserContext, origin: string): Promise<void> {
    context.on('request', (request) => {
      // What the last load of the page was waiting for will not come now.
      if (request.isNavigationRequest() && !request.frame().parentFrame()) this.pending.clear();
      // Sounds and events are streamed, and may never finish.
      if (!/media|eventsource/.test(request.resourceType())) this.pending.add(request);
    });
    context.on('requestfinished', (request) => this.finish(request));
    context.on('requestfailed', (request) => this.finish(request));
    await context.route(
      (url) => url.origin !== origin,
      // The page may have gone by the time that it is answered.
      (route) => this.answer(route).catch(() => {}),
    );
  }

  /** Waits until no request is on its way. */
  async quiet(): Promise<void> {
    this.ticks = 0;
    if (this.pending.size > 0) await new Promise<void>((resolve) => (this.onQuiet = resolve));
    this.onQuiet = undefined;
  }

  tick(): void {
    if (!this.onQuiet || ++this.ticks < MOST_TICKS) return;
    this.gaveUp = true;
    this.pending.clear();
    this.onQuiet();
  }

  noteBlocked(url: string, kind: string): void {
    if (this.blocked.size < MOST_NOTED) this.blocked.set(addressOf(url), kind);
  }

  private finish(request: Request): void {
    this.pending.delete(request);
    if (this.pending.size === 0) this.onQuiet?.();
  }

  private async answer(route: Route): Promise<void> {
    const url = new URL(route.request().url());
    // p5 itself asks for these, to word its error messages.
    if (/\/p5(@[^/]*)?\/translations\//.test(url.pathname)) {
      return route.fulfill({ json: {}, headers: ANY_ORIGIN });
    }
    const copy = copyFor(url);
    if (!copy) {
      this.noteBlocked(url.href, route.request().resourceType());
      return route.abort('blockedbyclient');
    }
    if (this.borrowed.size < MOST_NOTED)
      this.borrowed.set(addressOf(url.href), COPIES[copy.file].name);
    const contentType = 'text/javascript; charset=utf-8';
    return route.fulfill({ body: readCopy(copy), contentType, headers: ANY_ORIGIN });
  }
}

export const addressOf = (url: string): string => url.replace(/[?#].*/, '').slice(0, 200);
