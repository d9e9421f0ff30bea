import type p5 from 'p5';
import type { Point } from '../rules/geometry';

/** Squares of one size and colour. For hundreds a frame, p5's own `fill` and `rect` are too slow. */
export function drawSquares(p: p5, centres: readonly Point[], size: number, colour: string): void {
  const context = p.drawingContext as CanvasRenderingContext2D;
  // Put back afterward, because p5 remembers the fill that it last set.
  context.save();
  context.fillStyle = colour;
  for (const { x, y } of centres) context.fillRect(x - size / 2, y - size / 2, size, size);
  context.restore();
}
