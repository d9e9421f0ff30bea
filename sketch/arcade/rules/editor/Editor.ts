import type { Box } from '../../../algorithms';
import { BRICK_IDS } from '../breaker/ArcadeBrick';
import type { Size } from '../geometry';
import { boxOfBrick } from './bricks';
import { turnTo } from './chain';
import type { DraftLevel } from './DraftLevel';
import {
  brickAt,
  brushOf,
  EMPTY_LEVEL,
  erase,
  flip,
  isSameLevel,
  paint,
  type Brush,
} from './edits';
import { Grid, keyOf, type Cell } from './grid';
import { History } from './History';
import { Stroke, type StrokeStyle } from './Stroke';

export type TextField = 'name' | 'author' | 'nextLevel';

/** `pick` copies a brick into the brush. */
export type Tool = 'paint' | 'erase' | 'pick';

/**
 * A level being edited, and the tools in hand. A mouse, a finger and the keys all drive it alike:
 *
 *     editor.moveTo(from); editor.press(); editor.moveTo(to); editor.release();
 */
export class Editor implements StrokeStyle {
  tool: Tool = 'paint';
  brush: Brush = { id: BRICK_IDS[0], hp: 1 };
  /** It follows the size of the brush. */
  grid = new Grid();
  isBox = false;
  isMirrored = false;
  /** Called after each change that can be undone, and after undo and redo. */
  onChange: () => void = () => {};
  readonly history: History<DraftLevel>;
  private pointsAt: Cell = { column: this.grid.columns / 2, row: 10 };
  /** The drag under way, and the level as it would be if the drag ended now. */
  private drag?: { stroke: Stroke; tool: Tool; result: DraftLevel };

  /** Undo leads back through `past`, from its end. */
  constructor(level = EMPTY_LEVEL, past: readonly DraftLevel[] = []) {
    this.history = new History(level, [...past]);
    this.fitBrush();
  }

  get level(): DraftLevel {
    return this.drag?.result ?? this.history.present;
  }

  get cursor(): Cell {
    return this.grid.nearest(this.pointsAt);
  }

  /** What the tool in hand would cover at the cursor. */
  get reach(): Box {
    return this.grid.place(this.cursor, this.sizeOf(this.tool));
  }

  get canUndo(): boolean {
    return this.history.canUndo;
  }

  get canRedo(): boolean {
    return this.history.canRedo;
  }

  /** `cell` may lie outside the grid, as a pointer may. */
  moveTo(cell: Cell): void {
    if (keyOf(cell) === keyOf(this.pointsAt)) return;
    this.pointsAt = cell;
    this.drag?.stroke.extend(cell);
    this.preview();
  }

  moveBy(across: number, down: number): void {
    const { column, row } = this.cursor;
    this.moveTo(this.grid.nearest({ column: column + across, row: row + down }));
  }

  press(tool = this.tool): void {
    this.release();
    if (tool === 'pick') return this.pick();
    const { isBox, isMirrored } = this;
    const stroke = new Stroke(this.pointsAt, this.sizeOf(tool), { isBox, isMirrored });
    this.drag = { stroke, tool, result: this.level };
    this.preview();
  }

  /** Ends the drag, as one step of the history. */
  release(): void {
    const { level } = this;
    this.cancel();
    this.edit(level);
  }

  /** Ends the drag as if it had never begun. */
  cancel(): void {
    this.drag = undefined;
  }

  /** Whoever changes the brush means to paint with it. */
  changeBrush(change: Partial<Brush>): void {
    this.setBrush({ ...this.brush, ...change });
    this.tool = 'paint';
  }

  setText(field: TextField, text: string): void {
    this.release();
    this.edit({ ...this.level, [field]: text }, field);
  }

  flip(): void {
    this.release();
    this.edit(flip(this.level));
  }

  /** Puts another level in the place of this one. */
  replace(level: DraftLevel): void {
    this.cancel();
    this.commit(level);
  }

  /** Shows another file of the chain. */
  turnTo(place: number): void {
    this.release();
    this.commit(turnTo(this.level, place));
  }

  /** Where all bricks have one size, as in an LBreakout level, new ones should have it too. */
  fitBrush(): void {
    const [first = {}, ...rest]: Partial<Size>[] = [...this.level.bricks];
    const { width, height } = first;
    if (rest.every((brick) => brick.width === width && brick.height === height)) {
      this.setBrush({ ...this.brush, width, height });
    }
  }

  undo(): void {
    this.release();
    this.history.undo();
    this.onChange();
  }

  redo(): void {
    this.release();
    this.history.redo();
    this.onChange();
  }

  private setBrush(brush: Brush): void {
    const { x, y, width, height } = this.grid.boxOf(this.pointsAt);
    const grid = new Grid(brush);
    // A drag cannot go on across two grids.
    if (grid.cell.width !== width || grid.cell.height !== height) this.release();
    this.brush = brush;
    this.grid = grid;
    this.pointsAt = grid.cellAt({ x: x + width / 2, y: y + height / 2 });
  }

  private sizeOf(tool: Tool): Size {
    return tool === 'paint' ? boxOfBrick({ x: 0, y: 0, ...this.brush }) : this.grid.cell;
  }

  private pick(): void {
    const { grid, pointsAt } = this;
    const brick = grid.has(pointsAt) && brickAt(this.level, grid.boxOf(pointsAt));
    if (!brick) return;
    this.setBrush(brushOf(brick));
    this.tool = 'paint';
  }

  private preview(): void {
    if (!this.drag) return;
    const { present } = this.history;
    const { boxes } = this.drag.stroke;
    this.drag.result =
      this.drag.tool === 'erase' ? erase(present, boxes) : paint(present, boxes, this.brush);
  }

  private edit(level: DraftLevel, run?: string): void {
    this.commit({ ...level, isUntouched: undefined }, run);
  }

  /** An edit that changes nothing is no step, so Undo always does something that can be seen. */
  private commit(level: DraftLevel, run?: string): void {
    if (isSameLevel(level, this.history.present)) return;
    this.history.change(level, run);
    this.onChange();
  }
}
