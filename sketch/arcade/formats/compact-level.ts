import * as v from 'valibot';
import type { BrickData } from '../rules/breaker/ArcadeBrick';
import type { LevelData } from '../rules/breaker/ArcadeLevel';
import { needsBreaking } from '../rules/breaker/brick-kinds';
import { BrickSchema, MOST_BRICKS } from './level-schema';
import { briefBrick } from './level-writer';
import { whyUnplayable } from './LevelWalk';

/** All of a brick but its place. */
type Style = Omit<BrickData, 'x' | 'y'>;

/** A level that has been read already, made small for building into the page or sending to a room. */
export interface CompactLevel extends Omit<LevelData, 'bricks'> {
  styles: Style[];
  /** The third number is an index into `styles`. */
  bricks: [x: number, y: number, style: number][];
}

export function compactLevel(level: LevelData): CompactLevel {
  const indexes = new Map<string, number>();
  const bricks = level.bricks.map((brick): [number, number, number] => {
    const style = JSON.stringify({ ...briefBrick(brick), x: undefined, y: undefined });
    if (!indexes.has(style)) indexes.set(style, indexes.size);
    return [brick.x, brick.y, indexes.get(style)!];
  });
  const styles = [...indexes.keys()].map((style) => JSON.parse(style) as Style);
  return { ...level, styles, bricks };
}

export function expandLevel({ styles, bricks, ...rest }: CompactLevel): LevelData {
  return { ...rest, bricks: bricks.map(([x, y, style]) => ({ x, y, hp: 1, ...styles[style]! })) };
}

/** For a compact level that somebody else has sent. What passes can be played. */
export const CompactLevelSchema: v.GenericSchema<unknown, CompactLevel> = v.pipe(
  v.object({
    name: v.string(),
    author: v.optional(v.string()),
    styles: v.array(v.omit(BrickSchema, ['x', 'y'])),
    bricks: v.pipe(
      v.array(v.strictTuple([v.number(), v.number(), v.number()])),
      v.maxLength(MOST_BRICKS),
    ),
  }),
  v.check((level) => {
    if (level.styles.length > level.bricks.length) return false;
    if (!level.bricks.every(([, , style]) => style in level.styles)) return false;
    const { bricks } = expandLevel(level);
    return bricks.some(needsBreaking) && !bricks.some(whyUnplayable);
  }),
);
