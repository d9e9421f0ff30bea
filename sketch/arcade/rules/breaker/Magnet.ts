import { lerp } from '../../../algorithms';
import { seconds } from '../time';
import { ArcadeBall } from './ArcadeBall';
import type { ArcadeBrick } from './ArcadeBrick';
import type { ArcadeLevel } from './ArcadeLevel';
import { ArcadePaddle } from './ArcadePaddle';
import { isInSight } from './reach';

export interface MagnetState {
  idleSteps: number;
  stepsLeft: number;
  /** The index of the brick that pulls, or null. */
  target: number | null;
}

/**
 * The help against a dull hunt. After 10 s with no brick hit, the nearest brick draws the balls
 * toward it. It only bends a path: it never turns a ball round, nor changes the paddle's return.
 */
export class Magnet {
  static readonly PATIENCE = seconds(10);
  static readonly DURATION = seconds(30);
  /** With this few bricks left, it stays on until the level or the life ends. */
  static readonly LAST_FEW = 10;
  /** The part of the way that a velocity bends toward the brick in one step. */
  static readonly PULL = 0.08;
  /** How often it chooses again while an obstacle is in the way. */
  static readonly RETHINK = seconds(0.5);

  state: MagnetState = { idleSteps: 0, stepsLeft: 0, target: null };

  get isOn(): boolean {
    return this.state.stepsLeft > 0;
  }

  noteBrickHit(): void {
    this.state.idleSteps = 0;
  }

  /** A ball that leaves the paddle may have another brick nearest. */
  noteReturn(): void {
    this.state.target = null;
  }

  /** Counts one step of play. True when that switches the magnet on. */
  tick(level: ArcadeLevel): boolean {
    const wasOn = this.isOn;
    if (wasOn && level.needed > Magnet.LAST_FEW) this.state.stepsLeft--;
    if (++this.state.idleSteps > Magnet.PATIENCE) this.state.stepsLeft = Magnet.DURATION;
    return this.isOn && !wasOn;
  }

  targetIn(level: ArcadeLevel): ArcadeBrick | undefined {
    const brick = this.state.target === null ? undefined : level.layout[this.state.target];
    return this.isOn && brick?.isStanding ? brick : undefined;
  }

  /** The velocity that the ball will have in the next step, after the pull. Nothing is changed. */
  foresee(ball: ArcadeBall, level: ArcadeLevel): { vx: number; vy: number } {
    const copy = Object.assign(new ArcadeBall(), ball);
    const magnet = Object.assign(new Magnet(), { state: { ...this.state } });
    if (this.isOn && !ball.hold) magnet.pull(copy, level);
    return copy;
  }

  pull(ball: ArcadeBall, level: ArcadeLevel): void {
    const brick = this.targetIn(level) ?? this.chooseTarget(ball, level);
    if (!brick) return;
    const dx = brick.centreX - ball.centreX;
    const dy = brick.centreY - ball.centreY;
    // A ball heading away is left alone, so that the player can read where it will land.
    if (dy * ball.vy <= 0) return;
    if (level.hasObstacles && !isInSight(level, ball, dx, dy)) {
      // A pull would only press the ball against the steel. It may yet pass another brick.
      if (ball.idleSteps % Magnet.RETHINK === 0) this.state.target = null;
      return;
    }

    // Like the paddle, share the speed out between the two axes.
    const sideways = (ArcadePaddle.RETURN_SPEED * dx) / (Math.abs(dx) + Math.abs(dy));
    const upright = Math.max(
      ArcadePaddle.LEAST_RISE,
      ArcadePaddle.RETURN_SPEED - Math.abs(sideways),
    );
    ball.vx = lerp(ball.vx, sideways, Magnet.PULL);
    ball.vy = lerp(ball.vy, Math.sign(dy) * upright, Magnet.PULL);
  }

  /** Looks at every brick, which is why the choice is kept and not made again each step. */
  private chooseTarget(ball: ArcadeBall, level: ArcadeLevel): ArcadeBrick | undefined {
    const brick = level.nearestBrick(ball.centreX, ball.centreY);
    this.state.target = brick?.index ?? null;
    return brick;
  }
}
