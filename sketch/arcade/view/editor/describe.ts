import type { Box } from '../../../algorithms';
import { formatNumber } from '../../formats/wording';
import { hasUsualSize } from '../../rules/breaker/ArcadeBrick';
import type { LevelData } from '../../rules/breaker/ArcadeLevel';
import { BRICK_KINDS } from '../../rules/breaker/brick-kinds';
import { POWER_UPS } from '../../rules/breaker/power-ups';
import { boxOfBrick } from '../../rules/editor/bricks';
import { brickAt } from '../../rules/editor/edits';
import { isOnGrid } from '../../rules/editor/grid';

/** What is in a cell, in the numbers and names of the level's file. */
export function describeCell(level: LevelData, cell: Box): string {
  const brick = brickAt(level, cell);
  const { x, y } = brick ?? cell;
  const place = `x ${formatNumber(x)}, y ${formatNumber(y)}`;
  if (!brick) return `${place}: empty`;
  const { id, hp = 1, powerup, kind } = brick;
  const box = boxOfBrick(brick);
  const facts = [
    id.slice(0, 40),
    kind && BRICK_KINDS[kind].label,
    hp > 1 && `hp ${hp}`,
    powerup && POWER_UPS[powerup].label,
    !hasUsualSize(brick) && `${formatNumber(box.width)}×${formatNumber(box.height)}`,
    !isOnGrid(box) && 'off the grid',
  ];
  return `${place}: ${facts.filter(Boolean).join(', ')}`;
}
