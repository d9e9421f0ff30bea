// A level as it travels between a page and a room.
import * as v from 'valibot';
import { isBasic, type LevelData } from '../../rules/breaker/level-data';
import type { PowerUpKind } from '../../rules/breaker/power-ups';
import { compactLevel, CompactLevelSchema, expandLevel, type CompactLevel } from './compact-level';
import { BrickSchema, MOST_BRICKS } from '../level/level-schema';
import { whyUnplayable } from '../level/LevelWalk';

type BasicBrick = [x: number, y: number, id: string, hp?: number, powerup?: PowerUpKind];

/** The form that every release can read. It cannot hold a brick's kind or size. */
interface BasicLevel {
  name: string;
  author?: string;
  bricks: BasicBrick[];
}

export type SentLevel = BasicLevel | CompactLevel;

export function toSentLevel({ name, author, bricks }: LevelData): SentLevel {
  if (!isBasic({ bricks })) return compactLevel({ name, author, bricks });
  const basic = bricks.map(({ x, y, id, hp = 1, powerup }): BasicBrick => {
    if (powerup) return [x, y, id, hp, powerup];
    return hp === 1 ? [x, y, id] : [x, y, id, hp];
  });
  return { name, author, bricks: basic };
}

export function fromSentLevel(level: SentLevel): LevelData {
  if ('styles' in level) return expandLevel(level);
  const bricks = level.bricks.map(([x, y, id, hp = 1, powerup]) => {
    return { x, y, id, hp, ...(powerup && { powerup }) };
  });
  return { ...level, bricks };
}

const field = BrickSchema.entries;
const BasicBrickSchema = v.pipe(
  v.strictTuple([field.x, field.y, field.id, field.hp, field.powerup]),
  v.check(([x, y]) => !whyUnplayable({ x, y })),
  // The schema fills in fields that were left out, which JSON would write back as null.
  v.transform((fields) => fields.filter((each) => each !== undefined) as BasicBrick),
);
const BasicLevelSchema = v.object({
  name: v.string(),
  author: v.optional(v.string()),
  bricks: v.pipe(v.array(BasicBrickSchema), v.minLength(1), v.maxLength(MOST_BRICKS)),
});

export const SentLevelSchema: v.GenericSchema<unknown, SentLevel> = v.lazy((level) =>
  Object.hasOwn(level ?? {}, 'styles') ? CompactLevelSchema : BasicLevelSchema,
);
