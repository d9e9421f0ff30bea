import type { Box } from '../../../algorithms';
import { FIELD } from '../../../Body';
import { ArcadeBrick } from './ArcadeBrick';
import { BRICKS_BOTTOM } from './field';

/** Bricks that overlap by less than this only share an edge that was rounded. */
export const SEAM = 0.05;

const AROUND = [-1, 0, 1].flatMap((down) => [-1, 0, 1].map((across) => ({ across, down })));

/**
 * For each growing brick, the plain bricks that may grow round it. They are made with the level and
 * have no hit points until they grow, so a snapshot and the grid treat them like any other brick.
 */
export function planSprouts(bricks: readonly ArcadeBrick[]): Map<ArcadeBrick, ArcadeBrick[]> {
  const growing = bricks.filter((brick) => brick.behaviour?.grows);
  return new Map(growing.map((brick) => [brick, sproutsOf(brick)]));
}

function sproutsOf({ x, y, id, width, height }: ArcadeBrick): ArcadeBrick[] {
  return AROUND.filter(({ across, down }) => across !== 0 || down !== 0)
    .map(({ across, down }) => ({ x: x + across * width, y: y + down * height, width, height }))
    .filter(isInField)
    .map((place) => Object.assign(ArcadeBrick.from({ ...place, id }), { hp: 0 }));
}

function isInField({ x, y, width, height }: Box): boolean {
  return (
    x > -SEAM && y > -SEAM && x + width < FIELD.width + SEAM && y + height < BRICKS_BOTTOM + SEAM
  );
}
