import type { Box } from '../../../../algorithms';

/** Distances and times closer than this are the same, whatever rounding did to them. */
export const EPSILON = 1e-9;

/** Where a moving box first meets an obstacle. */
export interface Impact {
  /** How much of the move comes before it, from 0 to 1. */
  time: number;
  /** 'x' is a left or right face, and 'y' a top or bottom face. */
  on: 'x' | 'y' | 'corner';
}

/** The times between which the two overlap along one axis, or null if they never will. */
function overlapTimes(
  start: number,
  size: number,
  move: number,
  obstacleStart: number,
  obstacleSize: number,
): { from: number; until: number } | null {
  const gapAfter = obstacleStart - (start + size);
  const gapBefore = start - (obstacleStart + obstacleSize);
  const gapAhead = move < 0 ? gapBefore : gapAfter;
  const gapBehind = move < 0 ? gapAfter : gapBefore;
  if (gapBehind > -EPSILON) return null;
  // Without a move along this axis, a shared edge is only a slide.
  if (move === 0) return gapAhead > -EPSILON ? null : { from: -Infinity, until: Infinity };
  const speed = Math.abs(move);
  return { from: Math.abs(gapAhead) < EPSILON ? 0 : gapAhead / speed, until: -gapBehind / speed };
}

/**
 * Sweeps `box` along (dx, dy) and finds where it first meets `obstacle`. Two boxes overlap only
 * while they overlap along both axes, so they meet when the later axis begins to.
 */
export function sweep(box: Box, dx: number, dy: number, obstacle: Box): Impact | null {
  const x = overlapTimes(box.x, box.width, dx, obstacle.x, obstacle.width);
  const y = overlapTimes(box.y, box.height, dy, obstacle.y, obstacle.height);
  if (!x || !y) return null;

  const time = Math.max(x.from, y.from);
  const onlyGrazes = time > Math.min(x.until, y.until) - EPSILON;
  if (time < 0 || time > 1 || onlyGrazes) return null;
  if (Math.abs(x.from - y.from) < EPSILON) return { time, on: 'corner' };
  return { time, on: x.from > y.from ? 'x' : 'y' };
}
