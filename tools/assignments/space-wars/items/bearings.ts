// What `boost` and `flame` share: which way the ship pointed in a burn, and what most burns showed.
import { Ruling } from '../../../marker/judge/Ruling';
import type { FlightEvidence } from '../FlightEvidence';
import type { Observed } from '../sightings';
import { between } from '../vectors';

/** A field that is not square bends a thrust by up to the first, in degrees. The second is a fault. */
export const ASTRAY = { fair: 22, wrong: 35 };
/** A flame is at the back if it is within this many degrees of it. */
export const BEHIND = 50;

/** How far a direction is from the nearest way in which the ship's outline points. */
export function offNose({ nose }: Observed<'burn'>, angle: number): number {
  return Math.min(...nose.angles.map((each) => between(each, angle)));
}

/** Whether the flame shot out behind the thrust. Then only a plain outline can say that both are wrong. */
export function flameAgrees({ flame, thrust }: Observed<'burn'>): boolean {
  return (
    flame?.shows === 'red' && thrust !== undefined && between(flame.angle + 180, thrust) < BEHIND
  );
}

/**
 * The burns of all flights. An outline may be misread at some headings. So once the nose, the flame
 * and the thrust have agreed, a flame and a thrust that agree with each other, and not with the
 * outline, show where the nose is.
 */
export function burnsIn(evidence: FlightEvidence): Observed<'burn'>[] {
  const burns = evidence.all('burn');
  const haveAgreed = burns.some(
    (seen) => flameAgrees(seen) && offNose(seen, seen.thrust!) <= ASTRAY.fair,
  );
  const isMisread = (seen: Observed<'burn'>): boolean =>
    seen.flame?.shows === 'red' &&
    flameAgrees(seen) &&
    [seen.thrust!, seen.flame.angle + 180].every((angle) => offNose(seen, angle) > BEHIND);
  return burns.map((seen) =>
    haveAgreed && isMisread(seen) ? { ...seen, nose: { angles: [], isPlain: false } } : seen,
  );
}

/** A rock or a spark may spoil one flight, so it takes two to fail a game, and most to pass it. */
export function byMost(rulings: (Ruling | undefined)[]): Ruling | undefined {
  const those = (verdict: Ruling['verdict']): Ruling[] =>
    rulings.filter((ruling): ruling is Ruling => ruling?.verdict === verdict);
  const [passes, fails, doubts] = [those('pass'), those('fail'), those('unsure')];
  if (fails.length >= 2 && 2 * fails.length >= passes.length) return fails[0];
  if (passes.length > 2 * fails.length && passes.length > doubts.length) return passes[0];
  return (
    doubts[0] ?? (fails[0] && Ruling.unsure(`Only one flight showed this. ${fails[0].reason}`))
  );
}
