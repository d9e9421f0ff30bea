import { setTimeout as sleep } from 'node:timers/promises';
import type { BrowserContext, Request, Route } from 'playwright-core';
import { COPIES, copyFor, readCopy } from './copies';

const MOST_NOTED = 50;
const LONGEST_WAIT_MS = 8000;
const ANY_ORIGIN = { 'access-control-allow-origin': '*' };

/** Answers a submission's requests to other sites: with a copy of p5, or not at all. */
export class Network {
  /** What kind of thing each blocked address was wanted for, such as `script` or `font`. */
  readonly blocked = new Map<string, string>();
  /** The name of the copy that answered each address. */
  readonly borrowed = new Map<string, string>();
  private readonly pending = new Set<Request>();

  async guard(context: BrowserContext, origin: string): Promise<void> {
    context.on('request', (request) => {
      // Sounds are streamed, and may never finish.
      if (request.resourceType() !== 'media') this.pending.add(request);
    });
    context.on('requestfinished', (request) => this.pending.delete(request));
    context.on('requestfailed', (request) => this.pending.delete(request));
    await context.route(
      (url) => url.origin !== origin,
      // The page may have gone by the time that it is answered.
      (route) => this.answer(route).catch(() => {}),
    );
  }

  /** Waits until no request is on its way. */
  async quiet(): Promise<void> {
    const deadline = Date.now() + LONGEST_WAIT_MS;
    while (this.pending.size > 0 && Date.now() < deadline) await sleep(10);
    this.pending.clear();
  }

  private async answer(route: Route): Promise<void> {
    const url = new URL(route.request().url());
    const address = (url.origin + url.pathname).slice(0, 200);
    // p5 itself asks for these, to word its error messages.
    if (/\/p5(@[^/]*)?\/translations\//.test(url.pathname)) {
      return route.fulfill({ json: {}, headers: ANY_ORIGIN });
    }
    const copy = copyFor(url);
    if (!copy) {
      if (this.blocked.size < MOST_NOTED) this.blocked.set(address, route.request().resourceType());
      return route.abort('blockedbyclient');
    }
    if (this.borrowed.size < MOST_NOTED) this.borrowed.set(address, COPIES[copy.file].name);
    const contentType = 'text/javascript; charset=utf-8';
    return route.fulfill({ body: readCopy(copy), contentType, headers: ANY_ORIGIN });
  }
}
