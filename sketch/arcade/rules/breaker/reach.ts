import { FIELD } from '../../../Body';
import { ArcadeBall } from './ArcadeBall';
import type { ArcadeLevel } from './ArcadeLevel';
import { BRICKS_BOTTOM } from './field';

const { SIZE } = ArcadeBall;
const COLUMNS = FIELD.width / SIZE;
const ROWS = BRICKS_BOTTOM / SIZE + 1;

/**
 * Whether any way leads from the paddle, past the obstacles, to a brick that the level needs.
 * It floods the field with squares the size of a ball, so it may miss a gap under two balls wide.
 */
export function canReachABrick(level: ArcadeLevel): boolean {
  const seen = new Uint8Array(COLUMNS * ROWS);
  const waiting: [number, number][] = [[0, ROWS - 1]];
  for (let next = waiting.pop(); next; next = waiting.pop()) {
    const [column, row] = next;
    if (column < 0 || column >= COLUMNS || row < 0 || row >= ROWS) continue;
    if (seen[row * COLUMNS + column]) continue;
    seen[row * COLUMNS + column] = 1;
    const met = level.bricksOverlapping({
      x: column * SIZE,
      y: row * SIZE,
      width: SIZE,
      height: SIZE,
    });
    if (met.some((brick) => !brick.isNeeded)) continue;
    if (met.length > 0) return true;
    waiting.push([column, row + 1], [column - 1, row], [column + 1, row], [column, row - 1]);
  }
  return false;
}
