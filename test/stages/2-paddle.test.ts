// "Paddle is rendered and can be moved by the user."
import { ASIDE, Player } from './Player';
import { SETTINGS } from './settings';
import { expectNear, task } from './support/task';

task(
  'the paddle moves for as long as an arrow key is held',
  'Write heldDirection in sketch/main.ts, and move in sketch/Paddle.ts. A direction of -1 is left, and 1 is right.',
  () => {
    const player = new Player([ASIDE]);
    const start = player.paddle.x;
    player.sketch.hold('ArrowLeft', 10);
    const left = player.paddle.x;
    expect(left).toBeLessThan(start - 15);
    player.sketch.hold('ArrowRight', 20);
    expect(player.paddle.x).toBeGreaterThan(left + 15);
  },
);

task(
  'the paddle stops when the key is let go, and the ball goes with it',
  'In heldDirection of sketch/main.ts, give 0 when no arrow is held. In carry of sketch/Paddle.ts, go by where the paddle is now.',
  () => {
    const player = new Player([ASIDE]);
    player.sketch.hold('ArrowLeft', 15);
    player.sketch.run(30);
    const { x } = player.paddle;
    player.sketch.run(30);
    expectNear(player.paddle.x, x);
    expect(player.isOnPaddle(player.ball)).toBe(true);
  },
);

task(
  'the paddle stops at the walls',
  'In move of sketch/Paddle.ts, set the new x through this.placeAt.',
  () => {
    const player = new Player([ASIDE]);
    player.sketch.hold('ArrowLeft', 600);
    expectNear(player.paddle.x, 0, 5);
    player.sketch.hold('ArrowRight', 600);
    expectNear(player.paddle.x + player.paddle.width, SETTINGS.fieldWidth, 5);
  },
);
