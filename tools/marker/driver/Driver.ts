import { Ruling } from '../judge/Ruling';
import {
  FIELD_HEIGHT,
  USUAL_WIDTH,
  type Action,
  type Observation,
  type Plan,
  type Settings,
  type Shape,
  type Sighting,
} from '../observations';
import type { GameDriver } from './GameDriver';
import type { Point } from './geometry';
import { seededRandom } from './random';
import type { Frame, Hands, Mishaps, GamePage, Overlay } from './GamePage';
import { Words } from './Words';

/** What a frame costs besides its drawing, in drawing calls. */
const FRAME_WORK = 30;
/** A game that has drawn nothing for more frames than this has stopped. */
const STOPPED_FRAMES = 3;
/** An error thrown in more frames running than this is thrown in every frame. */
const STUCK_FRAMES = 5;
/** An error that has been thrown ever since these first frames has stopped nothing. */
const OPENING_FRAMES = 30;

/** Long enough for a game that only asks once a frame whether a key is down. */
const PRESS_FRAMES = 3;
const USUAL_WAIT_SECONDS = 10;

/** Thrown to end a play from wherever it has got to. Its message, if it has one, says why. */
export class PlayOver extends Error {}

/** What a checklist knows of how its kind of game is played. It runs in the student's page. */
export interface Guide<Playing = Driver> {
  /** Carries out the shared trial that the driver's plan names. */
  carryOut(driver: Playing): Promise<void>;
  /** Gets past any menu and sets play going. Says whether it could. */
  start(driver: Playing): Promise<boolean>;
  /** The shapes that are now one of the brief's parts. Nothing, if it has no part of that name. */
  find(driver: Playing, part: string): Shape[] | undefined;
}

/** One load of a game, moved on a frame at a time. `Own` is what a checklist reports of it. */
export class Driver<
  Planned extends Plan = Plan,
  Own extends Sighting = never,
> implements GameDriver {
  readonly text = new Words();
  /** The latest frame. It is one object throughout, so that it can be held across frames. */
  readonly field: Frame = {
    seconds: 0,
    painted: false,
    width: USUAL_WIDTH,
    pixelsPerUnit: 1,
    shapes: [],
    outside: [],
    captions: [],
    pageLines: [],
  };
  /** For the marker's own choices. The game has a sequence of its own. */
  readonly random: () => number;
  frames = 0;
  /** The last frame in which the game drew anything. */
  paintedAt = 0;
  /** The time on the game's clock of the latest dialog or reload. */
  interruptedAt = -Infinity;
  mostShapes = 0;
  inMenus = true;
  /** The items that have had their picture taken. */
  readonly pictured = new Set<string>();
  /** Called after each frame, so that a guide can follow the game whoever steps it. */
  onFrame?: () => void;

  private errorsAtLastFrame = 0;
  private erredAt = -Infinity;
  private erringFor = 0;

  constructor(
    readonly page: GamePage,
    readonly plan: Planned,
    private readonly guide: Guide<unknown>,
    private readonly send: (observation: Sighting) => void,
  ) {
    // Any seed would do that differs from the game's, and from one trial to the next.
    this.random = seededRandom(1000 + plan.attempt + 100 * plan.trial.length);
  }

  get hands(): Hands {
    return this.page.hands;
  }

  get incidents(): Mishaps {
    return this.page.incidents;
  }

  get settings(): Settings {
    return this.plan.settings;
  }

  get shapes(): Shape[] {
    return this.field.shapes;
  }

  get words(): string[] {
    return this.text.lines;
  }

  get width(): number {
    return this.field.width;
  }

  get seconds(): number {
    return this.field.seconds;
  }

  get work(): number {
    return this.page.work + FRAME_WORK * this.frames;
  }

  /** The error after which the game stopped drawing, or that it has begun to throw on every frame. */
  get crash(): string | undefined {
    const { frames, paintedAt, erredAt, erringFor } = this;
    const stopped = frames - paintedAt > STOPPED_FRAMES && erredAt >= paintedAt - 1;
    const isStuck = erringFor > STUCK_FRAMES && erringFor < frames - OPENING_FRAMES;
    return stopped || isStuck ? this.incidents.lastError : undefined;
  }

  report(observation: Observation | Own): void {
    this.send(observation);
  }

  async frame(): Promise<void> {
    const { field, incidents } = this;
    if (incidents.reloaded || incidents.flooded || this.work > this.plan.work) {
      throw new PlayOver();
    }
    this.frames++;
    const dialogs = incidents.dialogs.length;
    Object.assign(field, await this.page.next(this.inMenus));
    if (field.painted) this.paintedAt = this.frames;
    if (incidents.dialogs.length > dialogs || incidents.reloaded) this.interruptedAt = this.seconds;

    const erred = incidents.errorCount > this.errorsAtLastFrame;
    this.errorsAtLastFrame = incidents.errorCount;
    this.erringFor = erred ? this.erringFor + 1 : 0;
    if (erred) this.erredAt = this.frames;
    this.text.read([...field.captions.map(({ words }) => words), ...field.pageLines], this.frames);
    this.mostShapes = Math.max(this.mostShapes, field.shapes.length);
    this.onFrame?.();
  }

  async step(frames = 1): Promise<void> {
    for (let frame = 0; frame < frames; frame++) await this.frame();
  }

  async waitUntil(holds: () => unknown, seconds = USUAL_WAIT_SECONDS): Promise<boolean> {
    const end = this.seconds + seconds;
    while (!holds()) {
      if (this.seconds >= end) return false;
      await this.frame();
    }
    return true;
  }

  hold(key: string): void {
    this.hands.press(key);
  }

  release(key: string): void {
    this.hands.release(key);
  }

  async press(key: string, frames = PRESS_FRAMES): Promise<void> {
    this.hold(key);
    await this.step(frames);
    this.release(key);
  }

  point({ x, y }: Point): void {
    this.hands.point({ x, y });
  }

  click(at: Point | string): Promise<void> {
    return this.perform({ click: at });
  }

  /** `frame` moves the game on, so that whoever is watching it misses nothing meanwhile. */
  async perform(action: Action, frame = (): Promise<unknown> => this.frame()): Promise<void> {
    const { hands } = this;
    const hold = async (): Promise<void> => {
      for (let count = 0; count < PRESS_FRAMES; count++) await frame();
    };
    if ('key' in action) {
      hands.press(action.key);
      await hold();
      hands.release(action.key);
    } else {
      hands.aim(typeof action.click === 'string' ? this.placeOf(action.click) : action.click);
      await frame();
      hands.pressButton();
      await hold();
      hands.releaseButton();
    }
    if (this.inMenus) await this.page.settle();
  }

  /** A level is read as the page loads, so the marker loads it again and the item starts over. */
  async giveLevel(level: unknown): Promise<void> {
    if (this.plan.script?.level === JSON.stringify(level)) return;
    this.report({ type: 'wants-level', level });
    throw new PlayOver();
  }

  async start(): Promise<void> {
    if (!(await this.guide.start(this))) throw new PlayOver('The marker could not start the game.');
  }

  find(part: string): Shape[] {
    const found = this.guide.find(this, part);
    if (!found) throw new Error(`This assignment has no part named "${part}"`);
    return found;
  }

  pass(reason: string): Ruling {
    return Ruling.pass(this.watched, String(reason));
  }

  fail(reason: string): Ruling {
    return Ruling.fail(this.watched, String(reason));
  }

  unsure(reason: string): Ruling {
    return Ruling.unsure(String(reason));
  }

  /** Takes a picture as evidence, if evidence is wanted. */
  async picture(items: string[], overlay: Overlay): Promise<void> {
    for (const item of items) this.pictured.add(item);
    if (this.plan.pictures) await this.page.picture(items, overlay);
  }

  /** The frames that a ruling rests on. A game that has shown nothing has proved nothing. */
  private get watched(): Sighting[] {
    return this.mostShapes > 0 ? [{ type: 'frames' }] : [];
  }

  private placeOf(label: string): Point | string {
    if (label && this.page.buttons().includes(label)) return label;
    const caption = this.field.captions.find(({ words }) => words === label);
    return caption ?? { x: this.width / 2, y: FIELD_HEIGHT / 2 };
  }
}
