import { BRICK_IDS } from '../breaker/ArcadeBrick';
import type { LevelData } from '../breaker/ArcadeLevel';
import { brickAt, EMPTY_LEVEL, erase, flip, isSameLevel, paint, type Brush } from './edits';
import { COLUMNS, isInGrid, keyOf, nearestInGrid, type Cell } from './grid';
import { History } from './History';
import { Stroke, type StrokeStyle } from './Stroke';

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
  isBox = false;
  isMirrored = false;
  /** Called after each change that can be undone, and after undo and redo. */
  onChange: () => void = () => {};
  private readonly history: History<LevelData>;
  private pointsAt: Cell = { column: COLUMNS / 2, row: 10 };
  /** The drag under way, and the level as it would be if the drag ended now. */
  private drag?: { stroke: Stroke; tool: Tool; result: LevelData };

  /** Undo leads back through `earlier`, from its end. */
  constructor(level = EMPTY_LEVEL, earlier: readonly LevelData[] = []) {
    this.history = new History(level, [...earlier]);
  }

  get level(): LevelData {
    return this.drag?.result ?? this.history.present;
  }

  get cursor(): Cell {
    return nearestInGrid(this.pointsAt);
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
    this.moveTo(nearestInGrid({ column: column + across, row: row + down }));
  }

  press(tool = this.tool): void {
    this.release();
    if (tool === 'pick') return this.pick();
    const stroke = new Stroke(this.pointsAt, { isBox: this.isBox, isMirrored: this.isMirrored });
    this.drag = { stroke, tool, result: this.level };
    this.preview();
  }

  /** Ends the drag, as one step of the history. */
  release(): void {
    const { level } = this;
    this.cancel();
    this.commit(level);
  }

  /** Ends the drag as if it had never begun. */
  cancel(): void {
    this.drag = undefined;
  }

  /** Whoever changes the brush means to paint with it. */
  changeBrush(change: Partial<Brush>): void {
    this.brush = { ...this.brush, ...change };
    this.tool = 'paint';
  }

  setText(field: 'name' | 'nextLevel', text: string): void {
    this.release();
    this.commit({ ...this.level, [field]: text }, field);
  }

  flip(): void {
    this.release();
    this.commit(flip(this.level));
  }

  /** Puts another level in the place of this one. See `History.change` for `run`. */
  replace(level: LevelData, run?: string): void {
    this.cancel();
    this.commit(level, run);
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

  private pick(): void {
    const brick = isInGrid(this.pointsAt) && brickAt(this.level, this.pointsAt);
    if (brick) this.changeBrush({ id: brick.id, hp: brick.hp ?? 1, powerup: brick.powerup });
  }

  private preview(): void {
    if (!this.drag) return;
    const { present } = this.history;
    const { cells } = this.drag.stroke;
    this.drag.result =
      this.drag.tool === 'erase' ? erase(present, cells) : paint(present, cells, this.brush);
  }

  /** An edit that changes nothing is no step, so Undo always does something that can be seen. */
  private commit(level: LevelData, run?: string): void {
    if (isSameLevel(level, this.history.present)) return;
    this.history.change(level, run);
    this.onChange();
  }
}
