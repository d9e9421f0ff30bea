// A level is never changed in place: each edit gives a new one, which is what makes undo simple.
import type { Box } from '../../../algorithms';
import type { BrickData } from '../breaker/ArcadeBrick';
import type { LevelData } from '../breaker/ArcadeLevel';
import { Area, overlapsClearly } from './Area';
import { boxOfBrick, valueOf } from './bricks';
import type { DraftBrick, DraftLevel } from './DraftLevel';
import { isOnGrid, mirrored } from './grid';

/** All of a brick but its place. */
export type Brush = Omit<BrickData, 'x' | 'y'>;

export const EMPTY_LEVEL: DraftLevel = { name: '', bricks: [], isUntouched: true };

/** The brush that paints more bricks like this one. */
export function brushOf(brick: DraftBrick): Brush {
  const brush: Brush & Partial<DraftBrick> = { hp: 1, ...brick };
  for (const own of ['x', 'y', 'entry'] as const) delete brush[own];
  return brush;
}

/**
 * Puts a brick in each box that is clear of the boxes before it. The new bricks take the place of
 * any that they overlap, but bricks off the grid stay.
 */
export function paint(level: DraftLevel, boxes: readonly Box[], brush: Brush): DraftLevel {
  const painted = new Area();
  const unplaced = new Set<Box>();
  for (const box of boxes) {
    if (painted.overlapping(box)) continue;
    painted.add(box);
    unplaced.add(box);
  }
  const bricks = level.bricks.flatMap((brick): DraftBrick[] => {
    const box = painted.overlapping(boxOfBrick(brick));
    if (!box || !isOnGrid(boxOfBrick(brick))) return [brick];
    // A repainted brick keeps its place in the list, so that the file changes in one line only.
    const isRepainted = box.x === brick.x && box.y === brick.y && unplaced.delete(box);
    return isRepainted ? [{ x: box.x, y: box.y, ...brush, entry: brick.entry }] : [];
  });
  for (const { x, y } of unplaced) bricks.push({ x, y, ...brush });
  return { ...level, bricks };
}

/** Removes every brick that overlaps one of the boxes. */
export function erase(level: DraftLevel, boxes: readonly Box[]): DraftLevel {
  const erased = new Area(boxes);
  return {
    ...level,
    bricks: level.bricks.filter((brick) => !erased.overlapping(boxOfBrick(brick))),
  };
}

/** Swaps left and right. */
export function flip(level: DraftLevel): DraftLevel {
  const bricks = level.bricks.map((brick) => ({ ...brick, x: mirrored(boxOfBrick(brick)).x }));
  return { ...level, bricks };
}

/** The brick that is drawn on top in the middle of a cell, or else anywhere in it. */
export function brickAt({ bricks }: DraftLevel, cell: Box): DraftBrick | undefined {
  const middle = { x: cell.x + cell.width / 2, y: cell.y + cell.height / 2, width: 1, height: 1 };
  const topIn = (box: Box): DraftBrick | undefined =>
    bricks.findLast((brick) => overlapsClearly(box, boxOfBrick(brick)));
  return topIn(middle) ?? topIn(cell);
}

export function isSameLevel(a: DraftLevel, b: DraftLevel): boolean {
  return (
    a === b ||
    (a.name === b.name &&
      (a.author ?? '') === (b.author ?? '') &&
      (a.nextLevel ?? '') === (b.nextLevel ?? '') &&
      a.original?.file === b.original?.file &&
      a.original?.text === b.original?.text &&
      a.chain?.place === b.chain?.place &&
      areSame(a.bricks, b.bricks, isSameBrick) &&
      areSame(a.chain?.others ?? [], b.chain?.others ?? [], isSameLevel))
  );
}

function areSame<T>(a: readonly T[], b: readonly T[], isSame: (a: T, b: T) => boolean): boolean {
  return a.length === b.length && a.every((item, index) => isSame(item, b[index]!));
}

function isSameBrick(a: BrickData, b: BrickData): boolean {
  if (a === b) return true;
  const fields = Object.keys({ ...a, ...b }) as (keyof BrickData)[];
  return fields.every((field) => valueOf(a, field) === valueOf(b, field));
}

/** A draft as it leaves the editor: with a name, and no stray spaces. */
export function finished(draft: LevelData): LevelData {
  const [author, nextLevel] = [draft.author?.trim(), draft.nextLevel?.trim()];
  const name = draft.name.trim() || 'Untitled';
  return { name, bricks: draft.bricks, ...(author && { author }), ...(nextLevel && { nextLevel }) };
}
