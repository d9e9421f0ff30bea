// What the items that play a level of the marker's own have in common.
import { PlayOver } from '../../../marker/driver/Driver';
import { Ruling } from '../../../marker/judge/Ruling';
import type { BreakoutEvidence } from '../BreakoutEvidence';
import type { TrackedBrick } from '../bricks/TrackedBrick';
import type { Level } from '../LevelFiles';
import { laidAs } from '../levels';
import type { BreakoutDriver } from '../sightings';
import type { Pilot } from '../steering/Pilot';
import type { TrackedGame } from '../steering/TrackedGame';
import { openGame } from './script';

/** A shot that takes longer than this, with all its misses, will not be made. */
const LONGEST_SECONDS = 240;

/** The standing bricks in the order of a level's own, if they lie as it says. */
export function bricksAs(game: TrackedGame, level: Level): TrackedBrick[] | undefined {
  for (const family of game.level.families) {
    const laid = laidAs(
      level,
      family.map((brick) => ({ ...brick.shape, brick })),
    );
    if (laid) return laid.map(({ brick }) => brick);
  }
  return undefined;
}

/** Opens the game on a level that it has been given, serves, and gives that level's bricks. */
export async function openLevel(
  driver: BreakoutDriver,
  level: Level,
  variesServe = true,
): Promise<{ game: TrackedGame; bricks: TrackedBrick[] }> {
  await driver.giveLevel(level);
  const game = await openGame(driver);
  let bricks = bricksAs(game, level);
  const isServed = await game.serve(
    variesServe && driver.plan.attempt > 0 ? game.anyPlace() : undefined,
  );
  bricks = bricksAs(game, level) ?? bricks;
  if (!isServed || !bricks) throw new PlayOver('The game did not start on the marker’s level.');
  return { game, bricks };
}

/** Keeps a ball in play until `done` holds, and says whether it came to that. */
export async function playUntil(
  game: TrackedGame,
  pilot: Pick<Pilot, 'steer' | 'idleContacts'>,
  done: () => unknown,
): Promise<boolean> {
  const { driver, balls, bricks } = game;
  const end = driver.seconds + LONGEST_SECONDS;
  driver.page.keepPixels(false);
  while (!done()) {
    if (driver.seconds > end || (balls.flying.length === 0 && !(await game.serve())))
      return !!done();
    pilot.steer();
    await game.frame();
    pilot.idleContacts =
      bricks.progressAt === bricks.frame ? 0 : pilot.idleContacts + game.settled.length;
  }
  // The ruling's picture needs a frame that was really painted.
  driver.page.keepPixels(true);
  await game.frame();
  return true;
}

const WHY_NOT = {
  none: 'the game has no level file',
  bundle: 'the game’s level is hidden in a finished bundle',
  foreign: 'the game’s level file is not in the brief’s format',
  file: 'the game did not show the one that it was given',
};

/** The `judge` of such an item. It gives nothing when the item can be played. */
export function unlessPlayable(evidence: BreakoutEvidence): Ruling | undefined {
  const source = evidence.last('level-source');
  if (!source || source.shows === 'given' || !evidence.hasBegun) return undefined;
  return Ruling.unsure(`This needs a level of the marker’s own, and ${WHY_NOT[source.kind]}.`);
}
