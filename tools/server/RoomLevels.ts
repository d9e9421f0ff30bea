import { expandLevel, type CompactLevel } from '../../sketch/arcade/formats/protocol/compact-level';
import type { LevelData } from '../../sketch/arcade/rules/breaker/level-data';

/** A brick takes memory however briefly it is written. */
const LEAST_BRICK_BYTES = 24;

/** A room's levels. They never change, so rooms with the same ones, as in a class, share a set. */
export class RoomLevels {
  readonly levels: readonly LevelData[];
  /** What it counts for against the limits. */
  readonly size: number;

  private constructor(
    readonly packed: CompactLevel[],
    private readonly text: string,
  ) {
    this.levels = packed.map(expandLevel);
    const bricks = packed.reduce((sum, level) => sum + level.bricks.length, 0);
    this.size = Math.max(text.length, bricks * LEAST_BRICK_BYTES);
  }

  /** What it costs to send to a visitor. */
  get textLength(): number {
    return this.text.length;
  }

  /** One of `inUse` if that has these very levels, or else a new set. */
  static of(packed: CompactLevel[], inUse: readonly RoomLevels[]): RoomLevels {
    const text = JSON.stringify(packed);
    return inUse.find((set) => set.text === text) ?? new RoomLevels(packed, text);
  }
}
