// `npm run dev`: serves the page, and rebuilds and reloads it whenever a source file is saved.
import { mkdirSync, readFileSync, watch } from 'node:fs';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buildAssignment } from './assignment';
import { buildPage } from './page';

const RELOADER = "<script>new EventSource('/saved').onmessage = () => location.reload()</script>";
const listeners = new Set<ServerResponse>();

async function rebuild(): Promise<void> {
  try {
    await Promise.all([buildPage(), buildAssignment()]);
    console.log('Built.');
    for (const listener of listeners) listener.write('data: reload\n\n');
  } catch (error) {
    // The last good page stays up until the fault is mended.
    console.error((error as Error).message);
  }
}

const server = createServer((request, response) => {
  if (request.url === '/saved') {
    response.writeHead(200, { 'content-type': 'text/event-stream' }).flushHeaders();
    listeners.add(response);
    response.on('close', () => listeners.delete(response));
  } else {
    response.writeHead(200, { 'content-type': 'text/html', 'cache-control': 'no-store' });
    const page = request.url === '/assignment.html' ? 'assignment' : 'breaker';
    response.end(readFileSync(`dist/${page}.html`, 'utf8') + RELOADER);
  }
});

// One save is often several events, so wait until they stop.
let timer: NodeJS.Timeout | undefined;
for (const folder of ['sketch', 'assets', 'levels']) {
  watch(folder, { recursive: true }, () => {
    clearTimeout(timer);
    timer = setTimeout(() => void rebuild(), 80);
  });
}

mkdirSync('dist', { recursive: true });
void rebuild().then(() => {
  server.listen(Number(process.env.PORT ?? 5200), '127.0.0.1', () => {
    console.log(`Open http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
  });
});
