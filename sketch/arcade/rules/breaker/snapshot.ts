import type { Point } from '../geometry';
import { ArcadeBall, type Hold } from './ArcadeBall';
import { Bolt } from './Bolt';
import type { Effect } from './Effects';
import type { MagnetState } from './Magnet';
import { Pickup } from './Pickup';
import type { PowerUpKind } from './power-ups';
import type { Rally } from './Rally';

export type Phase = 'ready' | 'playing' | 'won' | 'lost';

export interface RallySnapshot {
  paddles: { x: number; width: number }[];
  balls: (Point & {
    vx: number;
    vy: number;
    player: number;
    hold: Hold | null;
    inside: number[];
  })[];
  pickups: (Point & { kind: PowerUpKind })[];
  bolts: (Point & { player: number })[];
  effects: Effect[];
  magnet: MagnetState;
}

/** All that changes in a game, as plain JSON. Levels and options never change, so are not here. */
export interface GameSnapshot extends RallySnapshot {
  phase: Phase;
  steps: number;
  lives: number;
  scores: number[];
  server: number;
  levelIndex: number;
  levelSteps: number;
  levelScore: number;
  /** The hit points of each brick in the level's layout. */
  bricks: number[];
}

export function snapshotRally(rally: Rally): RallySnapshot {
  return {
    paddles: rally.paddles.map(({ x, width }) => ({ x, width })),
    balls: rally.balls.map(copyBall),
    pickups: rally.pickups.map(({ x, y, kind }) => ({ x, y, kind })),
    bolts: rally.bolts.map(({ x, y, player }) => ({ x, y, player })),
    effects: rally.effects.active.map((effect) => ({ ...effect })),
    magnet: { ...rally.magnet.state },
  };
}

/** Everything is copied, so that one snapshot can be restored many times. */
export function restoreRally(rally: Rally, saved: RallySnapshot): void {
  rally.balls = saved.balls.map((ball) => Object.assign(new ArcadeBall(), copyBall(ball)));
  rally.pickups = saved.pickups.map(({ x, y, kind }) => new Pickup(x, y, kind));
  rally.bolts = saved.bolts.map(({ x, y, player }) => new Bolt(x, y, player));
  rally.effects.active = saved.effects.map((effect) => ({ ...effect }));
  rally.magnet.state = { ...saved.magnet };
  rally.applyEffects();
  for (const paddle of rally.paddles) Object.assign(paddle, saved.paddles[paddle.player]);
}

type BallSnapshot = RallySnapshot['balls'][number];

function copyBall({ x, y, vx, vy, player, hold, inside }: BallSnapshot): BallSnapshot {
  return { x, y, vx, vy, player, hold: hold && { ...hold }, inside: [...inside] };
}
