// Runs sketch/main.ts with a stand-in for p5, which needs a browser. The stage tests play it as a
// person would, so they do not care how your classes are arranged.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { Canvas, colourOf } from './Canvas';
import { Control } from './Control';
import { standIn } from './stand-in';

export const ROOT = join(__dirname, '../../..');

const FRAME_MS = 1000 / 60;
/** The longest that a test waits for something to happen: a minute of play. */
const MOST_FRAMES = 3600;
const KEY_CODES = { ArrowLeft: 37, ArrowRight: 39, ' ': 32, Enter: 13, a: 65, j: 74, r: 82, x: 88 };
export type Key = keyof typeof KEY_CODES;

const MODES = ['CENTER', 'CORNER', 'CORNERS', 'RADIUS', 'DEGREES', 'RADIANS'];
const FROM_MATH = [
  'abs',
  'min',
  'max',
  'floor',
  'ceil',
  'round',
  'sqrt',
  'pow',
  'atan2',
  'PI',
] as const;
const ARITHMETIC = {
  ...Object.fromEntries(FROM_MATH.map((name) => [name, Math[name]])),
  TWO_PI: 2 * Math.PI,
  HALF_PI: Math.PI / 2,
  int: Math.trunc,
  str: String,
  nf: String,
  color: colourOf,
  constrain: (n: number, low: number, high: number) => Math.max(low, Math.min(high, n)),
  lerp: (a: number, b: number, share: number) => a * (1 - share) + b * share,
  map: (n: number, a: number, b: number, c: number, d: number) => c + ((n - a) / (b - a)) * (d - c),
  dist: (x: number, y: number, toX: number, toY: number) => Math.hypot(toX - x, toY - y),
  radians: (degrees: number) => (degrees * Math.PI) / 180,
  degrees: (radians: number) => (radians * 180) / Math.PI,
  random(from?: number | unknown[], to?: number) {
    if (Array.isArray(from)) return from[Math.floor(Math.random() * from.length)];
    return to === undefined ? Math.random() * (from ?? 1) : from! + Math.random() * (to - from!);
  },
};

/** The paths of all the files in a folder of the project. */
export function filesIn(folder: string): string[] {
  const top = join(ROOT, folder);
  const names = existsSync(top) ? readdirSync(top, { recursive: true, encoding: 'utf8' }) : [];
  return names.filter((name) => /\.\w+$/.test(name)).map((name) => join(top, name));
}

/** A PNG or a GIF says its size in its first bytes. Any other picture counts as a large one. */
function pictureAt(address: string): unknown {
  const file = join(ROOT, address);
  if (!address.startsWith('assets') || !existsSync(file))
    throw new Error(`There is no file ${address}`);
  const bytes = readFileSync(file);
  const isKind = (kind: string) => bytes.subarray(0, 4).includes(kind);
  const [width, height] = isKind('PNG')
    ? [bytes.readUInt32BE(16), bytes.readUInt32BE(20)]
    : isKind('GIF8')
      ? [bytes.readUInt16LE(6), bytes.readUInt16LE(8)]
      : [500, 400];
  const picture = standIn({ file: address, width, height });
  picture.resize = (toWidth: number, toHeight: number) => {
    picture.width = toWidth || (toHeight * width) / height;
    picture.height = toHeight || (toWidth * height) / width;
  };
  return picture;
}

export class Sketch {
  readonly canvas = new Canvas();
  /** The elements that the sketch has made or looked for. */
  readonly controls: Control[] = [];
  readonly p: any;
  private readonly held = new Set<number>();
  private readonly page: Control;
  private isLooping = true;

  /** `prepare` may put other modules in place, before `main` is loaded. */
  constructor(main: string, prepare?: () => void) {
    jest.resetModules();
    jest.useFakeTimers();
    // Chance falls the same way in every game, so that a test can be repeated.
    let seed = 2026;
    Math.random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
    // The build would turn each of these files into an address.
    for (const file of filesIn('assets')) jest.doMock(file, () => relative(ROOT, file));

    const find = (name: string) =>
      (this.controls.find(({ kind }) => kind === name) ?? this.add(name)).element;
    const createElement = (tag: string) => this.add(tag).element;
    this.page = new Control('page', { querySelector: find, getElementById: find, createElement });
    const { element: page } = this.page;
    Object.assign(globalThis, {
      document: page,
      window: page,
      Audio: standIn(),
      AudioContext: standIn(),
    });
    Object.assign(globalThis, {
      addEventListener: page.addEventListener,
      localStorage: standIn({ getItem: () => null }),
    });

    this.p = this.makeP5();
    jest.doMock('p5', () => jest.fn((sketch: (p: unknown) => void) => sketch(this.p)));
    prepare?.();
    jest.requireActual(main);
    this.p.preload();
    this.p.setup();
    this.run(1);
  }

  /** The words and the large pictures on show. Numbers are left out, since a score may change. */
  get signs(): string[] {
    const { texts, shapes, background = '' } = this.canvas;
    const posters = shapes.filter(({ width, height }) => width > 60 && height > 30);
    const words = [...texts, ...this.controls.map((control) => control.words)];
    const signs = words.map((text) => text.replace(/[^\p{L}]+/gu, ' ').trim());
    return [...signs, ...posters.map(({ look }) => look), background].filter(Boolean);
  }

  /** Draws frames at 60 a second. */
  run(frames: number): void {
    for (let frame = 0; frame < frames; frame++) {
      jest.advanceTimersByTime(FRAME_MS);
      if (!this.isLooping) continue;
      this.canvas.beginFrame();
      this.p.frameCount++;
      this.p.draw();
    }
  }

  /** Draws frames until `isDone`, and says whether it came to that. */
  until(isDone: () => unknown, frames = MOST_FRAMES): boolean {
    for (let frame = 0; frame < frames; frame++) {
      if (isDone()) return true;
      this.run(1);
    }
    return false;
  }

  /** Holds a key down or lets it go, unless it is that way already. */
  setKey(key: Key, isDown: boolean): void {
    const keyCode = KEY_CODES[key];
    if (this.held.has(keyCode) === isDown) return;
    if (isDown) this.held.add(keyCode);
    else this.held.delete(keyCode);
    const code = key === ' ' ? 'Space' : key.replace(/^.$/, `Key${key.toUpperCase()}`);
    Object.assign(this.p, { key, keyIsPressed: this.held.size > 0 }, isDown && { keyCode });
    this.page.fire([isDown ? 'keydown' : 'keyup'], { key, keyCode, code });
    this.p[isDown ? 'keyPressed' : 'keyReleased'](standIn({ key, keyCode, code, repeat: false }));
  }

  /** Presses a key, draws some frames and lets the key go. */
  hold(key: Key, frames = 1): void {
    this.setKey(key, true);
    this.run(frames);
    this.setKey(key, false);
  }

  /** Tells the listeners on the window and the document. */
  fire(types: string[]): void {
    this.page.fire(types);
  }

  moveMouse(mouseX: number): void {
    Object.assign(this.p, { mouseX, mouseY: this.p.height / 2 });
    this.p.mouseMoved(standIn());
  }

  click(): void {
    this.p.mouseIsPressed = true;
    this.p.mousePressed(standIn());
    this.run(1);
    this.p.mouseIsPressed = false;
    this.p.mouseReleased(standIn());
    this.p.mouseClicked(standIn());
  }

  private add(kind: string, given?: Record<string, unknown>): Control {
    this.controls.push(new Control(kind, given));
    return this.controls.at(-1)!;
  }

  private makeP5(): unknown {
    const start = Date.now();
    const labelled =
      (kind: string) =>
      (innerHTML = '') =>
        this.add(kind, { innerHTML }).wrapped;
    const p = standIn({
      ...ARITHMETIC,
      ...Object.fromEntries(MODES.map((name) => [name, name.toLowerCase()])),
      ...{
        LEFT_ARROW: KEY_CODES.ArrowLeft,
        RIGHT_ARROW: KEY_CODES.ArrowRight,
        ENTER: KEY_CODES.Enter,
      },
      ...{ deltaTime: FRAME_MS, frameCount: 0, mouseX: 0, mouseY: 0, key: '', keyCode: 0 },
      ...{ keyIsPressed: false, mouseIsPressed: false },
      millis: () => Date.now() - start,
      sin: (angle: number) => Math.sin(this.canvas.radians(angle)),
      cos: (angle: number) => Math.cos(this.canvas.radians(angle)),
      keyIsDown: (code: number) => this.held.has(code),
      noLoop: () => (this.isLooping = false),
      loop: () => (this.isLooping = true),
      loadImage: pictureAt,
      createCanvas: (width: number, height: number) => (
        Object.assign(p, { width, height }),
        standIn()
      ),
      createSlider: (min: number, max: number, value = min) =>
        this.add('slider', { min, max, value }).wrapped,
      ...{ createButton: labelled('button'), createDiv: labelled('div'), createP: labelled('p') },
    });
    for (const [name, draw] of Object.entries(this.canvas.pen)) {
      p[name] = (...values: unknown[]) => (draw(...values), p);
    }
    return p;
  }
}
