import type { LevelData } from '../rules/breaker/Level';
import type { PowerUpKind } from '../rules/breaker/power-ups';

type PackedBrick = [x: number, y: number, id: string, hp?: number, powerup?: PowerUpKind];

/** A level that has been read already, at half the size, for building into the page. */
export interface PackedLevel {
  name: string;
  nextLevel?: string;
  bricks: PackedBrick[];
}

export function packLevel(level: LevelData): PackedLevel {
  const bricks = level.bricks.map(({ x, y, id, hp = 1, powerup }): PackedBrick => {
    if (powerup) return [x, y, id, hp, powerup];
    return hp === 1 ? [x, y, id] : [x, y, id, hp];
  });
  return { ...level, bricks };
}

export function unpackLevel(level: PackedLevel): LevelData {
  const bricks = level.bricks.map(([x, y, id, hp = 1, powerup]) => {
    return { x, y, id, hp, ...(powerup && { powerup }) };
  });
  return { ...level, bricks };
}
