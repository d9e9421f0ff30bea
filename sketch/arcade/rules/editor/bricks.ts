import type { Box } from '../../../algorithms';
import { ArcadeBrick, type BrickData } from '../breaker/ArcadeBrick';

/** What a brick has where its file says nothing. */
export const BRICK_DEFAULTS = { hp: 1, width: ArcadeBrick.WIDTH, height: ArcadeBrick.HEIGHT };

/** One field of a brick, with its default filled in. */
export function valueOf(brick: Partial<BrickData>, field: keyof BrickData): unknown {
  return brick[field] ?? (BRICK_DEFAULTS as Partial<BrickData>)[field];
}

/** Whether a file may leave this field of this brick out. */
export function isDefault(brick: Partial<BrickData>, field: keyof BrickData): boolean {
  return valueOf(brick, field) === valueOf({}, field);
}

export function boxOfBrick({ x, y, width, height }: Omit<BrickData, 'id'>): Box {
  return { x, y, width: width ?? BRICK_DEFAULTS.width, height: height ?? BRICK_DEFAULTS.height };
}
