// Decides which flights a submission is put through.
import { leastBy } from '../../common/lists';
import type { Venue } from '../../marker/Checklist';
import { SCRIPT_WORK } from '../../marker/limits';
import type { Settings } from '../../marker/observations';
import { FlightEvidence } from './FlightEvidence';
import type { FlightPlan, Lessons, Turn } from './sightings';
import { between } from './vectors';

/**
 * The headings of the flights, from the way the ship first points. They lie between the axes, so
 * that each flight meets two edges, and off the diagonals, where a swapped sine and cosine are right.
 */
const HEADINGS = [25, 115, 205, 295];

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
  _wanted: string[],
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

  const turned = evidence.last('turned');
  const shares = turned && !turned.keepsTurning && !turned.swings ? sharesFor(turned.turns) : [];
  // A ship that cannot be turned is flown twice all the same, since one flight proves little.
  for (let attempt = 0; attempt < Math.max(2, shares.length); attempt++) {
    const plan = { trial: 'flight', attempt, seed: 0, share: shares[attempt] } as const;
    const known = new Set(evidence.failedEdges.map(({ edge }) => edge));
    await run({ ...plan, turnTo: attempt % 2 === 1 ? shares[attempt - 1] : undefined });
    // A rock may have ended a flight at the very edge, so a first failure is tried again.
    const isFirstFailure = known.size === 0 && evidence.failedEdges.length > 0;
    if (isFirstFailure) await run({ ...plan, seed: attempt + 1 });
  }
  return evidence;
}
