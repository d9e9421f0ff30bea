import * as v from 'valibot';
import type { LevelData } from '../rules/breaker/ArcadeLevel';
import { BrickSchema } from './level-schema';
import { writeLevel } from './level-writer';
import { parseVersioned } from './versioned';

const FORMAT = 'breaker-draft';
const VERSION = 1;

/** What the editor stores between visits. */
export interface Draft {
  level: LevelData;
  /** Drafts that other levels have replaced, oldest first. */
  earlier: readonly LevelData[];
}

// JSON.parse reads 1e999 as Infinity.
const FiniteBrickSchema = v.pipe(
  BrickSchema,
  v.check(({ x, y }) => Number.isFinite(x + y)),
);

/** As in a level's file, but it may have no bricks yet. */
const UnfinishedSchema = v.pipe(
  v.object({
    name: v.string(),
    next_level: v.optional(v.string()),
    bricks: v.array(FiniteBrickSchema),
  }),
  v.transform(({ name, next_level, bricks }): LevelData => {
    return { name, bricks, ...(next_level && { nextLevel: next_level }) };
  }),
);

const DraftSchema = v.object({ level: UnfinishedSchema, earlier: v.array(UnfinishedSchema) });

/** Throws a FormatError for a draft that is damaged, or from a newer version. */
export function parseDraft(text: string): Draft {
  return parseVersioned(text, FORMAT, VERSION, DraftSchema);
}

export function writeDraft({ level, earlier }: Draft): string {
  const asInFile = (each: LevelData): unknown => JSON.parse(writeLevel(each));
  return JSON.stringify({
    format: FORMAT,
    version: VERSION,
    level: asInFile(level),
    earlier: earlier.map(asInFile),
  });
}
