import { leastBy } from '../../../../../sketch/arcade/rules/lists';
import { FULL_TURN } from '../../../../../sketch/space-wars/rotation';
import { ArcadeShip } from '../../../../../sketch/arcade/rules/space-wars/ArcadeShip';
import { Shot } from '../../../../../sketch/arcade/rules/space-wars/Shot';
import type { Space } from '../../../../../sketch/arcade/rules/space-wars/Space';
import { distance, gap } from '../../../../../sketch/arcade/rules/space-wars/contact';

/** The heading that sends a shot to where the nearest rock will be by then. */
export function aimOf({ ship, rocks }: Space) {
  const rock = leastBy(rocks, (each) => distance(ship, each) - each.radius);
  if (!rock) return ship.heading;
  const steps = distance(ship, rock) / Shot.SPEED;
  return Math.atan2(gap(ship.y, rock.y) + rock.vy * steps, gap(ship.x, rock.x) + rock.vx * steps);
}

/** A pilot with only a player's keys, who holds Fire and turns toward the nearest rock. */
export function pilot(space: Space) {
  const error = gap(space.ship.heading / FULL_TURN, aimOf(space) / FULL_TURN) * FULL_TURN;
  return { turn: Math.round(Math.max(-1, Math.min(1, error / ArcadeShip.TURN_SPEED))), fire: true };
}
