import { lookup } from 'mrmime';
import type { CDPSession, Page, Request } from 'playwright-core';
import { addressOf, COPIES, copyFor, readCopy } from './copies';
import type { Site } from './Site';

const MOST_NOTED = 50;
/** How long a request is waited for, in seconds in which the browser was seen to run. */
const MOST_TICKS = 20;
/** p5 itself asks for these, to word its error messages. */
const TRANSLATIONS = /\/p5(@[^/]*)?\/translations\//;
/** Where students publish their own files, and then load them from. */
const PUBLISHED = /^https:\/\/([\w-]+\.git(hub|lab)\.io|raw\.githubusercontent\.com)\//;
/** Holding up a request is slow, so only those that may be for p5 are. The site's proxy ends the rest. */
const HELD_UP = [{ urlPattern: 'https://*' }, { urlPattern: 'http://*p5*' }];
const GREY_SQUARE =
  '<svg xmlns="http://www.w3.org/2000/svg" width="32" height="32"><rect width="32" height="32" fill="#888"/></svg>';

/** p5 and some engines fetch a picture as they would any other file. */
export const isPicture = (address: string, kind: string): boolean =>
  kind === 'image' || !!lookup(addressOf(address))?.startsWith('image/');

/** Sounds and events are streamed, and may never finish. So is music that an `<embed>` or a frame plays. */
function isStreamed(request: Request): boolean {
  const kind = request.resourceType();
  const isSound = /^(audio|video)\//.test(lookup(addressOf(request.url())) ?? '');
  return /media|eventsource/.test(kind) || (isSound && /document|other/.test(kind));
}

/** Follows a page's requests, and answers those to other sites from a local copy or not at all. */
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

  constructor(private readonly site: Site) {}

  async guard(page: Page, session: CDPSession): Promise<void> {
    const { origin, lendsPictures } = this.site;
    page.on('request', (request) => this.begin(request, origin));
    page.on('requestfinished', (request) => this.finish(request));
    page.on('requestfailed', (request) => this.finish(request));
    page.on('websocket', (socket) => {
      // The site's own port differs from run to run, and a result must not.
      this.noteBlocked(socket.url().replace(new URL(origin).host, 'localhost'), 'websocket');
    });
    session.on('Fetch.requestPaused', ({ requestId, request, resourceType }) => {
      const url = new URL(request.url);
      const answered =
        url.origin === origin
          ? session.send('Fetch.continueRequest', { requestId })
          : this.answer(session, requestId, url, resourceType.toLowerCase());
      // The page may have gone by the time that it is answered.
      answered.catch(() => {});
    });
    await session.send('Fetch.enable', lendsPictures ? {} : { patterns: HELD_UP });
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

  private begin(request: Request, origin: string): void {
    // What the last load of the page was waiting for will not come now.
    if (request.isNavigationRequest() && !request.frame().parentFrame()) this.pending.clear();
    if (!isStreamed(request)) this.pending.add(request);
    const url = new URL(request.url());
    const isElsewhere = url.protocol.startsWith('http') && url.origin !== origin;
    const mayBeAnswered =
      copyFor(url) || TRANSLATIONS.test(url.pathname) || PUBLISHED.test(url.href);
    if (isElsewhere && !mayBeAnswered) {
      this.noteBlocked(url.href, request.resourceType());
    }
  }

  private finish(request: Request): void {
    this.pending.delete(request);
    if (this.pending.size === 0) this.onQuiet?.();
  }

  private noteBlocked(url: string, kind: string): void {
    if (this.blocked.size < MOST_NOTED) this.blocked.set(addressOf(url), kind);
  }

  private noteBorrowed(url: URL, name: string): void {
    if (this.borrowed.size < MOST_NOTED) this.borrowed.set(addressOf(url.href), name);
  }

  private async answer(
    session: CDPSession,
    requestId: string,
    url: URL,
    kind: string,
  ): Promise<unknown> {
    const fulfil = (type: string, body: string | Buffer): Promise<unknown> =>
      session.send('Fetch.fulfillRequest', {
        requestId,
        responseCode: 200,
        responseHeaders: [
          { name: 'access-control-allow-origin', value: '*' },
          { name: 'content-type', value: `${type}; charset=utf-8` },
        ],
        body: Buffer.from(body).toString('base64'),
      });
    if (TRANSLATIONS.test(url.pathname)) return fulfil('application/json', '{}');
    const copy = copyFor(url);
    const own =
      !copy && PUBLISHED.test(url.href) && (await this.site.find(url).catch(() => undefined));
    const name = copy ? COPIES[copy.file].name : own && `the submission’s ${own.path}`;
    if (name) this.noteBorrowed(url, name);
    if (copy) return fulfil('text/javascript', readCopy(copy));
    if (own) return fulfil(lookup(own.path) ?? 'application/octet-stream', own.body);
    if (PUBLISHED.test(url.href)) this.noteBlocked(url.href, kind);
    if (this.site.lendsPictures && isPicture(url.href, kind))
      return fulfil('image/svg+xml', GREY_SQUARE);
    return session.send('Fetch.failRequest', { requestId, errorReason: 'BlockedByClient' });
  }
}
