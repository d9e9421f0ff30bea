// What an item that plays for itself, or an instructor's check, can ask of a Breakout.
import { leastBy } from '../../../common/lists';
import { PlayOver } from '../../../marker/driver/Driver';
import { gap } from '../../../marker/driver/geometry';
import type { Shape } from '../../../marker/observations';
import { SCOREBOARD } from '../bricks/Family';
import { once } from '../bricks/TrackedBrick';
import type { BreakoutDriver } from '../sightings';
import { reopen } from '../steering/opening';
import { TrackedGame } from '../steering/TrackedGame';

const games = new WeakMap<BreakoutDriver, TrackedGame>();
const opened = new WeakSet<BreakoutDriver>();

/** The game as the marker follows it, from the first time that anything asks. */
export function tracked(driver: BreakoutDriver): TrackedGame {
  if (!games.has(driver)) {
    games.set(driver, new TrackedGame(driver));
    games.get(driver)!.lookNow();
  }
  return games.get(driver)!;
}

/** Gets past the menus as the trials did, and leaves the ball unserved. */
export async function openGame(driver: BreakoutDriver): Promise<TrackedGame> {
  if (!opened.has(driver)) {
    opened.add(driver);
    for (const action of driver.plan.opener) await driver.perform(action);
    await reopen(driver);
    // What was followed on a menu is no part of the game.
    games.delete(driver);
  }
  return tracked(driver);
}

/** Opens the game and serves. After a lost ball, it serves the next. */
export async function startPlay(driver: BreakoutDriver): Promise<boolean> {
  return !!driver.plan.ball && (await openGame(driver)).serve();
}

/** A ball that has flown is known wherever it stops. One that has not is the nearest to the paddle. */
function ballsOf({ balls, paddle }: TrackedGame): Shape[] {
  const drawn = balls.all.filter(({ missingFor }) => missingFor === 0);
  const waiting = drawn.filter(
    (ball) => balls.isFamiliar(ball) && ball.shape.y > SCOREBOARD && ball.shape.y < paddle.bottom,
  );
  const flown = drawn.filter((ball) => balls.hasFlown(ball));
  const found = flown.length > 0 ? flown : [leastBy(waiting, ({ shape }) => gap(shape, paddle))];
  return found.flatMap((ball) => ball?.shape ?? []);
}

function paddlesOf({ paddle }: TrackedGame): Shape[] {
  const { look, bounds, twins, isDrawn } = paddle;
  return isDrawn ? [{ ...look, ...bounds }, ...twins] : [];
}

function bricksOf({ bricks }: TrackedGame): Shape[] {
  const standing = bricks.standing.filter(
    (brick) => brick.family.isPlain && !brick.isDebris(bricks.frame),
  );
  return once(standing).map(({ shape }) => shape);
}

export function findPart(driver: BreakoutDriver, part: string): Shape[] | undefined {
  if (part === 'bricks') return bricksOf(tracked(driver));
  if (part !== 'paddle' && part !== 'ball') return undefined;
  // An empty list would tell a check that the part is not drawn, which the marker does not know.
  if (!driver.plan[part]) throw new PlayOver(`The marker could not pick out the ${part}.`);
  return (part === 'paddle' ? paddlesOf : ballsOf)(tracked(driver));
}
