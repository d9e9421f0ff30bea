// Runs sketch/main.ts with a stand-in for p5, which needs a browser. It notes what is drawn.
import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Box } from '../../sketch/algorithms';
import { Ball } from '../../sketch/Ball';
import { Brick } from '../../sketch/Brick';
import { Paddle } from '../../sketch/Paddle';

const ROOT = join(__dirname, '../..');
const KEY_CODES = { ArrowLeft: 37, ArrowRight: 39, ' ': 32, a: 65 };
type Key = keyof typeof KEY_CODES;

function filesIn(folder: string): string[] {
  const names = readdirSync(join(ROOT, folder), { recursive: true, encoding: 'utf8' });
  return names.filter((name) => /\.\w+$/.test(name)).map((name) => join(ROOT, folder, name));
}

/** An object on which whatever is not given is a function that does nothing. */
function standIn(given: object): Record<string, any> {
  return new Proxy(given, { get: (own, name) => Reflect.get(own, name) ?? (() => standIn({})) });
}

export class Sketch {
  /** What the last frame drew. */
  background: unknown[] = [];
  images: (Box & { file: string })[] = [];
  texts: string[] = [];

  private readonly held = new Set<number>();
  private readonly p = standIn({
    LEFT_ARROW: KEY_CODES.ArrowLeft,
    RIGHT_ARROW: KEY_CODES.ArrowRight,
    deltaTime: 1000 / 60,
    frameCount: 0,
    keyIsPressed: false,
    keyIsDown: (code: number) => this.held.has(code),
    createCanvas: (width: number, height: number) =>
      standIn(Object.assign(this.p, { width, height })),
    loadImage: (file: string) => standIn({ file }),
    background: (...colour: unknown[]) => (this.background = colour),
    image: ({ file }: { file: string }, x: number, y: number, width: number, height: number) =>
      this.images.push({ file, x, y, width, height }),
    text: (text: string) => this.texts.push(text),
  });

  /** With `places`, it plays bricks at those places and not your own level. */
  constructor(places?: { x: number; y: number }[]) {
    jest.resetModules();
    // The build would turn each of these files into an address.
    for (const file of [...filesIn('assets'), join(ROOT, 'assets/test_brick.png')]) {
      jest.doMock(file, () => basename(file), { virtual: true });
    }
    const bricks = places?.map((place) => ({ ...place, id: 'test_brick' }));
    for (const file of filesIn('levels')) {
      jest.doMock(file, () => (bricks ? { name: 'Test', bricks } : jest.requireActual(file)));
    }
    const { p } = this;
    jest.doMock('p5', () => jest.fn((sketch: (p: unknown) => void) => sketch(p)));
    const page = { querySelector: () => standIn({}) };
    const Audio = jest.fn(() => standIn({}));
    const browser = { document: standIn(page), addEventListener: () => {}, Audio };
    Object.assign(globalThis, browser, { window: standIn(browser) });

    jest.requireActual('../../sketch/main');
    p.preload();
    p.setup();
    this.run(1);
  }

  get paddle(): Box {
    return this.sized(Paddle.WIDTH, Paddle.HEIGHT)[0]!;
  }

  get ball(): Box {
    return this.sized(Ball.SIZE, Ball.SIZE)[0]!;
  }

  get bricks(): (Box & { file: string })[] {
    return this.sized(Brick.WIDTH, Brick.HEIGHT);
  }

  /** Draws frames at 60 a second, so that each is one step of the game. */
  run(frames: number): void {
    for (let frame = 0; frame < frames; frame++) {
      Object.assign(this, { background: [], images: [], texts: [] });
      this.p.frameCount++;
      this.p.draw();
    }
  }

  /** Presses a key, draws some frames and lets the key go. */
  hold(key: Key, frames = 1): void {
    const event = standIn({ key, keyCode: KEY_CODES[key], code: key === ' ' ? 'Space' : key });
    Object.assign(this.p, { key, keyCode: event.keyCode, keyIsPressed: true });
    this.held.add(event.keyCode);
    this.p.keyPressed(event);
    this.run(frames);
    this.held.clear();
    this.p.keyIsPressed = false;
    this.p.keyReleased(event);
  }

  private sized(width: number, height: number): (Box & { file: string })[] {
    return this.images.filter((image) => image.width === width && image.height === height);
  }
}

/** A brick straight above the ball as it is launched, and one that is out of its way. */
export const ABOVE = { x: 250, y: 200 };
export const ASIDE = { x: 0, y: 0 };
