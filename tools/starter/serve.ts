// Serves pages while they are being written: each save builds them again and reloads them.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { onEachSave } from './watch';

const USUAL_PORT = 5200;
const RELOADER = "<script>new EventSource('/saved').onmessage = () => location.reload()</script>";

/** The folders that a page is built from. */
export const SOURCES = ['sketch', 'assets', 'levels'];

/** In place of the game, so that nobody plays an old build and wonders why nothing has changed. */
function faultPage(message: string): string {
  const text = message.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
  return `<!doctype html><title>The build failed</title>
    <pre role="alert" style="margin: 2em; font-size: 16px; white-space: pre-wrap">${text}</pre>`;
}

/** `fileAt` gives the built file that answers a path. The result is the server's address. */
export async function serveOnSave(
  build: () => Promise<unknown>,
  fileAt: (path: string) => string | undefined,
): Promise<string> {
  const listeners = new Set<ServerResponse>();
  let fault: string | undefined = 'The first build is under way.';

  const server = createServer((request, response) => {
    const path = request.url!.split('?')[0]!;
    if (path === '/saved') {
      response.writeHead(200, { 'content-type': 'text/event-stream' }).flushHeaders();
      listeners.add(response);
      response.on('close', () => listeners.delete(response));
      return;
    }
    const file = fileAt(path);
    const headers = { 'content-type': 'text/html; charset=utf-8', 'cache-control': 'no-store' };
    response.writeHead(file ? 200 : 404, headers);
    if (!file) return void response.end('Only the built page is served.');
    try {
      response.end((fault ? faultPage(fault) : readFileSync(file, 'utf8')) + RELOADER);
    } catch (error) {
      response.end(faultPage((error as Error).message) + RELOADER);
    }
  });

  await new Promise<void>((built) => {
    void onEachSave(SOURCES, async () => {
      fault = await build().then(
        () => undefined,
        (error: Error) => error.message,
      );
      console.log(fault ?? 'Built.');
      for (const listener of listeners) listener.write('data: reload\n\n');
      built();
    });
  });

  const listen = (port: number): Promise<unknown> =>
    once(server.listen(port, '127.0.0.1'), 'listening');
  // Another project may have the usual port, and then any free one will do.
  await listen(Number(process.env.PORT ?? USUAL_PORT)).catch(() => listen(0));
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
}
