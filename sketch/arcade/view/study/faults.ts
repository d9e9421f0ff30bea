import type { Box } from '../../../algorithms';
import { BARE_REBOUND, SWEPT_RULE, TURN_PER_HIT, type Rule, type Start } from './demonstrations';

/** A few steps of play in which the brief's `rebound`, used on its own, goes wrong. */
export interface Fault extends Start {
  name: string;
  cause: string;
  cure: string;
  /** The part of the field where it happens. */
  area: Box;
  /** The rules to compare. */
  rules: Rule[];
}

const still = (steps: number): number[] => new Array<number>(steps).fill(0);

export const FAULTS: Fault[] = [
  {
    name: 'The seam',
    cause:
      'The ball meets two bricks at once. The first in the list turns it away, so the second is never hit. ' +
      'Test both first and turn once for each, and the two turns cancel: the ball ploughs on.',
    cure: 'Find all that the ball hits in a step, and then turn each axis at most once.',
    area: { x: 232, y: 82, width: 56, height: 60 },
    rules: [BARE_REBOUND, TURN_PER_HIT, SWEPT_RULE],
    bricks: [
      { x: 240, y: 100, id: 'brick_blue' },
      { x: 260, y: 100, id: 'brick_red' },
    ],
    ball: { x: 255, y: 125, vx: 1, vy: -4 },
    moves: still(8),
  },
  {
    name: 'The missed corner',
    cause:
      'Each test looks ahead along one axis only, so neither sees a ball that arrives on both. ' +
      'It sinks in, and is found a step late.',
    cure: 'Test the whole move, on both axes together.',
    area: { x: 207, y: 85, width: 60, height: 55 },
    rules: [BARE_REBOUND, SWEPT_RULE],
    bricks: [{ x: 240, y: 100, id: 'brick_green', hp: 2 }],
    ball: { x: 218.5, y: 126.5, vx: 4, vy: -4 },
    moves: still(8),
  },
  {
    name: 'The glued ball',
    cause:
      'The paddle slides over the ball. They still overlap after the turn, ' +
      'so the ball is turned again on every step.',
    cure: 'Return only a falling ball, and set it on top of the paddle.',
    area: { x: 262, y: 340, width: 76, height: 60 },
    rules: [BARE_REBOUND, SWEPT_RULE],
    bricks: [],
    ball: { x: 299, y: 366, vx: -1, vy: 2 },
    moves: [1, 1, 1, 1, 1, 1, ...still(3)],
  },
];
