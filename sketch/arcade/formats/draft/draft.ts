import * as v from 'valibot';
import type { DraftLevel } from '../../rules/editor/DraftLevel';
import { BrickSchema } from '../level/level-schema';
import { briefBrick } from '../level/level-writer';
import { parseVersioned } from '../json/versioned';

const FORMAT = 'breaker-draft';
const VERSION = 1;

/** What the editor stores between visits. */
export interface Draft {
  level: DraftLevel;
  /** Drafts that other levels have replaced, oldest first. */
  earlier: readonly DraftLevel[];
  /** What Undo leads back through, oldest first. */
  past?: readonly DraftLevel[];
  /** What Redo leads on through, newest first. */
  future?: readonly DraftLevel[];
}

const index = v.pipe(v.number(), v.integer(), v.minValue(0));

// JSON.parse reads 1e999 as Infinity.
const DraftBrickSchema = v.pipe(
  v.object({ ...BrickSchema.entries, entry: v.optional(index) }),
  v.check(({ x, y }) => Number.isFinite(x + y)),
);

/** As in a level's file, but it may have no bricks yet. */
const FILE_FIELDS = {
  name: v.string(),
  author: v.optional(v.string()),
  next_level: v.optional(v.string()),
  bricks: v.array(DraftBrickSchema),
  original: v.optional(v.object({ file: v.string(), text: v.string() })),
};

function withLink<T extends { next_level?: string }>({
  next_level,
  ...rest
}: T): Omit<T, 'next_level'> {
  return { ...rest, ...(next_level && { nextLevel: next_level }) };
}

const ChainSchema = v.pipe(
  v.object({
    others: v.array(
      v.pipe(
        v.object(FILE_FIELDS),
        v.transform((file) => withLink(file)),
      ),
    ),
    place: index,
  }),
  v.check(({ others, place }) => place <= others.length),
);

const DraftLevelSchema = v.pipe(
  v.object({
    ...FILE_FIELDS,
    chain: v.optional(ChainSchema),
    isUntouched: v.optional(v.boolean()),
  }),
  v.transform((level): DraftLevel => withLink(level)),
);

const DraftSchema = v.object({
  level: DraftLevelSchema,
  earlier: v.array(DraftLevelSchema),
  past: v.optional(v.array(DraftLevelSchema)),
  future: v.optional(v.array(DraftLevelSchema)),
});

/** Throws a FormatError for a draft that is damaged, or from a newer version. */
export function parseDraft(text: string): Draft {
  return parseVersioned(text, FORMAT, VERSION, DraftSchema);
}

export function writeDraft({ level, earlier, past = [], future = [] }: Draft): string {
  return JSON.stringify({
    format: FORMAT,
    version: VERSION,
    level: stored(level),
    earlier: earlier.map(stored),
    past: past.length > 0 ? past.map(stored) : undefined,
    future: future.length > 0 ? future.map(stored) : undefined,
  });
}

/** How many characters a level takes in a stored draft. */
export function storedLength(level: DraftLevel): number {
  if (!LENGTHS.has(level)) LENGTHS.set(level, JSON.stringify(stored(level)).length);
  return LENGTHS.get(level)!;
}

/** Levels never change, and most are stored again after every stroke. */
const STORED = new WeakMap<DraftLevel, object>();
const LENGTHS = new WeakMap<DraftLevel, number>();

function stored(level: DraftLevel): object {
  const { name, author, nextLevel, bricks, original, chain, isUntouched } = level;
  const form = STORED.get(level) ?? {
    name,
    author,
    next_level: nextLevel || undefined,
    bricks: bricks.map((brick) => ({ ...briefBrick(brick), entry: brick.entry })),
    original,
    chain: chain && { others: chain.others.map(stored), place: chain.place },
    isUntouched,
  };
  STORED.set(level, form);
  return form;
}
