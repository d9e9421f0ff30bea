// "Ball can collide with the paddle."
import { ASIDE, Player } from './Player';
import { task } from './support/task';

task(
  'the ball comes back up from the paddle',
  'Write meet in sketch/Paddle.ts. overlaps says whether two boxes touch.',
  () => {
    const player = new Player([ASIDE]);
    player.launch();
    expect(player.returnFrom(0).vy).toBeLessThan(0);
  },
);

task(
  'a ball that comes down beside the paddle falls past it',
  'In meet of sketch/Paddle.ts, return the ball only if it overlaps the paddle. In move of sketch/Ball.ts, leave the bottom open.',
  () => {
    const player = new Player([ASIDE]);
    player.launch();
    expect(player.dodge()).toBe(true);
    expect(player.velocity().y).not.toBeLessThan(0);
  },
);
