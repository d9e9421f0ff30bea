import type { Item } from '../../../marker/Item';
import { Ruling } from '../../../marker/judge/Ruling';
import type { FlightEvidence } from '../FlightEvidence';
import { EDGES } from '../sightings';

const FAULTS = {
  gone: 'leaves, and does not come back',
  kept: 'does not get across',
  moved: 'jumps to a place that is not the opposite edge',
};

export const wrap: Item<FlightEvidence> = {
  id: 'wrap',
  title: 'The ship re-enters across all four edges',
  needs: () => ['ship', 'heading', 'boost'],
  unseen: 'The marker could not fly the ship across all four edges.',

  judge(evidence) {
    const failed = evidence.failedEdges;
    const { edge, outcome } = failed[0] ?? {};
    // One failure may be a rock that was in the way.
    if (failed.length > 1 && outcome && outcome !== 'wrapped') {
      return Ruling.fail(
        failed,
        `At the ${edge} edge the ship ${FAULTS[outcome]}. Take the fractional part of x and of y, and mind that % keeps a minus sign.`,
      );
    }
    const crossings = evidence.all('edge').filter((seen) => seen.outcome === 'wrapped');
    const edges = Object.values(EDGES).flat();
    if (!edges.every((each) => crossings.some((seen) => seen.edge === each))) return undefined;
    return Ruling.pass(
      crossings,
      'The ship re-entered at the opposite side across all four edges.',
    );
  },
};
