// What an item that plays for itself, or an instructor's check, can ask of a Breakout.
import { alike } from '../../../marker/driver/geometry';
import type { Shape } from '../../../marker/observations';
import type { BreakoutDriver } from '../sightings';
import { reopen } from '../steering/opening';
import { TrackedGame } from '../steering/TrackedGame';

/** Gets past the menus as the trials did, and serves the ball. */
export async function startPlay(driver: BreakoutDriver): Promise<boolean> {
  const { opener, ball } = driver.plan;
  if (!ball) return false;
  for (const action of opener) await driver.perform(action);
  await reopen(driver);
  return new TrackedGame(driver, ball).serve();
}

export function findPart(driver: BreakoutDriver, part: string): Shape[] | undefined {
  const { paddle, ball } = driver.plan;
  const sample = { paddle: paddle?.shape, ball: ball?.shape }[part];
  return sample && driver.shapes.filter((shape) => alike(shape, sample));
}
