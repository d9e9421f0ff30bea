import type { ItemId } from '../checklist';
import type { Observation, Plan } from '../observations';
import { PageClock, nextTask, realFrame } from './PageClock';
import { Incidents, TrialOver } from './Incidents';
import type { Line } from './Line';
import { Loads } from './Loads';
import { clickables } from './play/actions';
import { Hands } from './play/Hands';
import { seededRandom } from './random';
import { hushLibraries, tame } from './tame';
import { Recorder } from './watch/Recorder';
import { findAll, isShown, SeenField } from './watch/SeenField';
import { Words } from './watch/Words';

/** A frame passes after this many milliseconds even if nothing is drawn. */
const LONGEST_FRAME = 100;
/** What a frame costs besides its drawing, in drawing calls. */
const FRAME_WORK = 30;
const LONGEST_START_SECONDS = 8;
const LAYOUT_FRAMES = 240;
/** Messages may stand beside the canvas. */
const PICTURE_MARGIN = 70;
const FEWEST_HOPS = 3;
const MOST_HOPS = 200;

/** One load of the page, moved on a frame at a time. */
export class Visit {
  readonly clock = new PageClock();
  readonly incidents = new Incidents((observation) => this.report(observation));
  readonly words = new Words();
  readonly recorder = new Recorder(this.clock);
  readonly stage: SeenField;
  readonly hands: Hands;
  /** For the marker's own choices. The game has a sequence of its own. */
  readonly random: () => number;
  frames = 0;
  /** The last frame in which the game drew anything. */
  paintedAt = 0;
  /** Whether the page's layout is read every frame, as it must be while menus come and go. */
  inMenus = true;
  private readonly loads = new Loads();

  private mostShapes = 0;
  private errorsAtLastFrame = 0;
  private erredAt = -Infinity;
  private erringFor = 0;

  constructor(
    readonly plan: Plan,
    private readonly line: Line,
  ) {
    this.stage = new SeenField(this.recorder);
    this.hands = new Hands(this.stage);
    this.random = seededRandom(1000 + plan.attempt + 100 * plan.trial.length);
    line.open();
    // The first tries share a seed, so that they all meet the same game.
    tame(plan.trial === 'paddle' ? 0 : plan.attempt);
    for (const part of [this.clock, this.incidents, this.words, this.loads, this.recorder]) {
      part.install();
    }
  }

  get seconds(): number {
    return this.clock.now / 1000;
  }

  /** The error after which the game stopped drawing, or that it has begun to throw on every frame. */
  get crash(): string | undefined {
    const stopped = this.frames - this.paintedAt > 3 && this.erredAt >= this.paintedAt - 1;
    // An error that has been thrown on every frame from the start has stopped nothing.
    const isStuck = this.erringFor > 5 && this.erringFor < this.frames - 30;
    return stopped || isStuck ? this.incidents.lastError : undefined;
  }

  report(observation: Observation): void {
    if (observation.type === 'paddle') this.plan.paddle = observation;
    if (observation.type === 'ball') this.plan.ball = observation;
    this.line.send(observation);
  }

  /** Runs the page until it has drawn something, or plainly will not. */
  async begin(): Promise<void> {
    await nextTask();
    hushLibraries();
    while (this.seconds < LONGEST_START_SECONDS && this.stage.shapes.length === 0) {
      if (this.frames % 20 === 0) await this.settle();
      await this.frame();
      if (this.stage.captions.length > 0 && this.seconds > 1) break;
    }
    // A page that fits its canvas to the window hears of the layout on the real display's clock.
    await realFrame();
    await nextTask();
    this.loads.waitsForSounds = false;
    await this.frame();
  }

  /** Holds the clock until all that the page has asked for is there. */
  async settle(): Promise<void> {
    await this.line.ask({ type: 'quiet' });
    await this.loads.finish();
  }

  /** Runs the clock until the game has drawn again, and looks at what it drew. */
  async frame(): Promise<void> {
    const { clock, stage, incidents } = this;
    if (incidents.reloaded || incidents.flooded || this.work > this.plan.work) {
      throw new TrialOver();
    }
    this.frames++;
    let limit = clock.now + LONGEST_FRAME;
    for (let waiting = clock.waiting; clock.runNext(limit); waiting = clock.waiting) {
      // An async game loop asks for its next frame only after a chain of promises.
      for (let hop = 0; hop < (clock.waiting < waiting ? MOST_HOPS : FEWEST_HOPS); hop++)
        await null;
      if (this.loads.busy) await this.loads.finish();
      // Whatever else is due at this same instant belongs to the same picture.
      if (stage.painted) limit = clock.now;
    }
    if (stage.painted) this.paintedAt = this.frames;
    // Each real task lets the browser render, which costs as much as dozens of frames.
    if (this.frames % (this.inMenus || !stage.painted ? 20 : 200) === 0) await nextTask();

    const erred = incidents.errorCount > this.errorsAtLastFrame;
    this.errorsAtLastFrame = incidents.errorCount;
    this.erringFor = erred ? this.erringFor + 1 : 0;
    if (erred) this.erredAt = this.frames;
    stage.look(clock.turn, this.frames % (this.inMenus ? 10 : LAYOUT_FRAMES) === 1);
    this.words.read(stage.captions, this.frames);
    this.mostShapes = Math.max(this.mostShapes, stage.shapes.length);
  }

  async skip(frames: number): Promise<void> {
    for (let frame = 0; frame < frames; frame++) await this.frame();
  }

  /** Takes a screenshot as evidence, if evidence is wanted. */
  async picture(...items: ItemId[]): Promise<void> {
    if (this.plan.pictures) await this.screenshot(items, this.stage.areaInSight(PICTURE_MARGIN));
  }

  screenshot(items: ItemId[], { x, y, width, height }: DOMRect): Promise<string> {
    const clip = { x: x + scrollX, y: y + scrollY, w: width, h: height };
    return this.line.ask({ type: 'picture', items, clip });
  }

  end(failure?: string): void {
    const { stage, words, incidents, crash } = this;
    const framed = findAll('iframe, frame, embed, object').some(isShown) ? 'frame' : undefined;
    const built = words.restyles > 30 || findAll('svg rect, body div').length > 20;
    const elsewhere =
      this.mostShapes < 3 ? (framed ?? (built ? 'elements' : undefined)) : undefined;
    this.report({
      type: 'sights',
      canvas: !!stage.canvas || this.mostShapes > 0,
      hidden: stage.hidden ?? elsewhere,
      shapes: this.mostShapes,
      menu: clickables().some((element) => stage.liesOver(element)),
      words: stage.captions.map((caption) => caption.words).slice(0, 5),
    });
    if (crash) this.report({ type: 'crashed', message: crash });
    if (incidents.movedTo) this.report({ type: 'moved', url: incidents.movedTo });
    this.report({ type: 'done', work: this.work, failure });
  }

  private get work(): number {
    return this.recorder.work + FRAME_WORK * this.frames;
  }
}
