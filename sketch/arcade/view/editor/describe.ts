import { formatNumber } from '../../formats/wording';
import type { LevelData } from '../../rules/breaker/ArcadeLevel';
import { POWER_UPS } from '../../rules/breaker/power-ups';
import { brickAt } from '../../rules/editor/edits';
import { boxOf, isOnGrid, type Cell } from '../../rules/editor/grid';

/** What is in a cell, in the numbers and names of the level's file. */
export function describeCell(level: LevelData, cell: Cell): string {
  const brick = brickAt(level, cell);
  const { x, y } = brick ?? boxOf(cell);
  const place = `x ${formatNumber(x)}, y ${formatNumber(y)}`;
  if (!brick) return `${place}: empty`;
  const { id, hp = 1, powerup } = brick;
  const facts = [
    id.slice(0, 40),
    hp > 1 && `hp ${hp}`,
    powerup && POWER_UPS[powerup].label,
    !isOnGrid(brick) && 'off the grid',
  ];
  return `${place}: ${facts.filter(Boolean).join(', ')}`;
}
