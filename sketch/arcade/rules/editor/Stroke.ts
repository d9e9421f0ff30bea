import type { Box } from '../../../algorithms';
import type { Size } from '../geometry';
import { cellsInBox, cellsInLine, Grid, keyOf, mirrored, type Cell } from './grid';

export interface StrokeStyle {
  /** Whether it fills the rectangle between its ends, and does not follow the pointer. */
  isBox: boolean;
  /** Whether it covers both halves of the field alike. */
  isMirrored: boolean;
}

/** What one drag covers, from the press to the release. */
export class Stroke {
  private readonly covered = new Map<string, Cell>();
  private readonly grid: Grid;
  private last: Cell;

  /** It leaves a box of `size` at each cell that it passes. */
  constructor(
    private readonly first: Cell,
    private readonly size: Size,
    private readonly style: StrokeStyle,
  ) {
    this.grid = new Grid(size);
    this.last = first;
    this.extend(first);
  }

  get boxes(): Box[] {
    const boxes = [...this.covered.values()].map((cell) => this.grid.place(cell, this.size));
    return this.style.isMirrored ? [...boxes, ...boxes.map(mirrored)] : boxes;
  }

  /** A fast pointer skips cells between one event and the next, so the line between is covered. */
  extend(to: Cell): void {
    if (this.style.isBox) this.covered.clear();
    const cells = this.style.isBox ? cellsInBox(this.first, to) : cellsInLine(this.last, to);
    for (const cell of cells) if (this.grid.has(cell)) this.covered.set(keyOf(cell), cell);
    this.last = to;
  }
}
