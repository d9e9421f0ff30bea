import { checkOneOf, isObject, refuse } from '../refusals';
import { BRICK_SIZE, hasUsualSize, type BrickData } from './ArcadeBrick';
import { BRICK_KIND_NAMES } from './brick-kinds';
import { BASIC_POWER_UPS, POWER_UP_KINDS } from './power-ups';

/** A level as plain values: what a file holds. */
export interface LevelData {
  name: string;
  bricks: readonly BrickData[];
  /** The file or level to play after this one. */
  nextLevel?: string;
  /** Who made it. */
  author?: string;
  /** The LBreakout set that it is from (the file's name, no folder), and its number there from 1. */
  set?: { name: string; number: number };
}

/** Whether no brick has a kind, a size of its own or a power-up past the first eight. */
export function isBasic({ bricks }: Pick<LevelData, 'bricks'>): boolean {
  return bricks.every(
    (brick) =>
      !brick.kind &&
      hasUsualSize(brick) &&
      (!brick.powerup || BASIC_POWER_UPS.includes(brick.powerup)),
  );
}

/** Throws a RangeError that names the first value with which the level could not be played. */
export function checkLevel(level: LevelData, name: string): void {
  if (!isObject(level as unknown)) refuse(name, 'an object with a name and bricks', level);
  if (!Array.isArray(level.bricks as unknown)) refuse(`${name}.bricks`, 'an array', level.bricks);
  for (const [index, brick] of level.bricks.entries()) {
    try {
      checkBrick(brick);
    } catch (error) {
      // The brick is named only now, since making thousands of names would delay every new game.
      throw new RangeError(`${name}.bricks[${index}]${(error as RangeError).message}`, {
        cause: error,
      });
    }
  }
}

function checkBrick(brick: BrickData): void {
  if (!isObject(brick as unknown)) refuse('', 'an object with x and y', brick);
  const { x, y, hp = 1, powerup, kind, width, height } = brick;
  if (!Number.isFinite(x)) refuse('.x', 'a number', x);
  if (!Number.isFinite(y)) refuse('.y', 'a number', y);
  if (typeof hp !== 'number' || !(hp > 0)) refuse('.hp', 'a number above 0', hp);
  if (powerup) checkOneOf('.powerup', powerup, POWER_UP_KINDS);
  checkOneOf('.kind', kind, BRICK_KIND_NAMES);
  checkSize('.width', width, BRICK_SIZE.mostWidth);
  checkSize('.height', height, BRICK_SIZE.mostHeight);
}

function checkSize(name: string, size: number | undefined, most: number): void {
  if (size === undefined) return;
  if (Number.isFinite(size) && size >= BRICK_SIZE.least && size <= most) return;
  refuse(name, `a number from ${BRICK_SIZE.least} to ${most}`, size);
}
