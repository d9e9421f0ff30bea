import { overlaps, type Box, type MovingBox } from '../geometry';
import { Ball } from './Ball';
import type { BrickData } from './Brick';
import { rebound } from './collisions/rebound';
import { Game } from './Game';
import { Level } from './Level';
import { Paddle } from './Paddle';

/** A few steps of play in which the brief's `rebound`, used on its own, goes wrong. */
export interface Fault {
  name: string;
  cause: string;
  cure: string;
  /** The part of the field where it happens. */
  area: Box;
  bricks: BrickData[];
  ball: { x: number; y: number; vx: number; vy: number };
  /** The paddle's move in each step. There are as many steps as moves. */
  moves: number[];
}

const still = (steps: number): number[] => new Array<number>(steps).fill(0);

export const FAULTS: Fault[] = [
  {
    name: 'The seam',
    cause:
      'The ball meets two bricks at once. Each turns it round, so the second undoes the first.',
    cure: 'Find all that the ball hits in a step, and then turn each axis at most once.',
    area: { x: 225, y: 75, width: 70, height: 64 },
    bricks: [
      { x: 240, y: 100, id: 'brick_blue' },
      { x: 260, y: 100, id: 'brick_red' },
    ],
    ball: { x: 254, y: 129, vx: 1, vy: -4 },
    moves: still(10),
  },
  {
    name: 'The missed corner',
    cause:
      'Each test looks ahead along one axis only, so neither sees a ball that arrives on both. It sinks in, and is found a step late.',
    cure: 'Test the whole move, on both axes together.',
    area: { x: 207, y: 85, width: 60, height: 55 },
    bricks: [{ x: 240, y: 100, id: 'brick_green', hp: 2 }],
    ball: { x: 218.5, y: 126.5, vx: 4, vy: -4 },
    moves: still(8),
  },
  {
    name: 'The glued ball',
    cause:
      'The paddle slides over the ball. They still overlap after the turn, so the ball is turned again on every step.',
    cure: 'Return only a falling ball, and set it on top of the paddle.',
    area: { x: 255, y: 335, width: 70, height: 64 },
    bricks: [],
    ball: { x: 299, y: 366, vx: -1, vy: 2 },
    moves: [1, 1, 1, 1, 1, 1, ...still(8)],
  },
];

/** How things stand after one step of a trial. */
export interface Frame {
  ball: MovingBox;
  paddle: Box;
  bricks: Box[];
  /** Contacts so far, with bricks or the paddle. */
  hits: number;
  /** Whether the ball overlaps a brick or the paddle. */
  isInside: boolean;
}

function frameOf(ball: Ball, paddle: Paddle, level: Level, hits: number): Frame {
  const isInside = [paddle, ...level.bricks].some((box) => overlaps(ball, box));
  return { ball: { ...ball }, paddle: { ...paddle }, bricks: [...level.bricks], hits, isInside };
}

/** The loop that most ports begin with: `rebound` against everything, and then move. */
export function runBare(fault: Fault): Frame[] {
  const ball = Object.assign(new Ball(), fault.ball);
  const paddle = new Paddle();
  const level = new Level(fault.name, fault.bricks);
  let hits = 0;
  const frames = [frameOf(ball, paddle, level, hits)];
  for (const move of fault.moves) {
    paddle.move(move);
    if (rebound(ball, paddle)) hits++;
    for (const brick of level.layout) {
      if (brick.isStanding && rebound(ball, brick)) {
        level.hit(brick);
        hits++;
      }
    }
    ball.x += ball.vx;
    ball.y += ball.vy;
    frames.push(frameOf(ball, paddle, level, hits));
  }
  return frames;
}

/** The same start, played by the real game. */
export function runSwept(fault: Fault): Frame[] {
  // A brick far out of the way keeps the level from ending.
  const bricks = [...fault.bricks, { x: 0, y: 0, id: 'brick_grey' }];
  const game = new Game([{ name: fault.name, bricks }]);
  game.step([{ move: 0, launch: true }]);
  const ball = Object.assign(game.balls[0]!, fault.ball);
  const paddle = game.paddles[0]!;
  let hits = 0;
  const frames = [frameOf(ball, paddle, game.level, hits)];
  for (const move of fault.moves) {
    const events = game.step([{ move, launch: false }]);
    hits += events.filter(({ type }) => type === 'brick' || type === 'paddle').length;
    frames.push(frameOf(ball, paddle, game.level, hits));
  }
  return frames;
}
