import { overlaps, type Box } from '../../../algorithms';
import { Grid, keyOf } from './grid';

const BUCKETS = new Grid();
/** An overlap thinner than this is only rounding, as between two bricks 37.14 wide. */
const HAIR = 0.05;

export function overlapsClearly({ x, y, width, height }: Box, other: Box): boolean {
  const inner = { x: x + HAIR, y: y + HAIR, width: width - 2 * HAIR, height: height - 2 * HAIR };
  return overlaps(inner, other);
}

/** Some boxes, filed by cell, so that a drag need not compare every brick with every other. */
export class Area {
  private readonly byCell = new Map<string, Box[]>();

  constructor(boxes: readonly Box[] = []) {
    for (const box of boxes) this.add(box);
  }

  add(box: Box): void {
    for (const key of BUCKETS.cellsUnder(box).map(keyOf)) {
      this.byCell.set(key, [...(this.byCell.get(key) ?? []), box]);
    }
  }

  /** One of its boxes that overlaps this one, if any does. */
  overlapping(box: Box): Box | undefined {
    return BUCKETS.cellsUnder(box)
      .flatMap((cell) => this.byCell.get(keyOf(cell)) ?? [])
      .find((each) => overlapsClearly(box, each));
  }
}
