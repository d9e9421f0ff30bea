import type { Photo } from '../../driver/GamePage';
import { FIELD_HEIGHT, type Colour } from '../../observations';
import type { View } from '../LivePage';
import type { Line } from './Line';

type Area = View['inSight'];

/** Asks Node for screenshots. They come from the browser itself, so a page cannot dress them up. */
export class Camera {
  constructor(private readonly line: Line) {}

  /** A picture that Node keeps as evidence for some items. */
  async picture(items: string[], area: Area): Promise<void> {
    await this.screenshot(items, area);
  }

  async photograph(
    { whole, inSight, showsPage }: View,
    fieldWidth: number,
  ): Promise<Photo | undefined> {
    const png = await this.screenshot([], inSight);
    if (!png) return undefined;
    const bytes = Uint8Array.from(atob(png), (character) => character.charCodeAt(0));
    const bitmap = await createImageBitmap(new Blob([bytes]));
    const { width, height } = bitmap;
    const context = new OffscreenCanvas(width, height).getContext('2d')!;
    context.drawImage(bitmap, 0, 0);
    const { data } = context.getImageData(0, 0, width, height);
    return {
      showsPage,
      colourAt(point) {
        const x = whole.x + (point.x / fieldWidth) * whole.width;
        const y = whole.y + (point.y / FIELD_HEIGHT) * whole.height;
        const column = Math.floor(((x - inSight.x) / inSight.width) * width);
        const row = Math.floor(((y - inSight.y) / inSight.height) * height);
        if (column < 0 || column >= width || row < 0 || row >= height) return undefined;
        const at = 4 * (row * width + column);
        return [data[at], data[at + 1], data[at + 2]] as Colour;
      },
    };
  }

  private screenshot(items: string[], { x, y, width, height }: Area): Promise<string> {
    const clip = { x: x + scrollX, y: y + scrollY, w: width, h: height };
    return this.line.ask({ type: 'picture', items, clip });
  }
}
