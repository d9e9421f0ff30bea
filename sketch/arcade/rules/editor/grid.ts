import { ArcadeBrick } from '../breaker/ArcadeBrick';
import { FIELD } from '../../../Body';
import { LOWEST_BRICK_Y } from '../breaker/field';
import { clamp, type Box } from '../../../algorithms';
import type { Point } from '../geometry';

/** A place for one brick. Columns and rows count from 0, at the top left. */
export interface Cell {
  column: number;
  row: number;
}

export const COLUMNS = FIELD.width / ArcadeBrick.WIDTH;
/** Only the rows that a level may use. */
export const ROWS = LOWEST_BRICK_Y / ArcadeBrick.HEIGHT + 1;

/** The cell under a point, which may lie outside the grid. */
export function cellAt({ x, y }: Point): Cell {
  return { column: Math.floor(x / ArcadeBrick.WIDTH), row: Math.floor(y / ArcadeBrick.HEIGHT) };
}

export function boxOf({ column, row }: Cell): Box {
  const [width, height] = [ArcadeBrick.WIDTH, ArcadeBrick.HEIGHT];
  return { x: column * width, y: row * height, width, height };
}

/** For a Set or Map, which would tell two equal cells apart. */
export function keyOf({ column, row }: Cell): string {
  return `${column} ${row}`;
}

export function isInGrid({ column, row }: Cell): boolean {
  return column >= 0 && column < COLUMNS && row >= 0 && row < ROWS;
}

export function nearestInGrid({ column, row }: Cell): Cell {
  return { column: clamp(column, 0, COLUMNS - 1), row: clamp(row, 0, ROWS - 1) };
}

export function mirrored({ column, row }: Cell): Cell {
  return { column: COLUMNS - 1 - column, row };
}

/** Whether a brick with its corner here fills exactly one cell. */
export function isOnGrid({ x, y }: Point): boolean {
  return x % ArcadeBrick.WIDTH === 0 && y % ArcadeBrick.HEIGHT === 0;
}

/** The cells that a brick with its corner here overlaps: one, or up to four if it is off the grid. */
export function cellsUnder({ x, y }: Point): Cell[] {
  const last = { column: Math.ceil(x / ArcadeBrick.WIDTH), row: Math.ceil(y / ArcadeBrick.HEIGHT) };
  return cellsInBox(cellAt({ x, y }), last);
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
