import { overlaps, type Box, type MovingBox, rebound } from '../../../algorithms';
import { ArcadeBall } from '../../rules/breaker/ArcadeBall';
import type { BrickData } from '../../rules/breaker/ArcadeBrick';
import { Game } from '../../rules/game/Game';
import { ArcadeLevel } from '../../rules/breaker/ArcadeLevel';
import { ArcadePaddle } from '../../rules/breaker/ArcadePaddle';

/** How a trial begins. */
export interface Start {
  bricks: BrickData[];
  ball: { x: number; y: number; vx: number; vy: number };
  /** The paddle's move in each step. There are as many steps as moves. */
  moves: number[];
}

/** How things stand after one step of a trial. */
export interface Still {
  ball: MovingBox;
  paddle: Box;
  bricks: Box[];
  /** Contacts so far, with bricks or the paddle. */
  hits: number;
  /** Whether the ball overlaps a brick or the paddle. */
  isInside: boolean;
}

/** A way of meeting things, to try beside others on the same start. */
export interface Rule {
  name: string;
  run(start: Start): Still[];
}

function frameOf(ball: ArcadeBall, paddle: ArcadePaddle, level: ArcadeLevel, hits: number): Still {
  const isInside = [paddle, ...level.bricks].some((box) => overlaps(ball, box));
  return { ball: { ...ball }, paddle: { ...paddle }, bricks: [...level.bricks], hits, isInside };
}

/** A port's loop. `meet` turns the ball, and gives the obstacles that it hit. */
function runPort(start: Start, meet: (ball: ArcadeBall, obstacles: Box[]) => Box[]): Still[] {
  const ball = Object.assign(new ArcadeBall(), start.ball);
  const paddle = new ArcadePaddle();
  const level = new ArcadeLevel('Trial', start.bricks);
  let hits = 0;
  const frames = [frameOf(ball, paddle, level, hits)];
  for (const move of start.moves) {
    paddle.move(move);
    const struck = meet(ball, [paddle, ...level.bricks]);
    for (const brick of level.layout) if (struck.includes(brick)) level.hit(brick);
    hits += struck.length;
    ball.x += ball.vx;
    ball.y += ball.vy;
    frames.push(frameOf(ball, paddle, level, hits));
  }
  return frames;
}

/** The loop that most ports begin with: `rebound` against each thing in turn, and then move. */
export const BARE_REBOUND: Rule = {
  name: 'Bare rebound',
  run: (start) => runPort(start, (ball, boxes) => boxes.filter((box) => rebound(ball, box))),
};

/** The usual second try: test everything against the same ball, and then turn it for each hit. */
export const TURN_PER_HIT: Rule = {
  name: 'A turn per hit',
  run: (start) =>
    runPort(start, (ball, boxes) => {
      const before = { ...ball };
      return boxes.filter((box) => {
        const copy = { ...before };
        const isHit = rebound(copy, box);
        ball.turn(copy.vx !== before.vx, copy.vy !== before.vy);
        return isHit;
      });
    }),
};

/** The real game. */
export const SWEPT_RULE: Rule = {
  name: 'Swept rule',
  run(start) {
    // A brick far out of the way keeps the level from ending.
    const bricks = [...start.bricks, { x: 0, y: 0, id: 'brick_grey' }];
    const game = new Game([{ name: 'Trial', bricks }]);
    game.step([{ move: 0, launch: true }]);
    const ball = Object.assign(game.balls[0]!, start.ball);
    const paddle = game.paddles[0]!;
    let hits = 0;
    const frames = [frameOf(ball, paddle, game.level, hits)];
    for (const move of start.moves) {
      const events = game.step([{ move, launch: false }]);
      hits += events.filter(({ type }) => type === 'brick' || type === 'paddle').length;
      frames.push(frameOf(ball, paddle, game.level, hits));
    }
    return frames;
  },
};
