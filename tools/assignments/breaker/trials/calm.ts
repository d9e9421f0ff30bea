// The run to compare an ending with: no ball is missed in it, and the level is not cleared.
import { Pilot } from '../steering/Pilot';
import { TrackedGame } from '../steering/TrackedGame';
import type { BreakoutDriver } from '../sightings';

/** The first try keeps the ball up and away from the bricks. If that fails, the second never serves. */
export async function keepCalm(driver: BreakoutDriver): Promise<void> {
  const { attempt, until = 0 } = driver.plan;
  const game = new TrackedGame(driver);
  const pilot = new Pilot(game);
  pilot.worth = () => -1;
  driver.page.keepPixels(false);
  try {
    if (attempt === 0) await game.serve();
    await game.until(until - driver.seconds, () => (pilot.steer(), game.calm.isOver));
  } finally {
    game.reportAsides();
  }
}
