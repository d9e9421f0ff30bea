import type { Box } from '../../../algorithms';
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
    const met = meet(level, column * SIZE, row * SIZE);
    if (met === 'obstacle') continue;
    if (met === 'brick') return true;
    waiting.push([column, row + 1], [column - 1, row], [column + 1, row], [column, row - 1]);
  }
  return false;
}

/** Whether a ball that flew (dx, dy) in a straight line would meet a needed brick before any obstacle. */
export function isInSight(level: ArcadeLevel, ball: Box, dx: number, dy: number): boolean {
  // With hops as long as the ball, nothing can lie between two of them.
  const hops = Math.ceil(Math.max(Math.abs(dx), Math.abs(dy)) / SIZE);
  for (let hop = 1; hop <= hops; hop++) {
    const met = meet(level, ball.x + (dx * hop) / hops, ball.y + (dy * hop) / hops);
    if (met !== 'nothing') return met === 'brick';
  }
  return true;
}

/** What a ball would overlap at this place. */
function meet(level: ArcadeLevel, x: number, y: number): 'nothing' | 'obstacle' | 'brick' {
  const met = level.bricksOverlapping({ x, y, width: SIZE, height: SIZE });
  if (met.length === 0) return 'nothing';
  return met.every((brick) => brick.isNeeded) ? 'brick' : 'obstacle';
}
