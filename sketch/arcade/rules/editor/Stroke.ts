import { cellsInBox, cellsInLine, isInGrid, keyOf, mirrored, type Cell } from './grid';

export interface StrokeStyle {
  /** Whether it fills the rectangle between its ends, and does not follow the pointer. */
  isBox: boolean;
  /** Whether it covers both halves of the field alike. */
  isMirrored: boolean;
}

/** The cells that one drag covers, from the press to the release. */
export class Stroke {
  private readonly covered = new Map<string, Cell>();
  private last: Cell;

  constructor(
    private readonly first: Cell,
    private readonly style: StrokeStyle,
  ) {
    this.last = first;
    this.extend(first);
  }

  get cells(): Cell[] {
    const cells = [...this.covered.values()];
    return this.style.isMirrored ? [...cells, ...cells.map(mirrored)] : cells;
  }

  /** A fast pointer skips cells between one event and the next, so the line between is covered. */
  extend(to: Cell): void {
    if (this.style.isBox) this.covered.clear();
    const cells = this.style.isBox ? cellsInBox(this.first, to) : cellsInLine(this.last, to);
    for (const cell of cells.filter(isInGrid)) this.covered.set(keyOf(cell), cell);
    this.last = to;
  }
}
