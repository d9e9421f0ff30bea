import { groupBy } from '../../common/lists';
import type { Bounds, Shape } from '../observations';

/** Two things of one size may differ by this share of it, and by this much more, from rounding. */
const ROUNDING = { share: 0.03, units: 0.1 };
/** More half units than any field is high, so that no two places get one number. */
const SPOTS_IN_A_COLUMN = 4096;

export interface Point {
  x: number;
  y: number;
}

export { clamp } from '../../common/numbers';

export const length = (x: number, y: number): number => Math.sqrt(x * x + y * y);
export const distance = (a: Point, b: Point): number => length(a.x - b.x, a.y - b.y);

/** The space between two boxes along the axis that parts them most; negative if they overlap. */
export function gap(a: Bounds, b: Bounds): number {
  return Math.max(Math.abs(a.x - b.x) - (a.w + b.w) / 2, Math.abs(a.y - b.y) - (a.h + b.h) / 2);
}

export function contains(outer: Bounds, inner: Bounds, margin = 0): boolean {
  return (
    Math.abs(outer.x - inner.x) <= (outer.w - inner.w) / 2 + margin &&
    Math.abs(outer.y - inner.y) <= (outer.h - inner.h) / 2 + margin
  );
}

export function covers(box: Bounds, point: Point, margin = 0): boolean {
  return (
    Math.abs(box.x - point.x) <= box.w / 2 + margin &&
    Math.abs(box.y - point.y) <= box.h / 2 + margin
  );
}

/** The part that two boxes have in common. */
export function overlap(a: Bounds, b: Bounds): Bounds | undefined {
  const [left, right] = [
    Math.max(a.x - a.w / 2, b.x - b.w / 2),
    Math.min(a.x + a.w / 2, b.x + b.w / 2),
  ];
  const [top, bottom] = [
    Math.max(a.y - a.h / 2, b.y - b.h / 2),
    Math.min(a.y + a.h / 2, b.y + b.h / 2),
  ];
  return left < right && top < bottom ? between(left, right, top, bottom) : undefined;
}

function between(left: number, right: number, top: number, bottom: number): Bounds {
  return { x: (left + right) / 2, y: (top + bottom) / 2, w: right - left, h: bottom - top };
}

export function union(boxes: Bounds[]): Bounds {
  const left = Math.min(...boxes.map((box) => box.x - box.w / 2));
  const right = Math.max(...boxes.map((box) => box.x + box.w / 2));
  const top = Math.min(...boxes.map((box) => box.y - box.h / 2));
  const bottom = Math.max(...boxes.map((box) => box.y + box.h / 2));
  return between(left, right, top, bottom);
}

/** Of one kind, and of one size to within the given share of it. */
export function alike(a: Shape, b: Shape, share = ROUNDING.share): boolean {
  return (
    a.kind === b.kind &&
    Math.abs(a.w - b.w) <= b.w * share + ROUNDING.units &&
    Math.abs(a.h - b.h) <= b.h * share + ROUNDING.units
  );
}

/** Equal for two points in the same place, to half a unit. */
export const spot = ({ x, y }: Point): number =>
  Math.round(x * 2) * SPOTS_IN_A_COLUMN + Math.round(y * 2);

/** Things that lie on one spot are one thing to the eye. */
export function apart<Thing extends Point>(things: Thing[]): Thing[] {
  return groupBy(things, spot).map(([first]) => first);
}

export const sum = (numbers: number[]): number => numbers.reduce((total, each) => total + each, 0);
