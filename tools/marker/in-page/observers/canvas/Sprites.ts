import { inkOfAll, type Ink } from '../ink';
import type { Context, Rectangle } from './ContextState';

export type Picture = CanvasImageSource & { width: number; height: number; naturalWidth?: number };

/** A game that scrolls through a picture makes new sprites without end. */
const MOST_KEPT = 500;
const MOST_INKS = 5000;
/** A copy of a sprite is at most this many pixels on its longer side. */
const LARGEST_COPY = 128;
/** As it is before it is watched, so that a copy does not pass for the game's own drawing. */
const { drawImage } = CanvasRenderingContext2D.prototype;

/** Names the pictures that a game draws, and keeps them by name. */
export class Sprites {
  /** By address, the pictures that were drawn while they were still loading, and never since. */
  private readonly drawnEarly = new Map<string, HTMLImageElement>();
  private readonly names = new WeakMap<object, string>();
  private readonly namesOfFiles = new Map<string, string>();
  private readonly counts = new Map<string, number>();
  private readonly inks = new Map<string, Ink | undefined>();
  private readonly kept = new Map<string, { picture: Picture; from: Rectangle }>();

  /** Such a picture does show on a later load, when the browser has it already. */
  get missedAPicture(): boolean {
    return [...this.drawnEarly.values()].some((picture) => picture.naturalWidth > 0);
  }

  noteLoading(picture: HTMLImageElement): void {
    if (!picture.complete) this.drawnEarly.set(picture.src, picture);
    else if (this.drawnEarly.size > 0) this.drawnEarly.delete(picture.src);
  }

  /** The name of one part of a picture. */
  paintOf(picture: Picture, from: Rectangle): string {
    const paint = `${this.nameOf(picture)} ${from[0]},${from[1]}`;
    if (this.kept.size < MOST_KEPT && !this.kept.has(paint))
      this.kept.set(paint, { picture, from });
    return paint;
  }

  pictureOf(paint: string): string | undefined {
    return this.read(paint, ({ canvas }) => canvas.toDataURL());
  }

  /**
   * Whether a sprite can be seen, or is empty or all black, as one with a `tint` may be. `making`
   * is equal for two uses of the picture only if it then held the same.
   */
  inkOf(paint: string, making: string): Ink | undefined {
    const key = `${paint} ${making}`;
    if (this.inks.size >= MOST_INKS) this.inks.clear();
    if (!this.inks.has(key)) this.inks.set(key, this.read(paint, inkOfAll));
    return this.inks.get(key);
  }

  private read<Result>(paint: string, use: (copy: Context) => Result): Result | undefined {
    const sprite = this.kept.get(paint);
    if (!sprite) return undefined;
    const [x, y, w, h] = sprite.from;
    const scale = Math.min(1, LARGEST_COPY / Math.max(w, h));
    const [width, height] = [Math.ceil(w * scale), Math.ceil(h * scale)];
    const copy = Object.assign(document.createElement('canvas'), { width, height });
    try {
      const context = copy.getContext('2d')!;
      drawImage.call(context, sprite.picture, x, y, w, h, 0, 0, width, height);
      return use(context);
    } catch {
      // The game has closed the picture since, or the browser does not let it be read.
      return undefined;
    }
  }

  /** By size first, so that a sprite has the same name whichever others were drawn before it. */
  nameOf(picture: Picture): string {
    let name = this.names.get(picture);
    if (name === undefined) {
      // Some games make a new image of the same file in every frame.
      const address = picture instanceof HTMLImageElement && picture.src;
      name = (address && this.namesOfFiles.get(address)) || this.newName(picture);
      if (address && this.namesOfFiles.size < MOST_KEPT) this.namesOfFiles.set(address, name);
      this.names.set(picture, name);
    }
    return name;
  }

  /** Call when an image is given another file. */
  forget(picture: HTMLImageElement): void {
    this.names.delete(picture);
  }

  private newName({ width, height }: Picture): string {
    const size = `${width}×${height}`;
    this.counts.set(size, (this.counts.get(size) ?? 0) + 1);
    return `${size} ${this.counts.get(size)}`;
  }
}
