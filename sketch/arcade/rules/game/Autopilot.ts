import { clamp } from '../../../algorithms';
import { leastBy } from '../lists';
import { Random } from '../Random';
import { seconds } from '../time';
import { ArcadeBall } from '../breaker/ArcadeBall';
import { FIELD } from '../../../Body';
import type { Game } from './Game';
import type { Input } from '../breaker/input';
import { ArcadePaddle } from '../breaker/ArcadePaddle';
import { Pickup } from '../breaker/Pickup';
import { POWER_UPS } from '../breaker/power-ups';

/** Where something will reach the paddle's top, and in how many steps. */
export interface Landing {
  x: number;
  steps: number;
}

/** Where a free ball's centre comes down if it meets only walls. */
export function landingOf(ball: ArcadeBall, pace: number): Landing {
  const floor = ArcadePaddle.TOP - ball.height;
  const distance = ball.isFalling ? Math.max(0, floor - ball.y) : ball.y + floor;
  const time = distance / Math.abs(ball.vy);
  // Rebounding between two walls is a straight path, folded up.
  const span = FIELD.width - ball.width;
  const unfolded = Math.abs(ball.x + ball.vx * time) % (2 * span);
  return { x: span - Math.abs(span - unfolded) + ball.width / 2, steps: time / pace };
}

/**
 * Plays as a person can: it looks at the field, and answers with a move and a launch.
 *
 *     game.step([autopilot.input(game)]);
 */
export class Autopilot {
  constructor(private readonly player = 0) {}

  input(game: Game): Input {
    const paddle = game.paddles[this.player]!;
    const landing = this.nextLanding(game, paddle);
    const goal = this.pickupInReach(game, paddle, landing) ?? this.stance(game, paddle, landing);
    return {
      move: paddle.directionTo(goal),
      launch: true,
      ...(game.offersSkip && { skip: true }),
      ...(game.choices.length > 0 && { pick: 0 }),
    };
  }

  /** The soonest ball that the paddle can get to. */
  private nextLanding(game: Game, paddle: ArcadePaddle): Landing | undefined {
    const free = game.balls.filter((ball) => !ball.hold && ball.y <= paddle.y + paddle.height);
    const landings = free.map((ball) => landingOf(ball, game.rally.pace));
    const inReach = landings.filter(({ x, steps }) => stepsToReach(paddle, x) <= steps + 1);
    return leastBy(inReach.length > 0 ? inReach : landings, ({ steps }) => steps);
  }

  /** The x of a welcome pickup, if there is time to catch it and still get back to the ball. */
  private pickupInReach(
    game: Game,
    paddle: ArcadePaddle,
    ball: Landing | undefined,
  ): number | undefined {
    const speed = Pickup.SPEED * game.rally.traits.pickupSpeed;
    const arrivals = game.rally.pickups
      .filter((pickup) => !POWER_UPS[pickup.kind].isBad && pickup.y < paddle.y + paddle.height)
      .map((pickup) => ({
        x: pickup.centreX,
        steps: Math.max(
          (paddle.y - pickup.y - pickup.height) / speed,
          stepsToReach(paddle, pickup.centreX),
        ),
        lastChance: (paddle.y + paddle.height - pickup.y) / speed,
      }))
      .filter(({ x, steps, lastChance }) => {
        const wayBack = ball ? Math.abs(ball.x - x) / ArcadePaddle.SPEED : 0;
        return steps < lastChance && steps + wayBack + 3 < (ball?.steps ?? Infinity);
      });
    return leastBy(arrivals, ({ steps }) => steps)?.x;
  }

  /** Where to put the paddle's centre so that the return flies at the nearest brick. */
  private stance(game: Game, paddle: ArcadePaddle, landing: Landing | undefined): number {
    if (!landing) return paddle.centreX;
    return landing.x - (aimFrom(game, landing.x) * paddle.width) / 2;
  }
}

/** Where along the paddle, from -0.9 to 0.9, to meet a ball that comes down at `x`. */
export function aimFrom({ level, attempt, rally }: Game, x: number): number {
  // The straight way may be blocked. Another angle at each return will find a way round.
  if (level.hasObstacles && attempt.stalledSteps > seconds(4)) {
    return new Random(rally.returns).between(-0.8, 0.8);
  }
  const startY = ArcadePaddle.TOP - ArcadeBall.SIZE / 2;
  const brick = level.nearestBrick(x, startY);
  if (!brick) return 0;
  // The return has vx : vy = t : (1 - |t|). This is that, solved for t.
  const dx = brick.centreX - x;
  return clamp(dx / (Math.abs(dx) + startY - brick.centreY), -0.9, 0.9);
}

function stepsToReach(paddle: ArcadePaddle, x: number): number {
  return Math.max(0, Math.abs(x - paddle.centreX) - paddle.width / 2) / ArcadePaddle.SPEED;
}
