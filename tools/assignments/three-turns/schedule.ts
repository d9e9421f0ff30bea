// Puts a submission through Breaker's trials, less those of its return curve, and then this brief's own.
import type { Venue } from '../../marker/Checklist';
import { SCRIPT_WORK } from '../../marker/limits';
import type { Settings, Sighting } from '../../marker/observations';
import { paddleHit } from '../breaker/items/paddle-hit';
import { lessonsFrom, Schedule } from '../breaker/schedule';
import type { Device } from '../breaker/sightings';
import { loss } from './items/loss';
import { turns } from './items/turns';
import { walls } from './items/walls';
import { inBreakersNames } from './settings';
import type { TurnsEvidence, TurnsPlan, TurnsSighting } from './sightings';

const TRIES = 3;
/** Most ports of this brief follow the mouse, and each way that does nothing costs a load. */
const DEVICES: Device[] = ['mouse', 'arrows', 'letters', 'drag'];

/**
 * The items of Breaker whose trials show each of ours. To settle its own `paddle-hit` it would
 * risk balls on the paddle's tips, and here a rally needs them all to clear 100 bricks.
 */
const SHOWN_BY: Record<string, string[]> = {
  'paddle-hit': ['brick-hit'],
  'no-glue': ['brick-hit'],
  walls: ['brick-hit'],
  turns: ['loss'],
};

const isOwn = (seen: Sighting): seen is TurnsSighting =>
  ['turns', 'banner', 'prodded'].includes(seen.type);

export async function runTrials(
  venue: Venue,
  wanted: string[],
  settings: Settings,
): Promise<TurnsEvidence> {
  const shared = wanted.flatMap((id) => SHOWN_BY[id] ?? id);
  const trials = new Schedule(venue, shared, inBreakersNames(settings), DEVICES);
  await trials.playAnyBreakout();
  const found = trials.evidence;
  const evidence = Object.assign(found, { own: (found.observations as Sighting[]).filter(isOwn) });
  if (!evidence.hasBegun) return evidence;

  const repeat = async (own: TurnsPlan['own'], isNeeded: () => boolean): Promise<void> => {
    for (let attempt = 0; attempt < TRIES && !venue.stop && isNeeded(); attempt++) {
      const plan = { own, trial: 'script', attempt, seed: attempt, work: SCRIPT_WORK };
      const seen = await venue.run({ ...lessonsFrom(evidence), ...plan });
      evidence.observations.push(...seen);
      evidence.own.push(...(seen as Sighting[]).filter(isOwn));
    }
  };
  const wants = (...ids: string[]): boolean => ids.some((id) => wanted.includes(id));
  if (wants('paddle-hit', 'no-glue')) {
    await Object.assign(new Schedule(venue, ['paddle-hit'], evidence.settings), {
      evidence,
    }).measureReturns();
  }
  // A win's message is compared with that of a loss.
  await repeat(
    'turns',
    () => wants('turns', 'loss', 'win') && !turns.judge!(evidence) && !loss.judge!(evidence),
  );
  const canRally = evidence.answers && paddleHit.judge!(evidence)?.verdict === 'pass';
  await repeat('walls', () => wants('walls') && canRally && !walls.judge!(evidence));
  return evidence;
}
