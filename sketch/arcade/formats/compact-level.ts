import type { LevelData } from '../rules/breaker/ArcadeLevel';
import type { PowerUpKind } from '../rules/breaker/power-ups';

type CompactBrick = [x: number, y: number, id: string, hp?: number, powerup?: PowerUpKind];

/** A level that has been read already, at half the size, for building into the page. */
export interface CompactLevel {
  name: string;
  nextLevel?: string;
  bricks: CompactBrick[];
}

export function compactLevel(level: LevelData): CompactLevel {
  const bricks = level.bricks.map(({ x, y, id, hp = 1, powerup }): CompactBrick => {
    if (powerup) return [x, y, id, hp, powerup];
    return hp === 1 ? [x, y, id] : [x, y, id, hp];
  });
  return { ...level, bricks };
}

export function expandLevel(level: CompactLevel): LevelData {
  const bricks = level.bricks.map(([x, y, id, hp = 1, powerup]) => {
    return { x, y, id, hp, ...(powerup && { powerup }) };
  });
  return { ...level, bricks };
}
