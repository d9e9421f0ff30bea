// A brick that the ball hits is removed, and the ball bounces.
import { task } from '../support/task';
import { Player } from './Player';

task(
  'the ball removes a brick, and comes back down',
  'Write hitBrick in sketch/Game.ts. Turn the ball only once, even when it overlaps two bricks.',
  () => {
    const player = new Player();
    const before = player.bricks.length;
    player.serve();
    expect(player.rallyUntil(() => player.bricks.length < before, 600)).toBe(true);
    player.sketch.run(2);
    expect(player.velocity().y).toBeGreaterThan(0);
    expect(before - player.bricks.length).toBeLessThanOrEqual(4);
  },
);
