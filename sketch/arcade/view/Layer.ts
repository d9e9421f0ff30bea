import type p5 from 'p5';
import type { Box } from '../../algorithms';
import type { Size } from '../rules/geometry';

/** A canvas that is kept from frame to frame, for what is slow to draw and seldom changes. */
export class Layer {
  private readonly canvas = document.createElement('canvas');
  private readonly pen = this.canvas.getContext('2d')!;

  constructor(
    name: string,
    private readonly field: Size,
  ) {
    this.canvas.dataset.layer = name;
  }

  /** Matches the screen pixel for pixel. True if that took a change of size, which empties it. */
  fit({ width, height }: Size): boolean {
    if (this.canvas.width === width && this.canvas.height === height) return false;
    Object.assign(this.canvas, { width, height });
    this.pen.scale(width / this.field.width, height / this.field.height);
    // A sprite that is shrunk without smoothing loses whole rows, and its marks with them.
    this.pen.imageSmoothingQuality = 'medium';
    return true;
  }

  /** The nearest box of whole pixels. An edge that fell inside a pixel would leave a faint seam. */
  snap({ x, y, width, height }: Box): Box {
    const [pixels, units] = [this.canvas.width, this.field.width];
    const round = (value: number): number =>
      (Math.round((value * pixels) / units) * units) / pixels;
    const [left, top] = [round(x), round(y)];
    return { x: left, y: top, width: round(x + width) - left, height: round(y + height) - top };
  }

  /** Empties an area, and lets `paint` draw in it, in the field's own units. */
  repaint({ x, y, width, height }: Box, paint: (pen: CanvasRenderingContext2D) => void): void {
    const { pen } = this;
    pen.save();
    pen.beginPath();
    pen.rect(x, y, width, height);
    pen.clip();
    pen.clearRect(x, y, width, height);
    paint(pen);
    pen.restore();
  }

  draw(p: p5): void {
    const screen = p.drawingContext as CanvasRenderingContext2D;
    screen.drawImage(this.canvas, 0, 0, this.field.width, this.field.height);
  }
}
