// Plays each route in Firefox and WebKit, in real time and with real keys.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as wait } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { WebSocket } from 'ws';
import { RoomClient } from '../../sketch/arcade/online/RoomClient';
import { NO_INPUT } from '../../sketch/arcade/rules/breaker/input';
import { ROOT } from '../tools/run';
import { serve } from '../tools/server/served';
import { firefox, webkit, type Driver, type Key } from './other-browsers';

const fileUrl = (name: string) => pathToFileURL(join(ROOT, 'dist', name)).href;
const PAGE = fileUrl('breaker.html');
const REPLAYS = join(ROOT, 'test/sketch/arcade/formats/stored-replays');

/** Notes errors, the leftmost place of a paddle, and the highest place of a ball. */
const WATCHER = `(() => {
  window.seen = { errors: [], paddleX: Infinity, ballY: Infinity };
  addEventListener('error', ({ message }) => seen.errors.push(message));
  addEventListener('unhandledrejection', ({ reason }) => seen.errors.push(String(reason)));
  const { drawImage } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.drawImage = function (...args) {
    const [x, y, width, height] = args.slice(-4);
    if (y === 370 && height === 10) seen.paddleX = Math.min(seen.paddleX, x);
    if (width === 5 && height === 5) seen.ballY = Math.min(seen.ballY, y);
    return drawImage.apply(this, args);
  };
})()`;

describe.each([
  ['Firefox', firefox],
  ['WebKit', webkit],
])('%s', (_, launch) => {
  let browser: Driver;
  beforeAll(async () => {
    browser = await launch();
  });
  afterAll(() => browser?.close());
  afterEach(async () => expect(await browser.evaluate('seen.errors')).toEqual([]));

  /** `nudge` is done before each look, since a busy machine may have paused the game. */
  async function until(expression: string, nudge = async () => {}) {
    for (let look = 0; look < 600; look++) {
      await nudge();
      if (await browser.evaluate(`Boolean(${expression})`)) return;
      await wait(100);
    }
    const text = await browser.evaluate('document.body.innerText');
    throw new Error(`It never came true: ${expression}. The page says:\n${text}`);
  }

  const says = (words: RegExp) => `${words}.test(document.body.innerText)`;

  async function open(url: string) {
    await browser.goto('about:blank');
    await browser.goto(url);
    await browser.evaluate(WATCHER);
    await until('document.querySelector("main canvas")');
  }

  async function hold(key: Key, expression: string) {
    await browser.key('down', key);
    await until(expression);
    await browser.key('up', key);
  }

  async function tapSpace() {
    await browser.key('down', 'Space');
    await browser.key('up', 'Space');
  }

  async function click(element: string) {
    await until(element);
    const { x, y, width, height } = await browser.evaluate(
      `(${element}.scrollIntoView({ block: 'nearest' }), ${element}.getBoundingClientRect().toJSON())`,
    );
    await browser.click(Math.round(x + width / 2), Math.round(y + height / 2));
  }

  const buttonNamed = (name: string) =>
    `[...document.querySelectorAll('button')].find((each) => each.innerText === '${name}')`;

  async function moveAndLaunch() {
    await hold('ArrowLeft', 'seen.paddleX < 100');
    await until('seen.ballY < 300', tapSpace);
  }

  test.each([
    ['the assignment', fileUrl('assignment.html')],
    ['the campaign', PAGE],
    ['#classic', `${PAGE}#classic`],
    ['#endless', `${PAGE}#endless`],
  ])('in %s the paddle moves and the ball is launched', async (_, url) => {
    await open(url);
    await moveAndLaunch();
  });

  test('in #two-player a click serves, and the second paddle moves', async () => {
    await open(`${PAGE}#two-player`);
    await hold('ArrowLeft', 'seen.paddleX < 100');
    await until('seen.ballY < 300', () => click('document.querySelector("main canvas")'));
  });

  test('in #space-wars a rock is shot, and in #free-flight the ship speeds up', async () => {
    await open(`${PAGE}#space-wars/42`);
    await browser.key('down', 'ArrowLeft');
    await until(says(/Score\s+[1-9]/i), tapSpace);
    await browser.key('up', 'ArrowLeft');
    await open(`${PAGE}#free-flight`);
    await hold('ArrowUp', says(/Speed\s+0\.0*[1-9]/i));
  });

  test('in #editor a brick is painted and tried', async () => {
    await open(`${PAGE}#editor`);
    await click('document.querySelector("main canvas")');
    await click(buttonNamed('Try it'));
    await until('location.hash === "#editor/try"');
    await moveAndLaunch();
  });

  test('the replays that Node recorded end in the same state', async () => {
    for (const name of readdirSync(REPLAYS).filter((each) => !each.includes('lost'))) {
      await open(`${PAGE}#classic`);
      await browser.evaluate(`(() => {
        const chosen = new DataTransfer();
        chosen.items.add(new File([${JSON.stringify(readFileSync(join(REPLAYS, name), 'utf8'))}], 'a.json'));
        const input = document.querySelector('input[type=file][multiple]');
        input.files = chosen.files;
        input.dispatchEvent(new Event('change'));
      })()`);
      await until(says(/ends in exactly the recorded state/));
    }
  });

  test('in #online a room is created and played against a partner in Node', async () => {
    const server = await serve();
    let timer: NodeJS.Timeout | undefined;
    try {
      await open(`${server.url}#online`);
      await click(buttonNamed('Create room'));
      await until(says(/Waiting for player 2/));
      const partner = new RoomClient(
        (listener) => {
          const socket = new WebSocket(`${server.url}ws`);
          socket.on('open', listener.opened).on('error', listener.closed);
          return socket.on('message', (data) => listener.received(String(data)));
        },
        () => performance.now(),
        { code: await browser.evaluate('location.hash.split("/")[1]') },
      );
      timer = setInterval(() => {
        partner.connection.tick();
        partner.setPresence(true);
        partner.step(() => NO_INPUT);
      }, 16);
      await until(says(/You are player 1/));
      await moveAndLaunch();
      expect(partner.connection.refusal).toBeUndefined();
    } finally {
      clearInterval(timer);
      await server.stop();
    }
  });
});
