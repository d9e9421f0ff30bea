import type { Item } from '../../../marker/Item';
import { Ruling } from '../../../marker/judge/Ruling';
import type { FlightEvidence } from '../FlightEvidence';
import type { Observed } from '../sightings';
import { between } from '../vectors';
import { ASTRAY, BEHIND, burnsIn, byMost, flameAgrees, offNose } from './bearings';
import { heading } from './heading';

const FAULTS = {
  none: 'The ship does not move while the panel is held. Add K1·(cos θ, sin θ) to its velocity on every step in which the mouse is down.',
  steady:
    'The ship moves at one speed while the panel is held, and does not accelerate. Add to its velocity on every step.',
  unbidden: 'The ship accelerates while the panel is not held.',
};

function ruleOnBurn(seen: Observed<'burn'>): Ruling | undefined {
  const { motion, thrust, nose, flame } = seen;
  const astray = thrust === undefined ? 0 : offNose(seen, thrust);
  if (motion === 'unbidden' && astray > ASTRAY.fair) {
    return Ruling.unsure(
      'The ship accelerates by itself, so the marker could not tell what the panel adds.',
    );
  }
  if (motion !== 'faster') return Ruling.fail([seen], FAULTS[motion]);
  if (astray <= ASTRAY.fair || (nose.angles.length === 0 && flameAgrees(seen))) {
    return Ruling.pass([seen], 'Holding the panel accelerates the ship along its nose.');
  }
  if (nose.angles.length === 0) {
    return Ruling.unsure(
      'Holding the panel accelerates the ship, but the marker could not tell which end is its nose.',
    );
  }
  const reason = `Holding the panel accelerates the ship ${Math.round(astray)}° away from its nose. Use one θ for the picture and for the thrust, with its cosine for x and its sine for y.`;
  // A flame that is always lit is part of the outline, and may be its narrower end.
  const isLitBehind =
    flame?.shows === 'always' &&
    flame.angles.every((angle) => between(angle + 180, thrust!) < BEHIND);
  const isSure = astray >= ASTRAY.wrong && (nose.isPlain || !(flameAgrees(seen) || isLitBehind));
  return isSure ? Ruling.fail([seen], reason) : Ruling.unsure(reason);
}

export const boost: Item<FlightEvidence> = {
  id: 'boost',
  title: 'Holding the panel accelerates the ship along its nose',
  needs: () => ['ship', 'heading'],
  unseen: 'The marker found no panel that moves the ship.',

  judge(evidence) {
    if (evidence.last('scrolled') && !evidence.last('panel')?.moves) {
      return Ruling.unsure(
        'Holding the panel moves the scenery and not the ship, so the marker could not measure its flight.',
      );
    }
    if (evidence.last('unmoved')) {
      if (!evidence.last('crept')) return undefined;
      return Ruling.unsure(
        'Holding the panel moves the ship so little that the marker could not measure its flight. Check K1 and K2.',
      );
    }
    const ruling = byMost(burnsIn(evidence).map(ruleOnBurn));
    // A ship that is not drawn at its heading has no nose to fly along.
    const hasNoHeading =
      (heading.judge!(evidence) ?? heading.judgeGap!(evidence))?.verdict === 'fail';
    return ruling?.verdict !== 'pass' && hasNoHeading ? undefined : ruling;
  },

  judgeGap(evidence) {
    const seen = evidence.last('unmoved');
    if (!evidence.ship || !seen) return undefined;
    const key = evidence.last('panel')?.moves
      ? ' A key moves it, but the brief asks for a panel.'
      : '';
    return Ruling.fail(
      [seen],
      `The mouse was held down on each part of the page, and the ship did not move.${key}`,
    );
  },
};
