// A brick with "powerup": "multiball" drops something. Catching it brings more balls.
import { ASIDE, Player } from './Player';
import { centreOf, type Shape } from './support/Canvas';
import { task } from './support/task';

/** A game in which such a brick has just been destroyed, and a way to find what it dropped. */
function dropped(powerup = 'multiball'): { player: Player; drop: () => Shape | undefined } {
  const brick = { ...Player.brickInPath(), powerup };
  const player = new Player([brick, ASIDE]);
  const known = new Set(
    player.shapes.filter(({ y }) => Math.abs(y - brick.y) > 20).map(({ look }) => look),
  );
  player.launch();
  player.rallyUntil(() => !player.shows(brick));
  player.sketch.run(2);
  return {
    player,
    drop: () => player.shapes.find(({ look, y }) => !known.has(look) && y > brick.y - 20),
  };
}

/** A game in which the paddle has kept the ball up until the power-up came down on it. */
function caught(): Player {
  const { player, drop } = dropped();
  player.rallyUntil(() => !drop() || player.balls.length > 1);
  player.sketch.run(5);
  return player;
}

task(
  'the brick drops a power-up, which falls',
  'Add a class PowerUp in sketch/PowerUp.ts. In sketch/Game.ts, make one where such a brick is destroyed, add it to bodies, and move it down on each step.',
  () => {
    const { player, drop } = dropped();
    const first = drop();
    expect(first).toBeDefined();
    player.sketch.run(10);
    expect(drop()?.y).toBeGreaterThan(first!.y);
    expect(player.balls).toHaveLength(1);
  },
);

task(
  'catching it brings more balls',
  'In sketch/Game.ts, keep a list of balls, and add to it when a power-up overlaps the paddle.',
  () => {
    expect(caught().balls.length).toBeGreaterThan(1);
  },
);

task(
  'the game goes on while one ball is left',
  'In checkLoss of sketch/Game.ts, take the lost balls out of the list, and lose only when it is empty.',
  () => {
    const player = caught();
    const inPlay = () => player.balls.filter(({ y }) => y < player.paddle.y + player.paddle.height);
    const count = inPlay().length;
    player.sketch.until(() => {
      const [lowest] = inPlay().sort((a, b) => b.y - a.y);
      if (lowest) player.steerTo(centreOf(lowest).x < player.sketch.p.width / 2 ? Infinity : 0);
      return inPlay().length < count;
    });
    const gone = player.balls.length;
    player.sketch.until(() => player.balls.length < gone, 30);
    const before = JSON.stringify(inPlay());
    player.sketch.run(1);
    expect(JSON.stringify(inPlay())).not.toBe(before);
  },
);

task(
  'a power-up that your game does not know does no harm',
  'In from of sketch/Level.ts, take only the names that your game knows, and leave any other out.',
  () => {
    const { player } = dropped('teapot');
    expect(player.returnFrom(0).vy).toBeLessThan(0);
  },
);
