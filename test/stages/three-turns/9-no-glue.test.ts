// "Just before the ball is going to pass the paddle level, move the paddle quickly so that the
// paddle collides with the ball rather than vice-versa."
import { centreOf } from '../support/Canvas';
import { task } from '../support/task';
import { PADDLE_TOP, Player } from './Player';
import { SETTINGS } from './settings';

task(
  'a paddle that is driven into the ball does not get it glued',
  'In meet of sketch/Paddle.ts, see that a ball which is still inside the paddle is not turned a second time.',
  () => {
    const player = Player.inOpenField();
    player.serve();
    player.dodgeUntil(PADDLE_TOP - SETTINGS.ballRadius / 2);
    const directions = Array.from({ length: 12 }, () => {
      player.sketch.moveMouse(centreOf(player.ball).x);
      return Math.sign(player.velocity().y);
    });
    const turns = directions.filter((direction, index) => direction === -directions[index - 1]!);
    expect(turns.length).toBeLessThanOrEqual(1);
  },
);
