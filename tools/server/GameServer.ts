import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { WebSocketServer } from 'ws';
import { MOST_MESSAGE_BYTES } from '../../sketch/arcade/formats/protocol/messages';
import type { Now } from '../../sketch/arcade/online/link';
import { LIMITS, type Limits } from './limits';
import { Lobby } from './Lobby';
import { SocketLink } from './SocketLink';

const TICK_MS = 50;
const PAGE_PATHS = ['/', '/index.html', '/breaker.html'];

function pathOf(request: IncomingMessage): string {
  return request.url?.split('?')[0] ?? '';
}

/** The page and the WebSocket, on one port. */
export class GameServer {
  readonly lobby: Lobby;
  private readonly http: Server;
  private readonly links = new Set<SocketLink>();
  private timer?: NodeJS.Timeout;

  constructor(
    private readonly page: Buffer,
    limits: Limits = LIMITS,
    now: Now = () => performance.now(),
  ) {
    this.lobby = new Lobby(now, randomInt, limits);
    this.http = createServer((request, response) => this.answer(request, response));
    // Above the lobby's limit, so that whoever passes that can still be told so.
    this.http.maxConnections = 2 * limits.server.connections + 100;
    const sockets = new WebSocketServer({
      noServer: true,
      path: '/ws',
      maxPayload: MOST_MESSAGE_BYTES,
      clientTracking: false,
    });
    this.http.on('upgrade', (request, stream, head) => {
      sockets.handleUpgrade(request, stream, head, (socket) => {
        const link = new SocketLink(socket, now);
        this.links.add(link);
        socket.on('close', () => this.links.delete(link));
        link.serve(this.lobby.accept(link, request.socket.remoteAddress ?? ''));
      });
    });
  }

  /** Without a host it listens on all interfaces, for IPv6 too where there is any. */
  async listen(port: number, host?: string): Promise<AddressInfo> {
    await once(this.http.listen(port, host), 'listening');
    // Such as running out of file handles, which passes as connections end.
    this.http.on('error', (error) => console.error(`warning: ${error.message}`));
    this.timer = setInterval(() => this.tick(), TICK_MS);
    return this.http.address() as AddressInfo;
  }

  /** Tells everyone, and resolves when the last connection has gone. */
  async close(): Promise<void> {
    const closed = once(this.http.close(), 'close');
    this.http.closeAllConnections();
    this.lobby.close();
    await closed;
    clearInterval(this.timer);
  }

  private tick(): void {
    this.lobby.tick();
    for (const link of this.links) link.tick();
  }

  private answer(request: IncomingMessage, response: ServerResponse): void {
    if (!PAGE_PATHS.includes(pathOf(request))) {
      response.writeHead(404, { 'Content-Type': 'text/plain' }).end('Not found. Breaker is at /\n');
    } else if (request.method !== 'GET' && request.method !== 'HEAD') {
      response.writeHead(405, { Allow: 'GET, HEAD' }).end();
    } else {
      response.writeHead(200, {
        'Content-Type': 'text/html; charset=utf-8',
        'Content-Length': this.page.length,
        // A page kept from an older server would speak an older protocol.
        'Cache-Control': 'no-cache',
        'X-Content-Type-Options': 'nosniff',
      });
      response.end(this.page);
    }
  }
}
