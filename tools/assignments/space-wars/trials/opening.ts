// The way from a page's first screen into flight, and what an instructor's check can ask of it.
import { leastBy } from '../../../common/lists';
import { likelyActions } from '../../../marker/driver/actions';
import type { Shape } from '../../../marker/observations';
import { partsIn } from '../ship/parts';
import type { FlightDriver, Part } from '../sightings';
import { distance } from '../../../marker/driver/geometry';

/** Words that ask the player to start. "Hold to start the boosters" does not. */
const WAITING = /^\W*(start|play|begin|new game)( game)?\W*$|\bto (start|play|begin)\W*$/i;
const MOST_ACTIONS = 6;
/** Long enough for a title to go, and for a sprite to be drawn. */
const SETTLING_SECONDS = 0.3;

/** Does what a player would while the page asks for it. Says whether it has stopped asking. */
export async function open(driver: FlightDriver): Promise<boolean> {
  const isWaiting = (): boolean =>
    [...driver.field.captions.map(({ words }) => words), ...driver.page.readPage()].some((line) =>
      WAITING.test(line),
    );
  for (const action of isWaiting() ? likelyActions(driver).slice(0, MOST_ACTIONS) : []) {
    await driver.perform(action);
    if (await driver.waitUntil(() => !isWaiting(), SETTLING_SECONDS)) break;
  }
  await driver.waitUntil(() => false, SETTLING_SECONDS);
  return !isWaiting();
}

/** The part that the survey took for the ship's hull. */
export function hullAmong(parts: Part[], { plan: { hull } }: FlightDriver): Part | undefined {
  const alike = parts.filter(({ form, paint }) => form === hull?.form && paint === hull.paint);
  return leastBy(alike, (part) => distance(part, hull!) / 10 + Math.abs(part.size - hull!.size));
}

export async function startPlay(driver: FlightDriver): Promise<boolean> {
  await open(driver);
  return !!hullAmong(partsIn(driver.field), driver);
}

export function findPart(driver: FlightDriver, name: string): Shape[] | undefined {
  if (name !== 'ship') return undefined;
  const hull = hullAmong(partsIn(driver.field), driver);
  return hull ? [{ ...hull.box, paint: hull.paint, kind: 'figure', alpha: 1, scale: 1 }] : [];
}
