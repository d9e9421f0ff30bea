import { LONGEST_LINE, type Overview } from '../observations';
import type { Point } from '../driver/geometry';
import { answersOffered, answerTo } from '../driver/instructions';
import type { Frame, Overlay, PageControl } from '../driver/GamePage';
import { clickables, labelOf, noteClickListeners } from './buttons';
import { frameChanges, type FrameChanges } from './changes';
import { findAll, isShown, fittingsOfPage } from './dom';
import { Field } from './Field';
import { Incidents } from './Incidents';
import { Loads } from './Loads';
import { onLargeArrays } from './memory';
import type { Observer, ObserverClass } from './observers/Observer';
import { overlayOf } from './overlay';
import { PageClock, nextTask, realFrame, realNow } from './PageClock';
import { PageHands } from './PageHands';
import { PageText, readPage } from './PageText';
import { hushLibraries, tame } from './tame';
import { tampering } from './tampering';
import type { Notice } from './Wire';

/** A frame passes after this many milliseconds even if nothing is drawn. */
const LONGEST_FRAME = 100;
/** How often, in real milliseconds, a running game says that it moves on. */
const STEP_MS = 500;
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

type Area = Pick<DOMRect, 'x' | 'y' | 'width' | 'height'>;

/** Where the field is in the window, and how much the window shows of it and of a margin round it. */
export interface View {
  hasField: boolean;
  whole: Area;
  inSight: Area;
  showsPage: boolean;
}

/** What a clip needs besides its shapes: the field's colour, and a picture for each sprite. */
export interface Looks {
  background: string;
  pictures: (string | undefined)[];
}

/** The submission's page under the marker's clock. Its methods are called over the wire. */
export class LivePage {
  readonly incidents: Incidents;
  readonly hands: PageHands;
  private readonly clock = new PageClock();
  private readonly text = new PageText();
  private readonly observers: Observer[];
  private readonly field: Field;
  private readonly loads: Loads;
  private frame?: Frame;
  private overlay?: HTMLElement;
  private steppedAt = realNow();
  private frames = 0;

  constructor(
    private readonly tell: (notice: Notice) => void,
    observers: ObserverClass[],
  ) {
    this.observers = observers.map((Kind) => new Kind(this.clock));
    this.field = new Field(this.observers);
    this.incidents = new Incidents(tell);
    this.loads = new Loads(() => tell({ type: 'gave-up' }));
    this.hands = new PageHands(this.field);
    onLargeArrays(() => tell({ type: 'memory' }));
    this.clock.onTurn = () => this.step();
    tame();
    noteClickListeners();
    for (const part of [this.clock, this.incidents, this.text, this.loads, ...this.observers]) {
      part.install();
    }
    this.answerPrompts();
  }

  get work(): number {
    // Prototype.js gives arrays a `reduce` that does another job, so this world does without it.
    let total = 0;
    for (const { work } of this.observers) total += work;
    return total;
  }

  async wake(): Promise<void> {
    await nextTask();
    hushLibraries();
  }

  async finishStart(): Promise<void> {
    // A page that fits its canvas to the window hears of the layout on the real display's clock.
    await realFrame();
    await nextTask();
    this.loads.waitsForSounds = false;
  }

  finishLoads(): Promise<void> {
    return this.loads.finish();
  }

  reloadPictures(): Promise<void> {
    return this.loads.reloadPictures();
  }

  async next(inMenus: boolean): Promise<FrameChanges> {
    const { clock, field } = this;
    this.frames++;
    if (clock.hasMail) await clock.deliverMail();
    let limit = clock.now + LONGEST_FRAME;
    for (let waiting = clock.waiting; clock.runNext(limit); waiting = clock.waiting) {
      for (let hop = 0; hop < (clock.waiting < waiting ? MOST_HOPS : FEWEST_HOPS); hop++)
        await null;
      if (clock.hasMail) await clock.deliverMail();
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
    const before = this.frame;
    this.frame = { seconds, painted, width, pixelsPerUnit, shapes, outside, captions, pageLines };
    return frameChanges(before, this.frame);
  }

  buttons(): string[] {
    return clickables().map(labelOf);
  }

  controls(): PageControl[] {
    return this.hands.pageControls.list(this.field.scene?.element);
  }

  scenery(): string[] {
    const drawn = this.observers.flatMap((observer) => observer.scenery?.() ?? []);
    return [...drawn, this.field.background(), ...fittingsOfPage(), document.title];
  }

  readPage(): string[] {
    return readPage();
  }

  toWindow(point: Point): Point {
    return this.field.toWindow(point);
  }

  speedUpDisplay(factor: number): void {
    this.clock.refreshInterval /= factor;
  }

  keepPixels(isWanted: boolean): void {
    for (const observer of this.observers) observer.keepPixels?.(isWanted);
  }

  view(margin: number): View {
    const { field } = this;
    const [whole, inSight] = [field.area(), field.areaInSight(margin)];
    return { hasField: !!field.scene, whole, inSight, showsPage: field.scene?.showsPage ?? true };
  }

  /** With nothing to show, it takes the last overlay away. */
  showOverlay(overlay?: Overlay): void {
    this.text.overlook(() => {
      this.overlay?.remove();
      this.overlay = overlay && overlayOf(overlay, this.field.area(), this.field.width);
      if (this.overlay) document.documentElement.append(this.overlay);
    });
  }

  looks(sprites: string[]): Looks {
    const { field } = this;
    return {
      background: field.background(),
      pictures: sprites.map((paint) => field.spriteOf(paint)),
    };
  }

  tampering(): string | undefined {
    return tampering();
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
      smears: gaps.some((gap) => gap.smears),
      hasOwnClock: gaps.some((gap) => gap.hasOwnClock),
      shapes: mostShapes,
      menu: clickables().some((element) => field.liesOver(element)),
      words: (field.scene?.captions ?? []).map((caption) => caption.words).slice(0, MOST_WORDS),
    };
  }

  /** Hundreds of frames may run before the browser gets a turn, so they give signs of their own. */
  private step(): void {
    if (realNow() - this.steppedAt < STEP_MS) return;
    this.steppedAt = realNow();
    this.tell({ type: 'step' });
  }

  private answerPrompts(): void {
    const notePrompt = window.prompt;
    const asked: string[] = [];
    window.prompt = (words, suggestion) => {
      notePrompt(words, suggestion);
      const question = String(words ?? '').slice(0, LONGEST_LINE);
      const refusals = asked.filter((earlier) => earlier === question).length;
      const isGuess = answersOffered(question, suggestion).length === 0;
      if (asked.push(question) === 1) this.tell({ type: 'asked', question, isGuess });
      return answerTo(question, suggestion, refusals);
    };
  }
}
