// The ball bounces off the paddle.
import { task } from '../support/task';
import { PADDLE_TOP, Player } from './Player';

task('a click serves the ball', 'Write serve in sketch/Game.ts.', () => {
  expect(Player.inOpenField().serve()).toBe(true);
});

task(
  'the ball comes back up from the paddle',
  'Write meet in sketch/Paddle.ts. overlaps says whether two boxes touch.',
  () => {
    const player = Player.inOpenField();
    player.serve();
    expect(player.rallyUntil(() => player.velocity().y < 0, 600)).toBe(true);
    expect(player.ball.y).toBeGreaterThan(PADDLE_TOP - 50);
  },
);

task(
  'a ball that comes down beside the paddle falls past it',
  'In meet of sketch/Paddle.ts, turn the ball only if it overlaps the paddle.',
  () => {
    const player = Player.inOpenField();
    player.serve();
    expect(player.dodgeUntil(PADDLE_TOP + 5)).toBe(true);
  },
);
