// "Bricks are destroyed when hit by the ball."
import { rebound } from '../../sketch/algorithms';
import { ASIDE, Player } from './Player';
import { SETTINGS } from './settings';
import { task } from './support/task';

task(
  'Space launches the ball, and not just any key',
  'Write p.keyPressed in sketch/main.ts, launch in sketch/Game.ts, and move in sketch/Ball.ts.',
  () => {
    const player = new Player([ASIDE]);
    player.sketch.hold('x', 10);
    expect(player.isOnPaddle(player.ball)).toBe(true);
    player.launch();
    expect(player.velocity().y).toBeLessThan(0);
  },
);

task(
  'Space does not bring back a ball in flight',
  "In launch of sketch/Game.ts, do nothing unless the phase is 'ready'.",
  () => {
    const player = new Player([ASIDE]);
    player.sketch.hold(' ', 15);
    const { y } = player.ball;
    player.launch();
    expect(player.ball.y).toBeLessThanOrEqual(y);
  },
);

task(
  'the ball rebounds from the top',
  'In move of sketch/Ball.ts, turn a ball that has gone past a wall, and then call this.keepWithinWalls.',
  () => {
    const player = new Player([ASIDE]);
    player.launch();
    expect(player.sketch.until(() => player.ball.y < 2 * SETTINGS.speed)).toBe(true);
    player.sketch.run(20);
    expect(player.velocity().y).toBeGreaterThan(0);
    expect(player.ball.y).toBeGreaterThan(0);
  },
);

task(
  'rebound turns a box on the axis that is about to hit',
  "Write rebound in sketch/algorithms.ts from the brief, and return whether it turned the box. The brief's rec.x means rect.x.",
  () => {
    const brick = { x: 100, y: 100, width: 20, height: 10 };
    const boxes = [
      { x: 105, y: 112, width: 5, height: 5, vx: 1, vy: -4 },
      { x: 93, y: 102, width: 5, height: 5, vx: 4, vy: 1 },
      { x: 105, y: 120, width: 5, height: 5, vx: 1, vy: -4 },
    ];
    expect(boxes.map((box) => rebound(box, brick))).toEqual([true, true, false]);
    expect(boxes.map(({ vx, vy }) => `${vx}, ${vy}`)).toEqual(['1, 4', '-4, 1', '1, -4']);
  },
);

task(
  'the ball destroys a brick, and comes back down',
  'Write the loop of findStrike in sketch/Level.ts, and hit in sketch/Brick.ts.',
  () => {
    const brick = Player.brickInPath();
    const player = new Player([brick, ASIDE]);
    player.launch();
    player.sketch.until(() => player.velocity().y > 0);
    expect(player.ball.y).toBeGreaterThan(brick.y);
    expect(player.sketch.until(() => !player.shows(brick), 30)).toBe(true);
    expect(player.shows(ASIDE)).toBe(true);
  },
);

task(
  'at the seam of two bricks, the ball does not plough on',
  'In findStrike of sketch/Level.ts, give rebound a fresh copy of the ball for each brick, and never the ball itself.',
  () => {
    const seam = [-0.5, 0.5].map((share) => Player.brickInPath(share * SETTINGS.brickWidth));
    const player = new Player([...seam, ASIDE]);
    player.launch();
    player.sketch.until(() => player.velocity().y > 0);
    expect(player.ball.y).toBeGreaterThan(seam[0]!.y);
  },
);
