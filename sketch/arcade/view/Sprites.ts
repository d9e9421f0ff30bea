import type p5 from 'p5';
import type { Box } from '../../algorithms';

/** What falls or flies only once a brick has broken. The first frame need not wait for these. */
const NEEDED_LATER = /_powerup$|^ball_|^bolt$|^floor$/;

/** Draws any picture with p5's `image`, which reads only these three fields of a p5.Image. */
export function drawPicture(p: p5, picture: HTMLImageElement | ImageBitmap, box: Box): void {
  // An image that is still loading has no size, and p5 divides by it.
  const image = { canvas: picture, width: picture.width || 1, height: picture.height || 1 };
  p.image(image as unknown as p5.Image, box.x, box.y, box.width, box.height);
}

/** The PNGs of assets/, by name without `.png`. */
export class Sprites {
  /** The names of any that could not be loaded. */
  readonly broken: string[] = [];
  /** The sketch that `draw` draws on. Sprites start loading before there is one. */
  p!: p5;
  private readonly pictures = new Map<string, HTMLImageElement>();
  private readonly colours = new Map<string, string>();

  constructor(private readonly urls: Record<string, string>) {}

  /** p5's `loadImage` spends a request and a canvas on each sprite, which delays the first frame. */
  async load(when: 'first' | 'later'): Promise<void> {
    const names = Object.keys(this.urls).filter(
      (name) => NEEDED_LATER.test(name) === (when === 'later'),
    );
    const loading = names
      .map((name) => this.picture(name))
      .filter((picture) => !picture.complete)
      .map(
        (picture) =>
          new Promise((resolve) => {
            // A bad PNG must not leave the page waiting for ever.
            for (const end of ['load', 'error']) picture.addEventListener(end, resolve);
          }),
      );
    await Promise.all(loading);
  }

  /** Any name that has no sprite is a grey brick. A picture draws nothing until it has loaded. */
  picture(name: string): HTMLImageElement {
    const known = this.resolve(name);
    if (!this.pictures.has(known)) {
      const picture = new Image();
      picture.onerror = () => {
        this.broken.push(known);
        // Drawing a broken image throws an error, while drawing an empty one does nothing.
        this.pictures.set(known, new Image(1, 1));
      };
      picture.src = this.url(known);
      this.pictures.set(known, picture);
    }
    return this.pictures.get(known)!;
  }

  /** For an `<img>` in the page. */
  url(name: string): string {
    return this.urls[this.resolve(name)]!;
  }

  /** The colour at its middle, as CSS, so that sparks and thumbnails match a replaced sprite. */
  colour(name: string): string {
    const known = this.resolve(name);
    if (!this.colours.has(known)) {
      const picture = this.picture(known);
      const pen = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true })!;
      pen.drawImage(picture, -Math.floor(picture.width / 2), -Math.floor(picture.height / 2));
      const [red, green, blue] = pen.getImageData(0, 0, 1, 1).data;
      this.colours.set(known, `rgb(${red},${green},${blue})`);
    }
    return this.colours.get(known)!;
  }

  draw(name: string, box: Box): void {
    drawPicture(this.p, this.picture(name), box);
  }

  /** The name that `name` is drawn by. */
  resolve(name: string): string {
    return Object.hasOwn(this.urls, name) ? name : 'brick_grey';
  }
}
