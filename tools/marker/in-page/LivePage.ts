import { LONGEST_LINE, type Overview } from '../observations';
import { answerTo } from '../driver/instructions';
import type { Frame, Photo, GamePage, Overlay } from '../driver/GamePage';
import { clickables, labelOf } from './buttons';
import { Camera } from './Camera';
import { findAll, isShown } from './dom';
import { Field } from './Field';
import { Incidents } from './Incidents';
import type { Line } from './Line';
import { Loads } from './Loads';
import type { Observer, ObserverClass } from './observers/Observer';
import { PageClock, nextTask, realFrame } from './PageClock';
import { PageHands } from './PageHands';
import { PageText, readPage } from './PageText';
import { hushLibraries, tame } from './tame';

/** A frame passes after this many milliseconds even if nothing is drawn. */
const LONGEST_FRAME = 100;
/** How long, in milliseconds, a page gets to draw a shape, and one that has drawn words. */
const LONGEST_START = 8000;
const LONGEST_TITLE = 1000;
/** Reading the layout is slow, so it is done only once in so many frames. */
const LAYOUT_FRAMES = { inMenus: 10, inPlay: 240 };
/** Each real task lets the browser render, which costs as much as dozens of frames. */
const TASK_FRAMES = { inMenus: 20, inPlay: 200 };
/** An async game loop asks for its next frame only after a chain of this many promises. */
const FEWEST_HOPS = 3;
const MOST_HOPS = 200;
/** A page with fewer shapes than this draws its game some other way. */
const FEWEST_SHAPES = 3;
/** A page with more elements than this, or that restyles them more often, is built of them. */
const MOST_ELEMENTS = 20;
const MOST_RESTYLES = 30;
/** Enough of a screen's words to say which screen it is. */
const MOST_WORDS = 5;

/** The submission's page in the browser, under the marker's clock. */
export class LivePage implements GamePage {
  readonly incidents: Incidents;
  readonly hands: PageHands;
  private readonly clock = new PageClock();
  private readonly text = new PageText();
  private readonly observers: Observer[];
  private readonly field: Field;
  private readonly loads: Loads;
  private readonly camera: Camera;
  private frames = 0;

  constructor(
    private readonly line: Line,
    seed: number,
    observers: ObserverClass[],
  ) {
    this.observers = observers.map((Kind) => new Kind(this.clock));
    this.field = new Field(this.observers);
    this.incidents = new Incidents((observation) => line.send(observation));
    this.loads = new Loads(line);
    this.hands = new PageHands(this.field);
    this.camera = new Camera(line, this.field, this.text);
    line.open(this.clock);
    tame(seed);
    for (const part of [this.clock, this.incidents, this.text, this.loads, ...this.observers]) {
      part.install();
    }
    this.answerPrompts();
  }

  get work(): number {
    return this.observers.reduce((sum, { work }) => sum + work, 0);
  }

  /** Runs the page until it has drawn something, or plainly will not. */
  async begin(frame: () => Promise<void>): Promise<void> {
    const { clock, field } = this;
    await nextTask();
    hushLibraries();
    while (clock.now < LONGEST_START && !field.scene?.shapes.length) {
      if (this.frames % TASK_FRAMES.inMenus === 0) await this.settle();
      await frame();
      if (field.scene?.captions.length && clock.now > LONGEST_TITLE) break;
    }
    // A page that fits its canvas to the window hears of the layout on the real display's clock.
    await realFrame();
    await nextTask();
    this.loads.waitsForSounds = false;
    await frame();
  }

  async settle(): Promise<void> {
    await this.line.ask({ type: 'quiet' });
    await this.loads.finish();
  }

  async next(inMenus: boolean): Promise<Frame> {
    const { clock, field } = this;
    this.frames++;
    let limit = clock.now + LONGEST_FRAME;
    for (let waiting = clock.waiting; clock.runNext(limit); waiting = clock.waiting) {
      for (let hop = 0; hop < (clock.waiting < waiting ? MOST_HOPS : FEWEST_HOPS); hop++)
        await null;
      if (this.loads.busy) await this.loads.finish();
      // Whatever else is due at this same instant belongs to the same picture.
      if (field.painted) limit = clock.now;
    }
    const { painted } = field;
    const phase = inMenus ? 'inMenus' : 'inPlay';
    if (this.frames % TASK_FRAMES[painted ? phase : 'inMenus'] === 0) await nextTask();

    field.look(this.frames % LAYOUT_FRAMES[phase] === 1);
    const { width } = field;
    const { pixelsPerUnit = 1, shapes = [], outside = [], captions = [] } = field.scene ?? {};
    const [seconds, pageLines] = [clock.now / 1000, this.text.linesAt(this.frames)];
    return { seconds, painted, width, pixelsPerUnit, shapes, outside, captions, pageLines };
  }

  buttons(): string[] {
    return clickables().map(labelOf);
  }

  readPage(): string[] {
    return readPage();
  }

  speedUpDisplay(factor: number): void {
    this.clock.refreshInterval /= factor;
  }

  keepPixels(isWanted: boolean): void {
    for (const observer of this.observers) observer.keepPixels?.(isWanted);
  }

  photograph(): Promise<Photo | undefined> {
    return this.camera.photograph();
  }

  picture(items: string[], marks: Overlay): Promise<void> {
    return this.camera.picture(items, marks);
  }

  overview(mostShapes: number): Overview {
    const { field } = this;
    const framed = findAll('iframe, frame, embed, object').some(isShown) ? 'frame' : undefined;
    const isBuilt =
      this.text.restyles > MOST_RESTYLES || findAll('svg rect, body div').length > MOST_ELEMENTS;
    const elsewhere = framed ?? (isBuilt ? 'elements' : undefined);
    const gaps = this.observers.flatMap((observer) => observer.gaps?.() ?? []);
    const hidden = gaps.find((gap) => gap.hidden)?.hidden;
    return {
      canvas: !!field.scene || mostShapes > 0,
      hidden: hidden ?? (mostShapes < FEWEST_SHAPES ? elsewhere : undefined),
      missedAPicture: gaps.some((gap) => gap.missedAPicture),
      shapes: mostShapes,
      menu: clickables().some((element) => field.liesOver(element)),
      words: (field.scene?.captions ?? []).map((caption) => caption.words).slice(0, MOST_WORDS),
    };
  }

  private answerPrompts(): void {
    const notePrompt = window.prompt;
    const asked: string[] = [];
    window.prompt = (words, suggestion) => {
      notePrompt(words, suggestion);
      const question = String(words ?? '').slice(0, LONGEST_LINE);
      const refusals = asked.filter((earlier) => earlier === question).length;
      if (asked.push(question) === 1) this.line.send({ type: 'asked', question });
      return answerTo(question, suggestion, refusals);
    };
  }
}
