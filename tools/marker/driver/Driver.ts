import type { ItemId } from '../Finding';
import { BRIEF_WIDTH, type Observation, type Plan } from '../observations';
import { seededRandom } from './random';
import type { Frame, Hands, Mishaps, GamePage, Sketch } from './GamePage';
import { Words } from './Words';

/** What a frame costs besides its drawing, in drawing calls. */
const FRAME_WORK = 30;
/** A game that has drawn nothing for more frames than this has stopped. */
const STOPPED_FRAMES = 3;
/** An error thrown in more frames running than this is thrown in every frame. */
const STUCK_FRAMES = 5;
/** An error that has been thrown ever since these first frames has stopped nothing. */
const OPENING_FRAMES = 30;

/** Thrown to end a play from wherever it has got to. */
export class PlayOver extends Error {}

/** One load of a game, moved on a frame at a time. */
export class Driver {
  readonly words = new Words();
  /** The latest frame. It is one object throughout, so that it can be held across frames. */
  readonly field: Frame = {
    seconds: 0,
    painted: false,
    width: BRIEF_WIDTH,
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
  mostShapes = 0;
  inMenus = true;

  private errorsAtLastFrame = 0;
  private erredAt = -Infinity;
  private erringFor = 0;

  constructor(
    readonly page: GamePage,
    readonly plan: Plan,
    private readonly send: (observation: Observation) => void,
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

  report(observation: Observation): void {
    if (observation.type === 'paddle') this.plan.paddle = observation;
    if (observation.type === 'ball') this.plan.ball = observation;
    this.send(observation);
  }

  async frame(): Promise<void> {
    const { field, incidents } = this;
    if (incidents.reloaded || incidents.flooded || this.work > this.plan.work) {
      throw new PlayOver();
    }
    this.frames++;
    Object.assign(field, await this.page.next(this.inMenus));
    if (field.painted) this.paintedAt = this.frames;

    const erred = incidents.errorCount > this.errorsAtLastFrame;
    this.errorsAtLastFrame = incidents.errorCount;
    this.erringFor = erred ? this.erringFor + 1 : 0;
    if (erred) this.erredAt = this.frames;
    this.words.read([...field.captions.map(({ words }) => words), ...field.pageLines], this.frames);
    this.mostShapes = Math.max(this.mostShapes, field.shapes.length);
  }

  async skip(frames: number): Promise<void> {
    for (let frame = 0; frame < frames; frame++) await this.frame();
  }

  /** Takes a picture as evidence, if evidence is wanted. */
  async picture(items: ItemId[], sketch: Sketch): Promise<void> {
    if (this.plan.pictures) await this.page.picture(items, sketch);
  }
}
