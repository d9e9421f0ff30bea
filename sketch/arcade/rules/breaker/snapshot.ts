import type { UpgradeKind } from './upgrades';
import type { Point } from '../geometry';
import { ArcadeBall, type Hold } from './ArcadeBall';
import type { ArcadeLevel, KindsSnapshot } from './ArcadeLevel';
import type { Attempt } from './Attempt';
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

/** What changes only in a game that is not basic. */
export interface ExtrasSnapshot extends KindsSnapshot {
  upgrades: UpgradeKind[];
  attempt: Pick<Attempt, 'livesLost' | 'stalledSteps' | 'offersSkip'>;
  rally: Pick<Rally, 'age' | 'returns'>;
  combo: { count: number; stepsLeft: number };
  /** One for each ball. */
  idleSteps: number[];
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
  extras?: ExtrasSnapshot;
}

/** What a snapshot is taken of. */
interface Played extends Pick<
  GameSnapshot,
  'phase' | 'steps' | 'lives' | 'scores' | 'server' | 'levelIndex'
> {
  readonly isBasic: boolean;
  readonly upgrades: readonly UpgradeKind[];
  readonly level: ArcadeLevel;
  readonly attempt: Attempt;
  readonly rally: Rally;
}

export function takeSnapshot(game: Played): GameSnapshot {
  const { phase, steps, lives, server, levelIndex, attempt } = game;
  return {
    ...{ phase, steps, lives, server, levelIndex },
    levelSteps: attempt.steps,
    levelScore: attempt.score,
    scores: [...game.scores],
    bricks: game.level.snapshot(),
    ...snapshotRally(game.rally),
    ...(!game.isBasic && { extras: snapshotExtras(game) }),
  };
}

/** Brings a game's level, and its new attempt and rally, to what was saved. */
export function restorePlay({ level, attempt, rally }: Played, saved: GameSnapshot): void {
  const { extras } = saved;
  level.restore(saved.bricks, extras);
  Object.assign(attempt, { steps: saved.levelSteps, score: saved.levelScore }, extras?.attempt);
  Object.assign(rally, extras?.rally);
  Object.assign(rally.combo, extras?.combo);
  restoreRally(rally, saved);
  rally.balls.forEach((ball, index) => (ball.idleSteps = extras?.idleSteps[index] ?? 0));
}

function snapshotExtras({ upgrades, level, attempt, rally }: Played): ExtrasSnapshot {
  const { livesLost, stalledSteps, offersSkip } = attempt;
  const { age, returns, combo } = rally;
  return {
    ...level.snapshotKinds(),
    upgrades: [...upgrades],
    attempt: { livesLost, stalledSteps, offersSkip },
    rally: { age, returns },
    combo: { count: combo.count, stepsLeft: combo.stepsLeft },
    idleSteps: rally.balls.map((ball) => ball.idleSteps),
  };
}

function snapshotRally(rally: Rally): RallySnapshot {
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
function restoreRally(rally: Rally, saved: RallySnapshot): void {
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
