// The ball bounces off the two sides and the top.
import { expectNear, task } from '../support/task';
import { Player } from './Player';
import { SETTINGS } from './settings';

const { fieldWidth, ballRadius } = SETTINGS;

task(
  'the ball meets each wall, and comes back from it',
  'In move of sketch/Ball.ts, send the ball away from a wall that it has gone past. Its right edge is at x + width.',
  () => {
    const player = Player.inOpenField();
    const [xs, ys]: [number[], number[]] = [[], []];
    player.serve();
    player.rallyUntil(
      () => void (xs.push(player.ball.x), ys.push(player.ball.y)),
      2 * fieldWidth + 300,
    );
    const size = 2 * ballRadius;
    expectNear(Math.min(...xs), 0, size + 5);
    expectNear(Math.max(...xs) + size, fieldWidth, size + 5);
    expectNear(Math.min(...ys), 0, size + 5);
  },
);
