import { clamp } from './marker/driver/geometry';
import { LevelWalk } from '../sketch/arcade/formats/level/LevelWalk';
import type { Problem } from '../sketch/arcade/formats/json/problem';
import { Source } from '../sketch/arcade/formats/json/Source';
import { counted } from './common/wording';
import { boxOfBrick } from '../sketch/arcade/rules/editor/bricks';
import { FIELD } from '../sketch/Body';

const across = (x: number): number => clamp(Math.round(x), 0, FIELD.width);
const down = (y: number): number => clamp(Math.round(y), 0, FIELD.height);

/**
 * One warning if a level has stacked bricks: those whose middle lies on an earlier brick. It marks
 * the pixels that bricks cover, since comparing every pair of 10,000 would be slow.
 */
export function stackWarnings(text: string, file: string): Problem[] {
  const source = new Source(text, file);
  const covered = Array.from({ length: FIELD.height }, () => new Uint8Array(FIELD.width));
  const { entries } = new LevelWalk(source);
  const stacked = entries.filter(({ brick }) => {
    if (!brick) return false;
    const { x, y, width, height } = boxOfBrick(brick);
    const [left, right, top, bottom] = [across(x), across(x + width), down(y), down(y + height)];
    const [column, row] = [Math.floor((left + right) / 2), Math.floor((top + bottom) / 2)];
    // Two pixels, so that a brick which only reaches the middle of another does not count.
    const isStacked = covered[row]?.[column] && covered[row - 1]?.[column - 1];
    for (const pixels of covered.slice(top, bottom)) pixels.fill(1, left, right);
    return isStacked;
  });
  const [first] = stacked;
  if (!first) return [];
  const message =
    `this brick is stacked on an earlier one (${counted(stacked.length, 'stacked brick')} in all). ` +
    'A stack looks like one brick and slows the game. Use "hp" for a brick that takes several hits';
  return [source.problem(first.node.offset, message, `bricks[${entries.indexOf(first)}]`)];
}
