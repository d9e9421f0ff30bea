import { isAscii, isUtf8 } from 'node:buffer';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { unescape } from 'node:querystring';
import { lookup } from 'mrmime';
import type { Files } from '../../submission/Files';
import { addressFor, Finder, MOUNT, type Found } from '../../submission/Finder';
import { isIndex, isPage } from '../../submission/page';
import { Project } from '../../submission/Project';
import { readOwn } from '../../common/own-files';
import { addressOf, COPIES, copyAt, readCopy } from './copies';
import { COPY, pageOffline, scriptOffline } from './offline';

const MOST_NOTED = 200;
/** What the browser and p5 2.x ask for by themselves. */
const UNASKED = /(^|\/)(favicon\.ico|en-US\.json)$/;
const LIBRARY = /\.min\.js$|(^|\/)(p5|phaser|pixi|jquery)[^/]*\.js$/;
const SCRIPT = 'text/javascript';

/**
 * Serves one submission's files on loopback. It is also the browser's proxy, and as that it passes
 * nothing on: so every request and socket to another site that Network lets by ends here.
 */
export class Site {
  readonly served = new Set<string>();
  /** What a menu had stored when it led to each address. Every load of that address starts with it. */
  readonly stored = new Map<string, Record<string, string>[]>();
  readonly missing = new Set<string>();
  /** Hidden files that the page asked for, which are never served. */
  readonly withheld = new Set<string>();
  /** Paths that were found only by ignoring their letter case. */
  readonly miscased = new Set<string>();
  /** Files that the page got in a way that browsers refuse to a page opened from disk. */
  readonly needServer = new Set<string>();
  /** The name of the copy that answered each address on a CDN. */
  readonly borrowed = new Map<string, string>();
  /** Why a file that is there could not be served. */
  refusal?: string;
  /** Whether a grey square stands in for each picture on another site. */
  lendsPictures = false;
  finder: Finder;
  /** Pages and scripts as they are sent, so that each is parsed once and not in every trial. */
  private readonly code = new Map<string, Buffer>();
  // An idle connection is kept, so that a browser that was held up does not find it closed.
  private readonly server = createServer({ keepAliveTimeout: 0 }, (request, response) => {
    for (const [name, value] of Object.entries(this.headers)) response.setHeader(name, value);
    this.answer(request, response).catch((error: Error) => {
      this.refusal = error.message;
      refuse(request, response, 500);
    });
  });

  constructor(
    public files: Files,
    private readonly page: string,
    private readonly headers: Record<string, string> = {},
  ) {
    this.finder = new Finder(files, page);
  }

  get origin(): string {
    return `http://127.0.0.1:${(this.server.address() as AddressInfo).port}`;
  }

  get pageUrl(): string {
    return this.origin + addressFor(this.page);
  }

  async listen(): Promise<void> {
    await once(this.server.listen(0, '127.0.0.1'), 'listening');
  }

  close(): void {
    this.server.close();
    this.server.closeAllConnections();
  }

  /** Serves other files from now on, such as the same game with a level of the marker's own. */
  serve(files: Files): void {
    this.files = files;
    this.code.clear();
    this.finder = new Finder(files, this.page);
  }

  /** One of the files that are being served. */
  read(path: string): Promise<Buffer | undefined> {
    return this.files.read(path);
  }

  /** The submission's file that an address would name, if the address were on this site. */
  async find(address: URL): Promise<Found | undefined> {
    const asked = pathOf(address);
    return asked ? this.finder.find(asked) : undefined;
  }

  private async answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const url = new URL(request.url!, `http://${request.headers.host}`);
    const asked = url.origin === this.origin ? pathOf(url) : undefined;
    if (asked === undefined) {
      if (url.origin === this.origin) note(this.withheld, url.pathname.replace(`/${MOUNT}`, ''));
      return refuse(request, response, 403);
    }
    if (url.pathname.startsWith(COPY)) {
      const address = `https://${url.pathname.slice(COPY.length)}${url.search}`;
      if (this.lend(addressOf(address), address, response)) return;
    }

    const found = await this.finder.find(asked);
    const path = asked.replace(MOUNT, '');
    // A script that asks for `/api/scores` wants a server's answer, and not the nearest page.
    const wantsData = request.headers['sec-fetch-dest'] === 'empty' && !path.includes('.');
    // A large file that was only in the cloud may be handed in empty.
    const isEmptyLibrary = found?.body.length === 0 && LIBRARY.test(path);
    if (!found || isEmptyLibrary || (wantsData && isPage(found.path))) {
      if (await this.lendUninstalled(path, response)) return;
      if (!UNASKED.test(path)) note(this.missing, path);
      return refuse(request, response, 404);
    }
    if (isForWindow(request) && !isPage(found.path)) return refuse(request, response, 415);
    // As on any server, `/play` leads on to `/play/`, from which its page's own addresses start.
    if (isForWindow(request) && isIndex(found.path) && !/(^|\/)index(\.html?)?$/i.test(asked))
      return void response
        .writeHead(302, { location: `${url.origin}${url.pathname}/${url.search}` })
        .end();
    this.served.add(found.path);
    if (found.isMiscased) note(this.miscased, path);
    const isMisplaced = asked.toLowerCase() !== (MOUNT + found.path).toLowerCase();
    if (isMisplaced || isRefusedFromDisk(request)) note(this.needServer, found.path);
    const type = lookup(found.path) ?? 'application/octet-stream';
    const offline = isPage(found.path) ? pageOffline : type === SCRIPT && scriptOffline;
    if (offline && !this.code.has(found.path)) this.code.set(found.path, offline(found.body));
    send(response, type, this.code.get(found.path) ?? found.body);
  }

  /** What npm or Bower installs is seldom handed in, and nor need p5 be, wherever the page looks for it. */
  private async lendUninstalled(path: string, response: ServerResponse): Promise<boolean> {
    const last = path.split('/').at(-1)!;
    const isLooseP5 = last.startsWith('p5.') && !path.includes('node_modules/');
    const installed = isLooseP5 ? `node_modules/p5/lib/${last}` : path;
    const [, name, file] = /(?:node_modules|bower_components)\/([^/]+)(\/.*)/.exec(installed) ?? [];
    if (!name) return false;
    const project = await Project.around(this.files, this.page);
    const version = name.startsWith('p5')
      ? project.p5Version
      : /\d+/.exec(project.rangeOf(name) ?? '');
    return this.lend(path, `https://npm/${name}@${version ?? ''}${file}`, response);
  }

  /** Answers with the copy that a CDN would have at `address`, if we have it. */
  private lend(asked: string, address: string, response: ServerResponse): boolean {
    const copy = copyAt(address);
    if (!copy) return false;
    if (this.borrowed.size < MOST_NOTED) this.borrowed.set(asked, COPIES[copy.file].name);
    // Each trial loads the page again, and need not fetch and compile p5 again.
    response.setHeader('cache-control', 'max-age=3600');
    send(response, SCRIPT, copy.isModule ? readCopy(copy) : readOwn(copy.file));
    return true;
  }
}

const isForWindow = ({ headers }: IncomingMessage): boolean =>
  headers['sec-fetch-dest'] === 'document';

/** A window always gets a page. In the browser's own page for an error no trial could run, or end. */
function refuse(request: IncomingMessage, response: ServerResponse, status: number): void {
  response.statusCode = status;
  if (isForWindow(request)) send(response, 'text/html', '<!doctype html>There is no such page.');
  else response.end();
}

function send(response: ServerResponse, type: string, body: Buffer | string): void {
  // A browser recognises UTF-8 only in a file from disk. Any other encoding is for the page to name.
  const bytes = Buffer.from(body);
  const isUnicode = type.startsWith('text/') && isUtf8(bytes) && !isAscii(bytes);
  response.setHeader('content-type', isUnicode ? `${type}; charset=utf-8` : type);
  response.end(bytes);
}

function note(set: Set<string>, path: string): void {
  if (set.size < MOST_NOTED) set.add(path);
}

/** Modules, `fetch` and so p5's `loadImage` all ask in this mode. Fonts do too, but are let through. */
function isRefusedFromDisk({ headers }: IncomingMessage): boolean {
  return headers['sec-fetch-mode'] === 'cors' && headers['sec-fetch-dest'] !== 'font';
}

/** The file that an address names, or nothing if it tries to climb out or to name a hidden one. */
function pathOf({ pathname }: URL): string | undefined {
  const path = unescape(pathname).normalize().replace(/^\/+/, '');
  if (/(^|[/\\])\.(?!pnpm\/)|\0/.test(path)) return undefined;
  return path === '' || path.endsWith('/') ? `${path}index.html` : path;
}
