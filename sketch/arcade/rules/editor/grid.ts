import { clamp, type Box } from '../../../algorithms';
import { FIELD } from '../../../Body';
import { BRICKS_BOTTOM } from '../breaker/field';
import type { Point, Size } from '../geometry';
import { BRICK_DEFAULTS } from './bricks';

/** A place on a grid. Columns and rows count from 0, at the top left. */
export interface Cell {
  column: number;
  row: number;
}

/** Rounded, or three cells of 37.14 would come to 111.42000000000002. */
export function tidy(length: number): number {
  return Number(length.toFixed(10));
}

/** The cells that bricks of one size are painted on. It has only the rows that a level may use. */
export class Grid {
  readonly cell: Size;
  readonly columns: number;
  readonly rows: number;

  /** A brick of 40×20 covers four ordinary cells. One of 30×15 needs cells of its own size. */
  constructor(brick: Partial<Size> = {}) {
    const step = (side: keyof Size): number => {
      const usual = BRICK_DEFAULTS[side];
      const length = brick[side] ?? usual;
      return length % usual === 0 ? usual : length;
    };
    this.cell = { width: step('width'), height: step('height') };
    this.columns = Math.floor(FIELD.width / this.cell.width);
    this.rows = Math.floor(BRICKS_BOTTOM / this.cell.height);
  }

  /** The cell under a point, which may lie outside the grid. */
  cellAt({ x, y }: Point): Cell {
    return { column: Math.floor(x / this.cell.width), row: Math.floor(y / this.cell.height) };
  }

  boxOf({ column, row }: Cell): Box {
    return { x: tidy(column * this.cell.width), y: tidy(row * this.cell.height), ...this.cell };
  }

  has({ column, row }: Cell): boolean {
    return column >= 0 && column < this.columns && row >= 0 && row < this.rows;
  }

  nearest({ column, row }: Cell): Cell {
    return { column: clamp(column, 0, this.columns - 1), row: clamp(row, 0, this.rows - 1) };
  }

  /** A box of this size with its corner in `cell`, or as near to that as it can be and still fit. */
  place(cell: Cell, { width, height }: Size): Box {
    const corner = this.boxOf({
      column: Math.min(cell.column, this.columns - width / this.cell.width),
      row: Math.min(cell.row, this.rows - height / this.cell.height),
    });
    return { ...corner, width, height };
  }

  /** The cells that a box overlaps. */
  cellsUnder({ x, y, width, height }: Box): Cell[] {
    const column = Math.ceil((x + width) / this.cell.width) - 1;
    const row = Math.ceil((y + height) / this.cell.height) - 1;
    return cellsInBox(this.cellAt({ x, y }), { column, row });
  }
}

/** The same box on the other half of the field. */
export function mirrored(box: Box): Box {
  return { ...box, x: tidy(FIELD.width - box.width - box.x) };
}

/** Whether the editor could have painted a brick here, straight or in the mirror. */
export function isOnGrid(box: Box): boolean {
  const { cell } = new Grid(box);
  const isWhole = (cells: number): boolean => Math.abs(cells - Math.round(cells)) < 1e-9;
  const isInColumn = [box, mirrored(box)].some(({ x }) => isWhole(x / cell.width));
  return isInColumn && isWhole(box.y / cell.height);
}

/** For a Set or Map, which would tell two equal cells apart. */
export function keyOf({ column, row }: Cell): string {
  return `${column} ${row}`;
}

/** An unbroken line, with both its ends. */
export function cellsInLine(from: Cell, to: Cell): Cell[] {
  const across = to.column - from.column;
  const down = to.row - from.row;
  const steps = Math.max(Math.abs(across), Math.abs(down), 1);
  return Array.from({ length: steps + 1 }, (_, step) => ({
    column: from.column + Math.round((across * step) / steps),
    row: from.row + Math.round((down * step) / steps),
  }));
}

/** The rectangle between two opposite corners, row by row. */
export function cellsInBox(a: Cell, b: Cell): Cell[] {
  const cells: Cell[] = [];
  const [left, right] = [Math.min(a.column, b.column), Math.max(a.column, b.column)];
  for (let row = Math.min(a.row, b.row); row <= Math.max(a.row, b.row); row++) {
    for (let column = left; column <= right; column++) cells.push({ column, row });
  }
  return cells;
}
