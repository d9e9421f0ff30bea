import type { BrickTracker } from '../bricks/BrickTracker';
import type { TrackedBrick } from '../bricks/TrackedBrick';

/** What a shot at each kind of thing is worth, beside 1 for a brick that is known to break. */
const WORTH = {
  icon: 0.2,
  stubborn: 0.01,
  untried: 0.5,
  unlikely: 0.1,
  tough: 0.2,
  forEachHit: 0.1,
};
/** A brick of a new colour that has taken this many hits is tough. */
const TOUGH = 4;

/** How much it is worth to aim at a brick. */
export function worth(brick: TrackedBrick, bricks: BrickTracker): number {
  const { family, stubborn, hits, shape } = brick;
  if (brick.isDebris(bricks.frame) || family.isScenery) return 0;
  // Until something breaks, going on at one brick is the quickest way to learn if it ever will.
  if (bricks.counts.destroyed === 0)
    return (family.isIcon ? WORTH.icon : 1) + (stubborn ? 0 : hits);
  if (stubborn) return WORTH.stubborn;
  if (!family.breaks) return family.isPlain ? WORTH.untried : WORTH.unlikely;
  return bricks.brokenPaints.has(shape.paint) || hits < TOUGH
    ? 1
    : WORTH.tough + hits * WORTH.forEachHit;
}
