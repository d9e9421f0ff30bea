import { clamp } from '../../../algorithms';
import { FULL_TURN, toRadians } from '../../../space-wars/rotation';
import { Ship } from '../../../space-wars/Ship';
import { wrap } from '../../../space-wars/wrap';
import type { Collider } from './contact';

/** The brief's ship, which can also be turned by keys and be hit by a rock. */
export class ArcadeShip extends Ship implements Collider {
  static readonly TURN_SPEED = toRadians(4.5);
  /** Less than the hull reaches, so that a graze is a near miss. */
  static readonly RADIUS = 0.016;

  radius = ArcadeShip.RADIUS;

  /** `direction` runs from -1 (anticlockwise at full speed) to 1 (clockwise at full speed). */
  turn(direction: number): void {
    const heading = this.heading + clamp(direction, -1, 1) * ArcadeShip.TURN_SPEED;
    this.heading = wrap(heading / FULL_TURN) * FULL_TURN;
  }
}
