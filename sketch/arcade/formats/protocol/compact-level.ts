import * as v from 'valibot';
import type { BrickData } from '../../rules/breaker/ArcadeBrick';
import type { LevelData } from '../../rules/breaker/ArcadeLevel';
import { needsBreaking } from '../../rules/breaker/brick-kinds';
import { BRICK_DEFAULTS } from '../../rules/editor/bricks';
import { BrickSchema, MOST_BRICKS } from '../level/level-schema';
import { briefBrick } from '../level/level-writer';
import { whyUnplayable } from '../level/LevelWalk';

/** All of a brick but its place. */
type Style = Omit<BrickData, 'x' | 'y'>;

/** A level that has been read already, made small for building into the page or sending to a room. */
export interface CompactLevel extends Omit<LevelData, 'bricks'> {
  styles: Style[];
  /** `style` is an index into `styles`. With a `count`, that many such bricks stand side by side. */
  bricks: [x: number, y: number, style: number, count?: number][];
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

/** Smaller still, for the page. A room takes no runs, or a short message could fill its memory. */
export function withRuns(level: CompactLevel): CompactLevel {
  const runs: CompactLevel['bricks'] = [];
  for (const [x, y, style] of level.bricks) {
    const last = runs.at(-1);
    const count = last?.[3] ?? 1;
    const isAlike = last?.[1] === y && last[2] === style;
    if (isAlike && x === alongRun(last[0], level.styles[style]!, count)) last[3] = count + 1;
    else runs.push([x, y, style]);
  }
  return { ...level, bricks: runs };
}

function alongRun(x: number, style: Style, index: number): number {
  return x + index * (style.width ?? BRICK_DEFAULTS.width);
}

export function expandLevel({ styles, bricks: runs, ...rest }: CompactLevel): LevelData {
  const bricks: BrickData[] = [];
  for (const [x, y, styleIndex, count = 1] of runs) {
    const style = styles[styleIndex]!;
    for (let index = 0; index < count; index++) {
      bricks.push({ x: alongRun(x, style, index), y, hp: 1, ...style });
    }
  }
  return { ...rest, bricks };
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
