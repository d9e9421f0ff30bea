// Decides which flights a submission is put through.
import { leastBy } from '../../common/lists';
import type { Venue } from '../../marker/Checklist';
import type { Item } from '../../marker/Item';
import { SCRIPT_WORK } from '../../marker/limits';
import type { Settings } from '../../marker/observations';
import { FlightEvidence } from './FlightEvidence';
import { FLOWN_ITEMS } from './items/index';
import type { FlightPlan, Lessons, Turn } from './sightings';
import { between } from './vectors';

/**
 * The headings of the flights, from the way the ship first points. They lie between the axes, so
 * that two flights meet all four edges, and off the diagonals, where a swapped sine and cosine are right.
 */
const HEADINGS = [22, 248, 112, 338];
/** One flight proves little. A ship that can be turned coasts along each axis, and is turned in a coast. */
const FEWEST_FLIGHTS = { fixed: 2, turned: 3 };

export function lessonsFrom(evidence: FlightEvidence): Lessons {
  const [turned, found] = [evidence.last('turned'), evidence.last('panel')];
  return { hull: evidence.ship?.hull, bar: turned?.bar, panel: found?.panel };
}

/** The shares of the scroll bar that come nearest to the headings. */
function sharesFor(turns: Turn[]): number[] {
  const nearest = HEADINGS.map((heading) => leastBy(turns, ({ angle }) => between(angle, heading)));
  return nearest.flatMap((turn) => turn?.share ?? []);
}

export async function runTrials(
  venue: Venue,
  wanted: string[],
  settings: Settings,
): Promise<FlightEvidence> {
  const evidence = new FlightEvidence(String(settings.flameColour));
  const run = async (
    plan: Pick<FlightPlan, 'trial' | 'attempt' | 'seed' | 'share' | 'turnTo'>,
  ): Promise<void> => {
    if (venue.stop) return;
    evidence.observations.push(
      ...(await venue.run({ ...lessonsFrom(evidence), ...plan, work: SCRIPT_WORK })),
    );
  };
  await run({ trial: 'survey', attempt: 0, seed: 0 });
  if (!evidence.ship || !evidence.last('panel')) return evidence;

  const shares = sharesFor(evidence.headings ?? []);
  const isOpen = (item: Item<FlightEvidence>): boolean =>
    wanted.includes(item.id) && (item.judge!(evidence)?.verdict ?? 'unsure') === 'unsure';
  const isNeeded = (attempt: number): boolean =>
    attempt < FEWEST_FLIGHTS[shares.length > 0 ? 'turned' : 'fixed'] ||
    (attempt < shares.length && FLOWN_ITEMS.some(isOpen));
  for (
    let attempt = 0;
    FLOWN_ITEMS.some(({ id }) => wanted.includes(id)) && isNeeded(attempt);
    attempt++
  ) {
    const plan = { trial: 'flight', attempt, seed: 0, share: shares[attempt] } as const;
    const known = new Set(evidence.failedEdges.map(({ edge }) => edge));
    await run({
      ...plan,
      turnTo: attempt % 2 === 1 ? shares[(attempt + 2) % shares.length] : undefined,
    });
    // A rock may have ended a flight at the very edge, so a first failure is tried again.
    const isFirstFailure = known.size === 0 && evidence.failedEdges.length > 0;
    if (isFirstFailure) await run({ ...plan, seed: attempt + 1 });
  }
  return evidence;
}
