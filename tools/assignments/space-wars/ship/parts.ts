// Sorts what is drawn into the parts that a ship could be made of.
import type { Frame } from '../../../marker/driver/GamePage';
import { covers, distance, gap, union } from '../../../marker/driver/geometry';
import { FIELD_HEIGHT, type Shape } from '../../../marker/observations';
import type { Part } from '../sightings';
import { degrees, middleOf } from '../vectors';

/** Smaller things are stars and sparks, and larger ones are scenery. */
export const SHIP = { smallest: 6, largest: 140 };
/** Two shapes that are no further apart than this touch. */
export const TOUCH = 1.5;

function partOf(shapes: Shape[]): Part {
  const [{ kind, paint, round, angle = 0 }] = shapes as [Shape];
  const box = shapes.length > 1 ? union(shapes) : shapes[0]!;
  const common = { paint, box, angle: degrees(angle) };
  const corners = shapes.flatMap((shape) => shape.corners ?? []);
  if (corners.length === 0) {
    const size = round ? Math.max(box.w, box.h) : Math.hypot(box.w, box.h);
    return { ...common, x: box.x, y: box.y, form: round ? 'round' : kind, size };
  }
  const middle = middleOf(corners);
  const size = 2 * Math.max(...corners.map((corner) => distance(corner, middle)));
  const form = isLine(shapes[0]!) ? 'lines' : `polygon ${corners.length}`;
  return { ...common, ...middle, form, size, corners };
}

const isLine = ({ corners }: Shape): boolean => corners?.length === 2;

/** Lines of one colour that touch are one part. Some of them may lie beyond the field's edge. */
export function partsIn({ shapes, outside, width }: Frame): Part[] {
  const small = [...shapes, ...outside].filter(({ w, h }) => Math.max(w, h) < SHIP.largest);
  const figures: Shape[][] = [];
  for (const line of small.filter(isLine)) {
    const meets = (other: Shape): boolean => other.paint === line.paint && gap(other, line) < TOUCH;
    const [first, ...others] = figures.filter((figure) => figure.some(meets));
    if (!first) figures.push([line]);
    else first.push(...others.flatMap((figure) => figure.splice(0)), line);
  }
  const field = { x: width / 2, y: FIELD_HEIGHT / 2, w: width, h: FIELD_HEIGHT };
  const single = small.filter((shape) => !isLine(shape) && shape.w + shape.h > SHIP.smallest);
  return [...figures.filter((figure) => figure.length > 0), ...single.map((shape) => [shape])]
    .map(partOf)
    .filter(({ box }) => gap(box, field) < 0);
}

/** The hull, with the fins, windows and such that touch it or each other. */
export function partsAround(hull: Part, parts: Part[]): Part[] {
  const touching = (some: Part[]): Part[] =>
    parts.filter(({ box }) => some.some((other) => gap(other.box, box) < TOUCH));
  return touching(touching([hull]));
}

/** Whether a part is in the middle of the field, where a ship starts. Controls may take a side of it. */
export function isCentral(part: Part, width: number): boolean {
  return covers({ x: width / 2, y: FIELD_HEIGHT / 2, w: width / 3, h: FIELD_HEIGHT / 3 }, part);
}
