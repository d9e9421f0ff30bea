import { after } from './hook';

const EPOCH = Date.UTC(2024, 0, 1, 12);
/** Browsers run a chain of timers no faster than this, in milliseconds. */
const SHORTEST_DELAY = 4;
/** A game that reads the time this often in one callback is waiting for it to change. */
const BUSY_READS = 20_000;

const realSetTimeout = window.setTimeout.bind(window);
export const realNow = performance.now.bind(performance);
export const realSleep = (ms: number): Promise<void> =>
  new Promise((resolve) => realSetTimeout(resolve, ms));

const realRequestFrame = window.requestAnimationFrame.bind(window);
export const realFrame = (): Promise<number> => new Promise(realRequestFrame);

const channel = new MessageChannel();
const post = channel.port2.postMessage.bind(channel.port2);
/** Lets the page's promises, events and loads run. */
export function nextTask(): Promise<void> {
  return new Promise((resolve) => {
    channel.port1.onmessage = () => resolve();
    post(0);
  });
}

interface Timer {
  due: number;
  every?: number;
  run: () => void;
}

/** Stands in for the page's time, timers and display, and moves only when told to. */
export class PageClock {
  now = 0;
  /** A shade over 1/60 s, so that rounding never makes a game's 60 Hz accumulator skip. */
  refreshInterval = 16.667;
  /** Counts callbacks, so that drawing can be told from the drawing of an earlier one. */
  turn = 0;
  /** Called before each callback of the game's. */
  onTurn = (): void => {};
  /** The page has sent itself a message, which only a real task can deliver. */
  hasMail = false;
  /** No browser's first frame comes at time 0, and a game may divide by the time that has passed. */
  private nextRefresh = this.refreshInterval;
  private nextId = 1;
  private reads = 0;
  private readonly timers = new Map<number, Timer>();
  private readonly frames = new Map<number, FrameRequestCallback>();

  install(): void {
    const cancel = (id: unknown): void => void this.timers.delete(Number(id));
    const request = (callback: FrameRequestCallback): number => {
      this.frames.set(this.nextId, callback);
      return this.nextId++;
    };
    const cancelFrame = (id: number): void => void this.frames.delete(id);
    const date = (): number => EPOCH + Math.floor(this.read());
    const idle = { didTimeout: false, timeRemaining: () => 1 };
    Object.assign(window, {
      setTimeout: (run: TimerHandler, ms: unknown, ...args: unknown[]) =>
        this.schedule(run, ms, args, false),
      setInterval: (run: TimerHandler, ms: unknown, ...args: unknown[]) =>
        this.schedule(run, ms, args, true),
      requestIdleCallback: (run: TimerHandler) => this.schedule(run, 0, [idle], false),
      // Browsers have none, but React prefers it to a message, which would come on no clock of ours.
      setImmediate: (run: TimerHandler, ...args: unknown[]) => this.schedule(run, 0, args, false),
      clearImmediate: cancel,
      clearTimeout: cancel,
      clearInterval: cancel,
      cancelIdleCallback: cancel,
      requestAnimationFrame: request,
      webkitRequestAnimationFrame: request,
      cancelAnimationFrame: cancelFrame,
      webkitCancelAnimationFrame: cancelFrame,
      Date: new Proxy(Date, {
        construct: (real, args, target) =>
          Reflect.construct(real, args.length ? args : [date()], target),
      }),
    });
    for (const owner of [window, MessagePort.prototype])
      after(owner, 'postMessage', () => (this.hasMail = true));
    Date.now = date;
    performance.now = () => this.read();
    Object.defineProperty(Event.prototype, 'timeStamp', { get: () => this.now });
    Object.defineProperty(document.timeline, 'currentTime', { get: () => this.now });
  }

  /** How many callbacks are waiting their turn. */
  get waiting(): number {
    return this.timers.size + this.frames.size;
  }

  async deliverMail(): Promise<void> {
    this.hasMail = false;
    await nextTask();
  }

  /** Runs whatever falls due next. If nothing does by `limit`, moves there and returns false. */
  runNext(limit: number): boolean {
    let next: [number, Timer] | undefined;
    for (const entry of this.timers) if (!next || entry[1].due < next[1].due) next = entry;
    while (this.nextRefresh < this.now) this.nextRefresh += this.refreshInterval;
    const refresh = this.frames.size > 0 ? this.nextRefresh : Infinity;
    const due = Math.min(refresh, next?.[1].due ?? Infinity);
    this.now = Math.max(this.now, Math.min(due, limit));
    if (due > limit) return false;

    this.turn++;
    this.onTurn();
    this.reads = 0;
    if (next && next[1].due <= refresh) this.runTimer(...next);
    else this.runFrames();
    return true;
  }

  private runTimer(id: number, timer: Timer): void {
    if (timer.every) timer.due += timer.every;
    else this.timers.delete(id);
    guarded(timer.run);
  }

  private runFrames(): void {
    this.nextRefresh += this.refreshInterval;
    for (const [id, callback] of [...this.frames]) {
      if (this.frames.delete(id)) guarded(() => callback(this.now));
    }
  }

  private read(): number {
    if (++this.reads > BUSY_READS) this.now += 0.05;
    return this.now;
  }

  private schedule(handler: TimerHandler, ms: unknown, args: unknown[], repeats: boolean): number {
    // A slip such as `setInterval(tick(), 1000)` in every frame would pile up timers that do nothing.
    if (!handler) return this.nextId++;
    const delay = Math.max(SHORTEST_DELAY, Math.floor(Number(ms)) || 0);
    const run = (): void =>
      typeof handler === 'function' ? handler.apply(window, args) : window.eval(String(handler));
    this.timers.set(this.nextId, {
      due: this.now + delay,
      every: repeats ? delay : undefined,
      run,
    });
    return this.nextId++;
  }
}

/** An error in a game's callback is reported as the browser would, and the clock goes on. */
function guarded(run: () => void): void {
  try {
    run();
  } catch (error) {
    reportError(error);
  }
}
