// A level is never changed in place: each edit gives a new one, which is what makes undo simple.
import { ArcadeBrick, type BrickData } from '../breaker/ArcadeBrick';
import { FIELD } from '../../../Body';
import type { LevelData } from '../breaker/ArcadeLevel';
import { overlaps } from '../../../algorithms';
import { boxOf, cellAt, cellsUnder, isOnGrid, keyOf, type Cell } from './grid';

/** All of a brick but its place. */
export type Brush = Omit<BrickData, 'x' | 'y'>;

export const EMPTY_LEVEL: LevelData = { name: '', bricks: [] };

/** Puts a brick in each cell, in place of any that fill it. Bricks off the grid stay. */
export function paint(level: LevelData, cells: readonly Cell[], brush: Brush): LevelData {
  const targets = new Map(cells.map((cell) => [keyOf(cell), cell]));
  const unpainted = new Map(targets);
  // A repainted brick keeps its place in the list, so that the file changes in one line only.
  const bricks = level.bricks.flatMap((brick) => {
    const key = keyOf(cellAt(brick));
    if (!isOnGrid(brick) || !targets.has(key)) return [brick];
    return unpainted.delete(key) ? [{ x: brick.x, y: brick.y, ...brush }] : [];
  });
  for (const { x, y } of [...unpainted.values()].map(boxOf)) bricks.push({ x, y, ...brush });
  return { ...level, bricks };
}

/** Removes every brick that overlaps one of the cells. */
export function erase(level: LevelData, cells: readonly Cell[]): LevelData {
  const targets = new Set(cells.map(keyOf));
  const isSpared = (brick: BrickData): boolean =>
    !cellsUnder(brick).some((cell) => targets.has(keyOf(cell)));
  return { ...level, bricks: level.bricks.filter(isSpared) };
}

/** Swaps left and right. */
export function flip(level: LevelData): LevelData {
  // Rounded, or 499.9 would come back as 0.10000000000002274.
  const across = (x: number): number => Number((FIELD.width - ArcadeBrick.WIDTH - x).toFixed(10));
  return { ...level, bricks: level.bricks.map((brick) => ({ ...brick, x: across(brick.x) })) };
}

/** The brick that is drawn on top in a cell. */
export function brickAt({ bricks }: LevelData, cell: Cell): BrickData | undefined {
  const box = boxOf(cell);
  return bricks.findLast(({ x, y }) => overlaps(box, { ...box, x, y }));
}

export function isSameLevel(a: LevelData, b: LevelData): boolean {
  return (
    a.name === b.name &&
    (a.nextLevel ?? '') === (b.nextLevel ?? '') &&
    a.bricks.length === b.bricks.length &&
    a.bricks.every((brick, index) => isSameBrick(brick, b.bricks[index]!))
  );
}

function isSameBrick(a: BrickData, b: BrickData): boolean {
  const hasSameKind = a.id === b.id && (a.hp ?? 1) === (b.hp ?? 1) && a.powerup === b.powerup;
  return a.x === b.x && a.y === b.y && hasSameKind;
}

/** A draft as it leaves the editor: with a name, and no stray spaces. */
export function finished({ name, nextLevel, bricks }: LevelData): LevelData {
  const link = nextLevel?.trim();
  return { name: name.trim() || 'Untitled', bricks, ...(link && { nextLevel: link }) };
}
