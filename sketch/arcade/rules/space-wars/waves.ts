import type { Point } from '../geometry';
import { leastBy } from '../lists';
import type { Random } from '../Random';
import { Rock } from './Rock';
import { FULL_TURN, polar } from '../../../space-wars/rotation';
import { distance } from './contact';
import { wrap } from '../../../space-wars/wrap';

const MOST_ROCKS = 12;
const FASTEST_PACE = 2.5;
/** A new ship is content with this much room between it and every rock. */
const ENOUGH_ROOM = 0.15;
/** Where a new ship may appear, with the middle first. */
const BERTHS = [0.5, 0.3, 0.7, 0.1, 0.9].flatMap((x, _, all) => all.map((y) => ({ x, y })));

/** How many times faster than in the first wave the rocks of `wave` fly. */
export function paceOf(wave: number): number {
  return Math.min(1 + 0.07 * (wave - 1), FASTEST_PACE);
}

/** Four large rocks in the first wave and one more in each after it, in a ring far from the ship. */
export function makeWave(wave: number, ship: Point, random: Random): Rock[] {
  const count = Math.min(3 + wave, MOST_ROCKS);
  return Array.from({ length: count }, (_, index) => {
    const bearing = (FULL_TURN * (index + random.between(0, 0.8))) / count;
    // No further than 0.5, beyond which a rock would be getting nearer from the other side.
    const offset = polar(random.between(0.36, 0.5), bearing);
    const at = { x: wrap(ship.x + offset.x), y: wrap(ship.y + offset.y) };
    return Rock.make('large', at, random.between(0, FULL_TURN), paceOf(wave), random);
  });
}

/** The distance from `point` to the edge of the nearest rock. */
export function roomAt(point: Point, rocks: readonly Rock[]): number {
  return Math.min(...rocks.map((rock) => distance(point, rock) - rock.radius));
}

/** The middle of the field if it is clear, or else a place that is, or else the clearest. */
export function safestBerth(rocks: readonly Rock[]): Point {
  return leastBy(BERTHS, (berth) => -Math.min(roomAt(berth, rocks), ENOUGH_ROOM))!;
}
