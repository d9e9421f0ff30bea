import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { posix } from 'node:path';
import { lookup } from 'mrmime';
import type { Files } from '../submission/Files';
import { isPage } from '../submission/page';

const MOST_NOTED = 200;
/** What the browser and p5 2.x ask for by themselves. */
const UNASKED = /(^|\/)(favicon\.ico|en-US\.json)$/;

/**
 * Serves one submission's files on loopback. It is also the browser's proxy, and as that it passes
 * nothing on: so whatever slips past the routing of requests, such as a socket, ends here.
 */
export class Site {
  readonly served = new Set<string>();
  readonly missing = new Set<string>();
  /** Paths that were found only by ignoring their letter case. */
  readonly miscased = new Set<string>();
  /** Why a file that is there could not be served. */
  refusal?: string;
  private readonly byLowerCase: Map<string, string>;
  private readonly server = createServer((request, response) => {
    this.answer(request, response).catch((error: Error) => {
      this.refusal = error.message;
      response.writeHead(500).end();
    });
  });

  constructor(
    private readonly files: Files,
    private readonly page: string,
  ) {
    this.byLowerCase = new Map(files.paths.map((path) => [path.toLowerCase(), path]));
  }

  get origin(): string {
    return `http://127.0.0.1:${(this.server.address() as AddressInfo).port}`;
  }

  get pageUrl(): string {
    return `${this.origin}/${this.page.split('/').map(encodeURIComponent).join('/')}`;
  }

  async listen(): Promise<void> {
    await once(this.server.listen(0, '127.0.0.1'), 'listening');
  }

  close(): void {
    this.server.close();
    this.server.closeAllConnections();
  }

  private async answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const url = new URL(request.url!, this.origin);
    const path = url.origin === this.origin ? pathOf(url) : undefined;
    if (path === undefined) return void response.writeHead(403).end();

    for (const place of this.placesOf(path)) {
      const exact = await this.files.read(place);
      const found = exact ? place : this.byLowerCase.get(place.toLowerCase());
      const body = exact ?? (found === undefined ? undefined : await this.files.read(found));
      if (!found || !body) continue;
      this.served.add(found);
      if (!exact) note(this.miscased, path);
      // A browser that opens a file guesses its encoding, and one that is served a file does not.
      const type = lookup(found) ?? 'application/octet-stream';
      response.writeHead(200, {
        'content-type': type.startsWith('text/') ? `${type}; charset=utf-8` : type,
      });
      return void response.end(isPage(found) ? withoutIntegrity(body) : body);
    }
    if (!UNASKED.test(path)) note(this.missing, path);
    response.writeHead(404).end();
  }

  /** A path that starts with `/` may mean any folder above the page, such as dist/. */
  private placesOf(path: string): string[] {
    const folders = this.page.split('/').slice(0, -1);
    const roots = folders.map((_, index) => folders.slice(0, folders.length - index).join('/'));
    // A bundle built for a site's subfolder asks for `/name/assets/…`.
    const bundled = /^[^/]+\/(assets\/.*-[\w-]{8}\.\w+)$/.exec(path)?.slice(1) ?? [];
    return [path, ...bundled].flatMap((each) =>
      ['', ...roots].map((root) => posix.join(root, each)),
    );
  }
}

function note(set: Set<string>, path: string): void {
  if (set.size < MOST_NOTED) set.add(path);
}

/** The file that an address names, or nothing if it tries to climb out or to name a hidden one. */
function pathOf({ pathname }: URL): string | undefined {
  try {
    const path = decodeURIComponent(pathname).normalize().replace(/^\/+/, '');
    if (/(^|[/\\])\.(?!pnpm\/)|\0/.test(path)) return undefined;
    return path === '' || path.endsWith('/') ? `${path}index.html` : path;
  } catch {
    return undefined;
  }
}

/** Our copy of p5 would not match the hash of the CDN's. Latin-1 leaves every other byte as it is. */
function withoutIntegrity(page: Buffer): Buffer {
  const html = page
    .toString('latin1')
    .replace(/\sintegrity(?=\s*=\s*["']?sha\d)/gi, ' data-integrity');
  return Buffer.from(html, 'latin1');
}
