import type { Box } from '../../algorithms';
import { FULL_TURN } from '../../space-wars/rotation';

export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

/** Whether two boxes overlap, or share an edge or a corner. */
export function touches(a: Box, b: Box): boolean {
  return (
    a.y <= b.y + b.height && b.y <= a.y + a.height && a.x <= b.x + b.width && b.x <= a.x + a.width
  );
}

/** The smallest box that holds `box` all the way through a move of (dx, dy). */
export function pathOf(box: Box, dx: number, dy: number): Box {
  return {
    x: dx < 0 ? box.x + dx : box.x,
    y: dy < 0 ? box.y + dy : box.y,
    width: box.width + Math.abs(dx),
    height: box.height + Math.abs(dy),
  };
}

/** `box` made larger by `dx` to the left and the right, and by `dy` above and below. */
export function widened({ x, y, width, height }: Box, dx: number, dy: number): Box {
  return { x: x - dx, y: y - dy, width: width + 2 * dx, height: height + 2 * dy };
}

export function isSameBox(a: Box, b: Box): boolean {
  return a.x === b.x && a.y === b.y && a.width === b.width && a.height === b.height;
}

export function toDegrees(radians: number): number {
  return (radians / FULL_TURN) * 360;
}
