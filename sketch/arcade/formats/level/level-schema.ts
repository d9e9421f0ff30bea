import * as v from 'valibot';
import { BRICK_IDS, BRICK_SIZE } from '../../rules/breaker/ArcadeBrick';
import { BRICK_KIND_NAMES } from '../../rules/breaker/brick-kinds';
import { POWER_UP_KINDS } from '../../rules/breaker/power-ups';

export const MOST_BRICKS = 10_000;
export const MOST_HP = 1_000_000;
export const MOST_BYTES = 2 * 1024 * 1024;

const coordinate = v.number('must be a number');
const text = v.string('must be text');

function size(most: number, description: string): v.GenericSchema<number> {
  const range = `must be a number from ${BRICK_SIZE.least} to ${most}`;
  return v.pipe(
    v.number(range),
    v.minValue(BRICK_SIZE.least, range),
    v.maxValue(most, range),
    v.description(description),
  );
}

/**
 * A brick in its clean form. The reader brings each value to this form, then checks it here.
 * A field added here is read, written, stored, shared and offered by code editors.
 */
export const BrickSchema = v.object({
  x: v.pipe(coordinate, v.description('The left edge. The field is 520 wide, and a brick 20.')),
  y: v.pipe(coordinate, v.description('The top edge, from 0 down to 350. A brick is 10 high.')),
  id: v.pipe(
    v.union([v.picklist(BRICK_IDS), text], 'must be text'),
    v.description('The sprite. One that is not known is drawn grey.'),
  ),
  hp: v.optional(
    v.pipe(
      coordinate,
      v.minValue(1, 'must be 1 or more'),
      v.maxValue(MOST_HP, 'is over the limit of 1,000,000'),
      v.integer('must be a whole number'),
      v.description('How many hits break it. 1 unless given.'),
    ),
  ),
  powerup: v.optional(
    v.pipe(v.picklist(POWER_UP_KINDS), v.description('What falls when it breaks.')),
  ),
  kind: v.optional(
    v.pipe(
      v.picklist(BRICK_KIND_NAMES, `must be one of ${BRICK_KIND_NAMES.join(', ')}`),
      v.description('How it behaves. An ordinary brick has no kind.'),
    ),
  ),
  width: v.optional(size(BRICK_SIZE.mostWidth, 'How wide it is. 20 unless given.')),
  height: v.optional(size(BRICK_SIZE.mostHeight, 'How high it is. 10 unless given.')),
});

export const BRICK_FIELDS = v.keyof(BrickSchema).options;
export type BrickField = (typeof BRICK_FIELDS)[number];

export const LevelSchema = v.object({
  name: v.optional(v.pipe(text, v.description("Shown in play. The file's name unless given."))),
  author: v.optional(v.pipe(text, v.description('Who made it. Shown in play.'))),
  next_level: v.optional(v.pipe(text, v.description('The file or level to play next.'))),
  bricks: v.pipe(v.array(BrickSchema), v.minLength(1), v.maxLength(MOST_BRICKS)),
});
