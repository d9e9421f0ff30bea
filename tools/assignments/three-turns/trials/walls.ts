// Keeps the ball up until it has met all three walls.
import { PRODS } from '../../../marker/driver/actions';
import { SIDES, type Side } from '../../breaker/sightings';
import { Pilot } from '../../breaker/steering/Pilot';
import type { TrackedGame } from '../../breaker/steering/TrackedGame';
import { cannotAim } from '../../breaker/stretches';
import type { Track } from '../../breaker/tracking/Track';
import { openGame } from '../../breaker/trials/script';
import type { TurnsDriver } from '../sightings';

/** Long enough to dig through ten rows to the top. */
const LONGEST_SECONDS = 240;
/** A ball that has harmed no brick for this many frames is caught in a loop. */
const IDLE_FRAMES = 3000;
/** A ball that has slid along a wall for this many steps was stopped by it, and not turned. */
const SLIDING_STEPS = 30;
/** A ball is at a wall when it is this near, and slides along it while it moves less than this across. */
const AT_WALL = { gap: 2, step: 0.001 };

/** The wall against which a ball lies, if it neither goes through it nor comes away. */
function wallAlong({ shape, dx, dy }: Track, width: number): Side | undefined {
  const reach = shape.w / 2 + AT_WALL.gap;
  if (Math.abs(dy) < AT_WALL.step && shape.y < reach) return 'top';
  if (Math.abs(dx) > AT_WALL.step) return undefined;
  return shape.x < reach ? 'left' : shape.x > width - reach ? 'right' : undefined;
}

/** Plays one ball. Gives the wall that failed to turn it, if one did. */
async function playBall(game: TrackedGame, isDone: () => boolean): Promise<Side | undefined> {
  const { driver, balls } = game;
  const pilot = new Pilot(game);
  let slid = 0;
  while (balls.flying[0] && !isDone()) {
    const ball = balls.flying[0];
    pilot.steer();
    await game.frame();
    const wall = wallAlong(ball, driver.width);
    // A ball may be sent straight up beside a wall, so only one that came in at a slant counts.
    const wasSlanted =
      slid > 0 || ball.path.slice(-4).some(({ x, y }) => x !== ball.shape.x && y !== ball.shape.y);
    if (ball.stepped) slid = wall && wasSlanted && !game.isDeciding ? slid + 1 : 0;
    if (slid > SLIDING_STEPS) return wall;
  }
  return game.ended && game.escapeOf(game.ended);
}

export async function tryWalls(driver: TurnsDriver): Promise<void> {
  const game = await openGame(driver);
  const isDone = (): boolean =>
    driver.seconds > LONGEST_SECONDS ||
    driver.frames - game.bricks.progressAt > IDLE_FRAMES ||
    game.walls.metAround(game.plainBricks).length === SIDES.length;
  driver.page.keepPixels(driver.plan.pictures);
  try {
    // A ball that sets off by itself may still wait for the player to send it aside.
    const prods = cannotAim(game.contacts) && (await game.serve()) ? PRODS : [];
    for (const action of prods) await driver.perform(action);
    let side: Side | undefined;
    while (!side && !isDone() && (await game.serve())) side = await playBall(game, isDone);
    if (side) driver.report({ type: 'escaped', side });
    const hasPlayed = game.contacts.length > driver.plan.contacts.length;
    if (prods.length > 0 && hasPlayed) driver.report({ type: 'prodded' });
    await game.picture('walls');
  } finally {
    game.reportAsides();
  }
}
