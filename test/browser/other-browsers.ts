// Debian's Firefox and WebKit, behind the few calls that the suite needs of both.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { setTimeout as wait } from 'node:timers/promises';
import puppeteer, { type KeyInput } from 'puppeteer-core';

/** WebDriver's codes for the keys that the suite presses. */
const KEYS = { Space: ' ', ArrowLeft: '\ue012', ArrowUp: '\ue013' };
export type Key = keyof typeof KEYS;

export interface Driver {
  goto(url: string): Promise<unknown>;
  evaluate(expression: string): Promise<any>;
  key(action: 'down' | 'up', key: Key): Promise<unknown>;
  click(x: number, y: number): Promise<unknown>;
  close(): Promise<unknown>;
}

export async function firefox(): Promise<Driver> {
  const executablePath = process.env.BREAKER_FIREFOX ?? '/usr/bin/firefox-esr';
  const browser = await puppeteer.launch({ browser: 'firefox', executablePath, timeout: 0 });
  const page = await browser.newPage();
  return {
    goto: (url) => page.goto(url, { timeout: 0 }),
    evaluate: (expression) => page.evaluate(expression),
    key: (action, key) => page.keyboard[action](KEYS[key] as KeyInput),
    click: (x, y) => page.mouse.click(x, y),
    close: () => browser.close(),
  };
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** WebKit has no headless mode, so it gets a display of its own. */
export async function webkit(): Promise<Driver> {
  const port = await freePort();
  const command = ['-a', 'WebKitWebDriver', '--host=127.0.0.1', `--port=${port}`];
  const driver = spawn('xvfb-run', command, { stdio: 'ignore', detached: true });
  await once(driver, 'spawn');
  const call = async (path: string, body?: object, method = body ? 'POST' : 'GET') => {
    const url = `http://127.0.0.1:${port}${path}`;
    const response = await fetch(url, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit: ${value.error}: ${value.message}`);
    return value;
  };
  while (!(await call('/status').catch(() => false))) {
    if (driver.exitCode !== null) throw new Error('WebKitWebDriver did not start.');
    await wait(200);
  }
  const session = `/session/${(await call('/session', { capabilities: {} })).sessionId}`;
  const act = (type: string, ...actions: object[]) =>
    call(`${session}/actions`, { actions: [{ type, id: type, actions }] });
  return {
    goto: (url) => call(`${session}/url`, { url }),
    evaluate: (expression) =>
      call(`${session}/execute/sync`, { script: `return (${expression})`, args: [] }),
    key: (action, key) =>
      act('key', { type: action === 'down' ? 'keyDown' : 'keyUp', value: KEYS[key] }),
    click: (x, y) =>
      act(
        'pointer',
        { type: 'pointerMove', x, y },
        { type: 'pointerDown', button: 0 },
        { type: 'pointerUp', button: 0 },
      ),
    // The driver leads a group of its own, which holds the display and the browser too.
    close: () => call(session, undefined, 'DELETE').finally(() => process.kill(-driver.pid!)),
  };
}
