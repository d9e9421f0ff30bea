import type p5 from 'p5';
import type { Box } from '../../algorithms';

/** The images that `loadPictures` has loaded, or failed to load, by name. */
export type Pictures = ReadonlyMap<string, HTMLImageElement>;

/** p5's `loadImage` spends a request and a canvas on each sprite, which delays the first frame. */
export async function loadPictures(urls: Record<string, string>): Promise<Pictures> {
  const loading = Object.entries(urls).map(
    ([name, url]) =>
      new Promise<[string, HTMLImageElement]>((resolve) => {
        const picture = new Image();
        // A bad PNG must not leave the page waiting for ever.
        picture.onload = picture.onerror = () => resolve([name, picture]);
        picture.src = url;
      }),
  );
  return new Map(await Promise.all(loading));
}

/** Draws any picture with p5's `image`, which reads only these three fields of a p5.Image. */
export function drawPicture(p: p5, picture: HTMLImageElement | ImageBitmap, box: Box): void {
  const image = { canvas: picture, width: picture.width, height: picture.height };
  p.image(image as unknown as p5.Image, box.x, box.y, box.width, box.height);
}

/** The PNGs of assets/, by name without `.png`. */
export class Sprites {
  /** The names of any that could not be loaded. */
  readonly broken: string[];
  private readonly colours = new Map<string, string>();

  constructor(
    private readonly p: p5,
    private readonly pictures: Pictures,
  ) {
    this.broken = [...pictures].filter(([, picture]) => !picture.width).map(([name]) => name);
  }

  /** Any name that has no sprite is a grey brick. */
  picture(name: string): HTMLImageElement {
    const picture = this.pictures.get(this.resolve(name))!;
    // Drawing a broken image throws an error, while drawing an empty one does nothing.
    return this.broken.includes(this.resolve(name)) ? new Image(1, 1) : picture;
  }

  /** For an `<img>` in the page. */
  url(name: string): string {
    return this.picture(name).src;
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
    return this.pictures.has(name) ? name : 'brick_grey';
  }
}
