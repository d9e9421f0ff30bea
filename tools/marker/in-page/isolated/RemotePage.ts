import { PlayOver, type Driver } from '../../driver/Driver';
import type { Point } from '../../driver/geometry';
import type {
  Frame,
  GamePage,
  Hands,
  Mishaps,
  Overlay,
  PageControl,
  Photo,
} from '../../driver/GamePage';
import { changedFrame } from '../changes';
import type { LivePage } from '../LivePage';
import type { Answer, Call, Notice, Wire } from '../Wire';
import { Camera } from './Camera';
import type { Line } from './Line';
import { Reel } from './Reel';

/** How long, in seconds, a page gets to draw a shape, and one that has drawn words. */
const LONGEST_START = 8;
const LONGEST_TITLE = 1;
/** While a page starts, what it has asked for is waited for once in so many frames. */
const SETTLE_FRAMES = 20;
/** Messages may stand beside the field, so a picture takes in this many pixels more. */
const PICTURE_MARGIN = 70;

type Methods = { [Name in keyof LivePage]: Extract<LivePage[Name], (...args: never[]) => unknown> };

/** The submission's page as the driver meets it. Each call crosses the wire to its LivePage. */
export class RemotePage implements GamePage {
  work = 0;
  readonly incidents: Mishaps = {
    dialogs: [],
    flooded: false,
    reloaded: false,
    errorCount: 0,
    lastError: '',
  };
  /** Crossing the wire is dear, so what the hands do goes along with the next call. */
  readonly hands = new Proxy({} as Hands, {
    get:
      (_, name: string) =>
      (...args: unknown[]) => {
        this.waiting.push([name, args]);
        this.reel?.noteHands(name, args[0]);
      },
  });

  private waiting: Call[] = [];
  private onAnswer?: (answer: Answer) => void;
  private frame?: Frame;
  private readonly camera: Camera;
  private reel?: Reel;

  constructor(
    private readonly wire: Wire<Answer | Notice, Call[]>,
    private readonly line: Line,
  ) {
    this.camera = new Camera(line);
    wire.listen((message) => this.hear(message));
  }

  keepClips(): void {
    this.reel = new Reel();
  }

  /** Runs the page until it has drawn something, or plainly will not. */
  async begin(driver: Driver): Promise<void> {
    // What would change the marker's own promises must be found before any is waited for.
    if (this.call('tampering')) throw new PlayOver();
    await this.wait('wake');
    while (driver.seconds < LONGEST_START && driver.shapes.length === 0) {
      if (driver.frames % SETTLE_FRAMES === 0) await this.settle();
      await driver.frame();
      if (driver.field.captions.length > 0 && driver.seconds > LONGEST_TITLE) break;
    }
    await this.wait('finishStart');
    await driver.frame();
  }

  /** Reports how the page stands at the end of a trial. */
  finish(mostShapes: number): void {
    const builtIn = this.call('tampering');
    if (builtIn) return this.line.send({ type: 'tampered', builtIn });
    this.line.send({ type: 'overview', ...this.call('overview', mostShapes) });
    const clips = this.reel?.clips((paints) => this.call('looks', paints)) ?? [];
    for (const { items, clip } of clips) this.line.send({ type: 'clip', items, clip });
  }

  async next(inMenus: boolean): Promise<Frame> {
    const frame = (this.frame = changedFrame(this.frame, await this.wait('next', inMenus)));
    this.reel?.add(frame, this.incidents.dialogs.at(-1));
    // The driver may tell one frame's shapes from another's by their identity.
    return { ...frame, shapes: frame.shapes.map((shape) => ({ ...shape })) };
  }

  async settle(): Promise<void> {
    // The keys that were let go may have asked for files.
    this.send(() => {});
    await this.line.ask({ type: 'quiet' });
    await this.wait('finishLoads');
  }

  buttons(): string[] {
    return this.call('buttons');
  }

  controls(): PageControl[] {
    return this.call('controls');
  }

  scenery(): string[] {
    return this.call('scenery');
  }

  readPage(): string[] {
    return this.call('readPage');
  }

  async useRealInput(at: Point, key: string): Promise<void> {
    await this.line.ask({ type: 'real-input', ...this.call('toWindow', at), key });
  }

  speedUpDisplay(factor: number): void {
    this.waiting.push(['speedUpDisplay', [factor]]);
  }

  keepPixels(isWanted: boolean): void {
    this.waiting.push(['keepPixels', [isWanted]]);
  }

  async photograph(): Promise<Photo | undefined> {
    const view = this.call('view', 0);
    if (!view.hasField) return undefined;
    const photo = await this.camera.photograph(view, this.frame!.width);
    await this.wait('reloadPictures');
    return photo;
  }

  async picture(items: string[], overlay: Overlay): Promise<void> {
    this.reel?.keep(items);
    this.call('showOverlay', overlay);
    await this.camera.picture(items, this.call('view', PICTURE_MARGIN).inSight);
    this.call('showOverlay', undefined);
    await this.wait('reloadPictures');
  }

  private hear(message: Answer | Notice): void {
    if (message.type === 'answer') {
      this.work = message.work;
      Object.assign(this.incidents, message.mishaps);
      this.onAnswer?.(message);
    } else if (message.type === 'step' || message.type === 'memory') {
      this.line.sign(message.type);
    } else if (NOTICES.includes(message.type)) {
      this.line.send(message as Exclude<Notice, { type: 'step' | 'memory' }>);
    }
  }

  /** Sends the calls that are waiting, and gives the answer to the last. */
  private send(onAnswer: (answer: Answer) => void): void {
    const calls = this.waiting;
    [this.waiting, this.onAnswer] = [[], onAnswer];
    this.wire.send(calls);
  }

  private call<Name extends keyof Methods>(
    name: Name,
    ...args: Parameters<Methods[Name]>
  ): ReturnType<Methods[Name]> {
    let answer: Answer | undefined;
    this.waiting.push([name, args]);
    this.send((heard) => (answer = heard));
    return valueOf(answer);
  }

  private async wait<Name extends keyof Methods>(
    name: Name,
    ...args: Parameters<Methods[Name]>
  ): Promise<Awaited<ReturnType<Methods[Name]>>> {
    this.waiting.push([name, args]);
    const answer = await new Promise<Answer>((resolve) => this.send(resolve));
    return valueOf<Awaited<ReturnType<Methods[Name]>>>(answer);
  }
}

/** Whatever else came from the page's world would be no message of ours. */
const NOTICES = ['error', 'flood', 'asked', 'gave-up'];

function valueOf<Value>(answer?: Answer): Value {
  if (!answer || answer.failure) throw new Error(answer?.failure ?? 'The page did not answer');
  return answer.value as Value;
}
