import type p5 from 'p5';
import type { Point, Size } from '../../rules/geometry';

/** The rules' coordinates run from 0 to 1. Text and line widths want larger units than that. */
export const SIDE = 400;
export const SPACE_FIELD: Size = { width: SIDE, height: SIDE };

export const COLOUR = {
  ship: '#6ff0ff',
  shot: '#ffe680',
  flame: '#ff2a1f',
  large: '#a9b8ff',
  medium: '#d9b3ff',
  small: '#ffffff',
};

export function onScreen({ x, y }: Point): Point {
  return { x: x * SIDE, y: y * SIDE };
}

/** A closed outline that glows like the beam of a vector display: a wide faint line under a fine one. */
export function drawOutline(p: p5, corners: readonly Point[], colour: string, opacity = 1): void {
  const ink = p.color(colour);
  for (const [weight, strength] of [
    [4.5, 44],
    [1.2, 255],
  ] as const) {
    ink.setAlpha(strength * opacity);
    p.stroke(ink);
    p.strokeWeight(weight);
    p.beginShape();
    for (const { x, y } of corners) p.vertex(x * SIDE, y * SIDE);
    p.endShape(p.CLOSE);
  }
}
