import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { lookup } from 'mrmime';
import { UsageError } from '../../common/exit';
import { Attachment } from './Attachment';
import { BadRequest } from './BadRequest';
import type { Review } from './Review';

const LARGEST_REQUEST = 100_000;
const PAGE_FILES = new Map([
  ['index.html', 'text/html'],
  ['page.js', 'text/javascript'],
  ['page.css', 'text/css'],
]);
const HEADERS = {
  'content-security-policy':
    "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; connect-src 'self'; " +
    "img-src 'self' data:; frame-src http://127.0.0.1:*; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
  'cross-origin-resource-policy': 'same-origin',
  'x-content-type-options': 'nosniff',
  // The address holds the secret, so no other origin may be told it.
  'referrer-policy': 'same-origin',
  'cache-control': 'no-store',
};

/** Serves a review on loopback. Every path starts with a secret, which other sites and games lack. */
export class ReviewServer {
  private readonly server = createServer((request, response) => {
    for (const [name, value] of Object.entries(HEADERS)) response.setHeader(name, value);
    this.answer(request, response).catch((error: Error) => {
      response.statusCode =
        error instanceof BadRequest ? error.status : error instanceof UsageError ? 400 : 500;
      send(response, 'text/plain', error.message);
    });
  });

  constructor(
    private readonly review: Review,
    private readonly pageFolder: string,
    private readonly secret: string,
  ) {}

  get url(): string {
    return `${this.origin}/${this.secret}/`;
  }

  private get origin(): string {
    return `http://127.0.0.1:${(this.server.address() as AddressInfo).port}`;
  }

  /** Takes the first of the ports that is free. */
  async listen([port, ...others]: number[]): Promise<void> {
    await once(this.server.listen(port, '127.0.0.1'), 'listening').catch((error: unknown) =>
      others.length > 0 ? this.listen(others) : Promise.reject(error),
    );
  }

  async close(): Promise<void> {
    this.server.close();
    await this.review.close();
    this.server.closeAllConnections();
  }

  private async answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { origin, review } = this;
    const secret = `/${this.secret}/`;
    const { headers } = request;
    const { pathname, searchParams } = new URL(request.url!, origin);
    const isOurs = `http://${headers.host}` === origin && (headers.origin ?? origin) === origin;
    if (!isOurs || !pathname.startsWith(secret)) {
      throw new BadRequest(403, 'Open the address that breaker review printed.');
    }
    const name = pathname.slice(secret.length) || 'index.html';
    const type = PAGE_FILES.get(name);
    if (type) return send(response, type, await readFile(join(this.pageFolder, name)));

    if (request.method === 'POST' && !(Number(headers['content-length']) <= LARGEST_REQUEST)) {
      throw new BadRequest(413, 'That is too long.');
    }
    const closed = new AbortController();
    response.on('close', () => closed.abort());
    const answer =
      request.method === 'POST'
        ? await review.change(name, await json(request))
        : await review.ask(name, searchParams, origin, closed.signal);
    if (!(answer instanceof Attachment))
      return send(response, 'application/json', JSON.stringify(answer));
    const fileName = encodeURIComponent(answer.name).replaceAll("'", '%27');
    response.setHeader('content-disposition', `attachment; filename*=UTF-8''${fileName}`);
    // A README's images need their types. As attachments, they are still never opened as pages.
    const image = lookup(answer.name)?.match(/^image\/.*/)?.[0];
    response.setHeader('content-type', image ?? 'application/octet-stream').end(answer.bytes);
  }
}

function send(response: ServerResponse, type: string, body: string | Buffer): void {
  response.setHeader('content-type', `${type}; charset=utf-8`).end(body);
}
