import type p5 from 'p5';
import type { Point } from '../../rules/geometry';
import { FONT } from '../message';

/** The colours of the study view, the same in both games. */
export const INK = { box: '#7dff9b', velocity: '#ffd23c', path: '#22d3ee', contact: '#ff7bd5' };

/** What each colour means in one game, for the panel to show. */
export type ColourKey = readonly (readonly [colour: string, meaning: string])[];

export function drawArrow(p: p5, from: Point, dx: number, dy: number, colour: string): void {
  const length = Math.hypot(dx, dy);
  if (length < 1) return;
  const tip = { x: from.x + dx, y: from.y + dy };
  const [alongX, alongY] = [(dx / length) * 2, (dy / length) * 2];
  p.stroke(colour);
  p.strokeWeight(1);
  p.line(from.x, from.y, tip.x, tip.y);
  for (const side of [-1, 1]) {
    p.line(tip.x, tip.y, tip.x - 2 * alongX + side * alongY, tip.y - 2 * alongY - side * alongX);
  }
}

/** Small text, outlined in black so that it can be read over anything. */
export function drawLabel(p: p5, text: string, at: Point, colour: string): void {
  p.textFont(FONT);
  p.textSize(10);
  p.textAlign(p.CENTER, p.CENTER);
  p.stroke(0);
  p.strokeWeight(2.5);
  p.fill(colour);
  p.text(text, at.x, at.y);
}
