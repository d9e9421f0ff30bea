// Serves pages while they are being written. Each save builds them again and reloads them, and
// whatever goes wrong is shown on the page.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { describeCrash, notInPage } from './crash';
import { onEachSave } from './watch';

const USUAL_PORT = 5200;

/** The folders that a page is built from. */
export const SOURCES = ['sketch', 'assets', 'levels'];

/** It stands in one line before the page's own scripts, so that their lines keep their numbers. */
const WATCHER = `<script>{
  const board = Object.assign(document.createElement('pre'), { role: 'alert' });
  board.style = 'position: fixed; inset: auto 0 0; z-index: 9; max-height: 45vh; overflow: auto; margin: 0; padding: 1em; background: #5c1414; color: white; font: 14px/1.4 monospace; text-align: left; white-space: pre-wrap; overflow-wrap: anywhere';
  const shown = new Set();
  const show = (text) => {
    board.textContent = [...shown.add(text)].join('\\n\\n');
    document.documentElement.append(board);
  };
  const crashes = new Set();
  const report = (message, stack) => {
    if (crashes.has(message) || crashes.add(message).size > 5) return;
    const query = new URLSearchParams({ page: location.pathname, message: message.slice(0, 500), stack: stack.slice(0, 3000) });
    fetch('/crash?' + query).then((answer) => answer.text()).then(show);
  };
  addEventListener('error', (e) => report(e.message, [e.error?.stack, e.lineno, e.colno].join(':')));
  addEventListener('unhandledrejection', ({ reason }) => reason?.name === 'NotAllowedError' || report(String(reason), String(reason?.stack)));
  const news = new EventSource('/saved');
  news.onmessage = ({ data }) => (data === 'reload' ? location.reload() : show(JSON.parse(data)));
}</script>`.replace(/\n */g, ' ');

/** In place of the game, so that nobody plays an old build and wonders why nothing has changed. */
const NO_GAME = '<!doctype html><title>The build failed</title><script></script>';

/**
 * `fileAt` gives the built file that answers a path. `inspect` looks for faults that do not stop a
 * build, until its signal says that there is a newer one. The result is the server's address.
 */
export async function serveOnSave(
  build: () => Promise<unknown>,
  fileAt: (path: string) => string | undefined,
  inspect?: (signal: AbortSignal) => Promise<string | undefined>,
): Promise<string> {
  const listeners = new Set<ServerResponse>();
  /** What is wrong with the latest build. */
  let notices = new Set<string>();
  let isBuilt = false;
  let inspection = new AbortController();

  const tell = (data: string, those: Iterable<ServerResponse> = listeners): void => {
    for (const listener of those) listener.write(`data: ${data}\n\n`);
  };
  const notify = (notice: string): void => {
    if (!notices.has(notice)) console.log(notice);
    notices.add(notice);
    tell(JSON.stringify(notice));
  };
  const pageAt = (path: string): string => {
    try {
      const page = isBuilt ? readFileSync(fileAt(path)!, 'utf8') : NO_GAME;
      return page.replace('<script', () => `${WATCHER}<script`);
    } catch (error) {
      notify((error as Error).message);
      return WATCHER;
    }
  };

  const server = createServer((request, response) => {
    const [path = '', query] = request.url!.split('?');
    const answer = (status: number, type: string): ServerResponse =>
      response.writeHead(status, {
        'content-type': `text/${type}; charset=utf-8`,
        'cache-control': 'no-store',
      });
    if (path === '/saved') {
      answer(200, 'event-stream').flushHeaders();
      listeners.add(response);
      response.on('close', () => listeners.delete(response));
      for (const notice of notices) tell(JSON.stringify(notice), [response]);
    } else if (path === '/crash') {
      const {
        page = '/',
        message = '',
        stack = '',
      } = Object.fromEntries(new URLSearchParams(query));
      answer(200, 'plain').end(describeCrash(fileAt(page) ? pageAt(page) : '', message, stack));
    } else if (fileAt(path)) answer(200, 'html').end(pageAt(path));
    else {
      answer(404, 'plain').end('Only the built page is served.');
      // Browsers ask for these by themselves.
      if (!/^\/(favicon|apple-touch|\.well-known)|\.map$/.test(path))
        notify(notInPage(path.slice(1)));
    }
  });

  await new Promise<void>((built) => {
    void onEachSave(SOURCES, async () => {
      // An editor that saves at each key would start more compilers than the computer can run.
      inspection.abort();
      inspection = new AbortController();
      const { signal } = inspection;
      notices = new Set();
      isBuilt = await build().then(
        () => (console.log('Built.'), true),
        (error: Error) => (notify(error.message), false),
      );
      tell('reload');
      built();
      // It may take seconds, and the game need not wait.
      if (isBuilt)
        void inspect?.(signal).then((fault) => fault && !signal.aborted && notify(fault));
    });
  });

  const listen = (port: number): Promise<unknown> =>
    once(server.listen(port, '127.0.0.1'), 'listening');
  // Another project may have the usual port, and then any free one will do.
  await listen(Number(process.env.PORT ?? USUAL_PORT)).catch(() => listen(0));
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
}
