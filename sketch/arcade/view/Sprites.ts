import type p5 from 'p5';
import type { Box } from '../../algorithms';

/** The PNGs of assets/, by name without `.png`. */
export class Sprites {
  /** The names of any that could not be loaded. */
  readonly broken: string[] = [];
  private readonly images = new Map<string, p5.Image>();
  private readonly colours = new Map<string, string>();

  /** Call in `preload`. */
  constructor(
    private readonly p: p5,
    private readonly urls: Record<string, string>,
  ) {
    for (const [name, url] of Object.entries(urls)) {
      // Without the failure callback, one bad PNG would leave `preload` waiting for ever.
      this.images.set(
        name,
        p.loadImage(url, undefined, () => this.broken.push(name)),
      );
    }
  }

  /** Any name that has no sprite is a grey brick. */
  image(name: string): p5.Image {
    return this.images.get(this.resolve(name))!;
  }

  /** The pixels behind `image(name)`, which p5's types leave out. */
  canvas(name: string): HTMLCanvasElement {
    return (this.image(name) as p5.Image & { canvas: HTMLCanvasElement }).canvas;
  }

  /** For an `<img>` in the page. */
  url(name: string): string {
    return this.urls[this.resolve(name)]!;
  }

  /** The colour at its middle, as CSS, so that sparks and thumbnails match a replaced sprite. */
  colour(name: string): string {
    const known = this.resolve(name);
    if (!this.colours.has(known)) {
      const image = this.image(known);
      const [red, green, blue] = image.get(
        Math.floor(image.width / 2),
        Math.floor(image.height / 2),
      );
      this.colours.set(known, `rgb(${red},${green},${blue})`);
    }
    return this.colours.get(known)!;
  }

  draw(name: string, { x, y, width, height }: Box): void {
    this.p.image(this.image(name), x, y, width, height);
  }

  /** The name that `name` is drawn by. */
  resolve(name: string): string {
    return this.images.has(name) ? name : 'brick_grey';
  }
}
