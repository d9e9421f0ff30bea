import { nextTask, realSleep } from './PageClock';
import { after, afterSet, replace } from './hook';

/** The wait is counted in rounds of about 4 ms, which stretch when the machine is busy. */
const MOST_ROUNDS = 4000;
/** Most loads take a moment only, and these first rounds do not sleep. */
const QUICK_ROUNDS = 5;
/** More than any game has sprites. */
const MOST_PICTURES = 200;

/** Knows what the page is still loading, so that the clock can stand still until it is there. */
export class Loads {
  /** Sounds hold the clock only at the start: some games load one for every hit. */
  waitsForSounds = true;
  private readonly pending = new Set<object>();
  /** The last image to have had each address. */
  private readonly pictures = new Map<string, HTMLImageElement>();

  constructor(private readonly onGivingUp: () => void) {}

  get busy(): boolean {
    return this.pending.size > 0;
  }

  install(): void {
    const promising: [object | undefined, string[]][] = [
      [window, ['fetch', 'createImageBitmap']],
      [Response.prototype, ['json', 'text', 'blob', 'arrayBuffer', 'bytes']],
      [Blob.prototype, ['text', 'arrayBuffer']],
      [ReadableStreamDefaultReader.prototype, ['read']],
      [HTMLImageElement.prototype, ['decode']],
      [BaseAudioContext.prototype, ['decodeAudioData']],
      [FontFace.prototype, ['load']],
      [document.fonts, ['load']],
      [window.Worklet?.prototype, ['addModule']],
    ];
    for (const [owner, names] of promising) {
      if (owner) for (const name of names) this.followPromise(owner, name);
    }

    after(XMLHttpRequest.prototype, 'send', (request) => {
      if (request.readyState !== XMLHttpRequest.DONE) this.until(request, 'loadend');
    });
    for (const name of ['readAsText', 'readAsDataURL', 'readAsArrayBuffer']) {
      after(FileReader.prototype, name, (reader) => this.until(reader, 'loadend'));
    }
    afterSet(HTMLImageElement.prototype, 'src', (image) => {
      if (image.loading !== 'lazy') this.until(image, 'load', 'error');
      const isOwn = image.src.startsWith(location.origin);
      if (isOwn && this.pictures.size < MOST_PICTURES) this.pictures.set(image.src, image);
    });
    afterSet(HTMLScriptElement.prototype, 'src', (script) =>
      queueMicrotask(() => script.isConnected && this.until(script, 'load', 'error')),
    );

    const followSound = (sound: HTMLMediaElement): HTMLMediaElement => {
      if (this.waitsForSounds && sound.getAttribute('src') && sound.preload === 'auto') {
        this.until(sound, 'canplaythrough', 'error');
      }
      return sound;
    };
    afterSet(HTMLMediaElement.prototype, 'src', followSound);
    window.Audio = new Proxy(Audio, {
      construct: (real, args, target) => followSound(Reflect.construct(real, args, target)),
    });
  }

  async finish(): Promise<void> {
    for (let round = 0; this.busy && round < MOST_ROUNDS; round++) {
      await realSleep(round < QUICK_ROUNDS ? 0 : 4);
      // What has just arrived may start the next load.
      await nextTask();
    }
    if (this.busy) this.onGivingUp();
    this.pending.clear();
  }

  /**
   * A picture that was loaded before is there at once, and many games count on that. A screenshot
   * makes Chromium forget them all, so a game would play differently when pictures are taken.
   */
  reloadPictures(): Promise<void> {
    for (const [src, { crossOrigin }] of [...this.pictures]) {
      Object.assign(new Image(), { crossOrigin, src });
    }
    return this.finish();
  }

  private followPromise(owner: object, name: string): void {
    const { pending } = this;
    replace(
      owner,
      name,
      (original) =>
        function (...args) {
          const promise = original.apply(this, args) as Promise<unknown>;
          pending.add(promise);
          return promise.finally(() => pending.delete(promise));
        },
    );
  }

  private until(target: EventTarget, ...events: string[]): void {
    this.pending.add(target);
    for (const event of events) {
      target.addEventListener(event, () => this.pending.delete(target), { once: true });
    }
  }
}
