import type { Colour } from '../observations';
import type { Photo, Overlay } from '../driver/GamePage';
import type { Line } from './Line';
import { overlayOf } from './overlay';
import type { PageText } from './PageText';
import type { Field } from './Field';

/** Messages may stand beside the canvas, so a picture takes in this many pixels more. */
const PICTURE_MARGIN = 70;

/** Asks the marker for screenshots of the page. */
export class Camera {
  constructor(
    private readonly line: Line,
    private readonly field: Field,
    private readonly text: PageText,
  ) {}

  async picture(items: string[], marks: Overlay): Promise<void> {
    const overlay = overlayOf(marks, this.field.area(), this.field.width);
    this.text.overlook(() => document.documentElement.append(overlay));
    await this.screenshot(items, this.field.areaInSight(PICTURE_MARGIN));
    this.text.overlook(() => overlay.remove());
  }

  async photograph(): Promise<Photo | undefined> {
    const { field } = this;
    const area = field.areaInSight(0);
    const png = field.scene && (await this.screenshot([], area));
    if (!png) return undefined;
    const bytes = Uint8Array.from(atob(png), (character) => character.charCodeAt(0));
    const bitmap = await createImageBitmap(new Blob([bytes]));
    const { width, height } = bitmap;
    const context = new OffscreenCanvas(width, height).getContext('2d')!;
    context.drawImage(bitmap, 0, 0);
    const { data } = context.getImageData(0, 0, width, height);
    const whole = field.area();
    return {
      showsPage: field.scene!.showsPage,
      colourAt(point) {
        const { x, y } = field.toWindow(point, whole);
        const column = Math.floor(((x - area.x) / area.width) * width);
        const row = Math.floor(((y - area.y) / area.height) * height);
        if (column < 0 || column >= width || row < 0 || row >= height) return undefined;
        const at = 4 * (row * width + column);
        return [data[at], data[at + 1], data[at + 2]] as Colour;
      },
    };
  }

  private screenshot(items: string[], { x, y, width, height }: DOMRect): Promise<string> {
    const clip = { x: x + scrollX, y: y + scrollY, w: width, h: height };
    return this.line.ask({ type: 'picture', items, clip });
  }
}
