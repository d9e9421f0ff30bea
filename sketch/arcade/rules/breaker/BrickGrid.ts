import { clamp, type Box } from '../../../algorithms';
import { touches } from '../geometry';
import { ArcadeBrick } from './ArcadeBrick';
import { FIELD } from '../../../Body';

const COLUMNS = FIELD.width / ArcadeBrick.WIDTH;
const ROWS = FIELD.height / ArcadeBrick.HEIGHT;

const columnAt = (x: number): number => clamp(Math.floor(x / ArcadeBrick.WIDTH), 0, COLUMNS - 1);
const rowAt = (y: number): number => clamp(Math.floor(y / ArcadeBrick.HEIGHT), 0, ROWS - 1);

/** Files each brick under the cell of its top left corner, so that far bricks cost nothing. */
export class BrickGrid {
  /** How many bricks all the searches so far have looked at. */
  looks = 0;
  private readonly cells = new Array<ArcadeBrick[] | null>(COLUMNS * ROWS).fill(null);
  /** The bottom of the lowest brick. A ball spends most of its time below it. */
  private readonly bottom: number = 0;
  private readonly widest: number = 0;
  private readonly tallest: number = 0;

  constructor(bricks: readonly ArcadeBrick[]) {
    for (const brick of bricks) {
      (this.cells[rowAt(brick.y) * COLUMNS + columnAt(brick.x)] ??= []).push(brick);
      this.bottom = Math.max(this.bottom, brick.y + brick.height);
      this.widest = Math.max(this.widest, brick.width);
      this.tallest = Math.max(this.tallest, brick.height);
    }
  }

  /** The standing bricks that touch `area`. */
  touching(area: Box): ArcadeBrick[] {
    const found: ArcadeBrick[] = [];
    if (area.y > this.bottom) return found;
    // A brick reaches right and down from its corner, so look one brick further left and up.
    const left = columnAt(area.x - this.widest);
    const right = columnAt(area.x + area.width);
    const lastRow = rowAt(area.y + area.height);
    for (let row = rowAt(area.y - this.tallest); row <= lastRow; row++) {
      for (let column = left; column <= right; column++) {
        const cell = this.cells[row * COLUMNS + column];
        if (!cell) continue;
        this.looks += cell.length;
        for (const brick of cell) if (brick.isStanding && touches(area, brick)) found.push(brick);
      }
    }
    return found;
  }
}
