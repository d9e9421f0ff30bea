import type { Item } from '../../../marker/Item';
import { Ruling } from '../../../marker/judge/Ruling';
import type { FlightEvidence } from '../FlightEvidence';
import type { Observed } from '../sightings';
import { between } from '../vectors';
import { BEHIND, burnsIn, byMost, flameAgrees, offNose } from './bearings';

function ruleOnFlame(seen: Observed<'burn'>, colour: string): Ruling | undefined {
  const { flame, nose, thrust } = seen;
  if (!flame) return undefined;
  if (flame.shows === 'nearly-red') {
    return Ruling.unsure(
      `A flame shows while the ship boosts, but it is only nearly ${colour}. Whether that counts is for the instructor.`,
    );
  }
  if (flame.shows === 'more-shapes') {
    return Ruling.unsure(
      `More is drawn at the ship while it boosts, but the marker could not tell it from the ${colour} that is always there.`,
    );
  }
  const isBehind = (angle: number): boolean =>
    nose.angles.length > 0
      ? offNose(seen, angle + 180) < BEHIND
      : between(angle + 180, thrust ?? angle) < BEHIND;
  if (flame.shows !== 'red') {
    const isAlways = flame.shows === 'always' && flame.angles.some(isBehind);
    return Ruling.fail(
      [seen],
      isAlways
        ? `As much ${colour} shows at the ship’s back when it coasts as when it boosts. Draw a flame while the panel is held, and only then.`
        : `No ${colour} flame shows at the ship’s back while it boosts.`,
    );
  }
  if (isBehind(flame.angle)) {
    return Ruling.pass(
      [seen],
      `A ${colour} flame shows at the ship’s back, and only while it boosts.`,
    );
  }
  const reason =
    'The flame is not at the ship’s back. Put it behind the model, and rotate it with the ship.';
  const isSure = nose.isPlain || (nose.angles.length > 0 && !flameAgrees(seen));
  return isSure ? Ruling.fail([seen], reason) : Ruling.unsure(reason);
}

export const flame: Item<FlightEvidence> = {
  id: 'flame',
  title: 'A red flame shows at the ship’s back, only while it boosts',
  settings: ['flameColour'],
  needs: (evidence) => ['ship', ...(evidence.last('panel') ? [] : ['boost'])],
  unseen: 'The marker could not get a clear look at the ship while it boosted.',

  judge(evidence) {
    const colour = evidence.flameColour.toLowerCase() === '#ff0000' ? 'red' : evidence.flameColour;
    return byMost(burnsIn(evidence).map((seen) => ruleOnFlame(seen, colour)));
  },
};
