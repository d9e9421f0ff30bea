import { fromSentLevel, type SentLevel } from '../../sketch/arcade/formats/protocol/sent-level';
import { Refusal, RULES_VERSION } from '../../sketch/arcade/formats/protocol/messages';
import { isBasic, type LevelData } from '../../sketch/arcade/rules/breaker/level-data';

/** A brick takes memory however briefly it is written. */
const LEAST_BRICK_BYTES = 24;

/** A room's levels. They never change, so rooms with the same ones, as in a class, share a set. */
export class RoomLevels {
  readonly levels: readonly LevelData[];
  /** What it counts for against the limits. */
  readonly size: number;
  private readonly leastRules: number;

  private constructor(
    readonly packed: SentLevel[],
    private readonly text: string,
  ) {
    this.levels = packed.map(fromSentLevel);
    this.leastRules = this.levels.every(isBasic) ? 1 : RULES_VERSION;
    const bricks = packed.reduce((sum, level) => sum + level.bricks.length, 0);
    this.size = Math.max(text.length, bricks * LEAST_BRICK_BYTES);
  }

  /** What it costs to send to a visitor. */
  get textLength(): number {
    return this.text.length;
  }

  /** Why a page with that version of the rules cannot play these levels, if it cannot. */
  refusalFor(rules: number): Refusal | undefined {
    if (rules >= this.leastRules) return undefined;
    return new Refusal(
      'version',
      "This page is too old for the room's levels. Load it afresh from the server's own address.",
    );
  }

  /** One of `inUse` if that has these very levels, or else a new set. */
  static of(packed: SentLevel[], inUse: readonly RoomLevels[]): RoomLevels {
    const text = JSON.stringify(packed);
    return inUse.find((set) => set.text === text) ?? new RoomLevels(packed, text);
  }
}
