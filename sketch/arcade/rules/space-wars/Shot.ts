import { Drifter } from './Drifter';
import { polar } from '../../../space-wars/rotation';
import { ArcadeShip } from './ArcadeShip';
import { wrap } from '../../../space-wars/wrap';

export class Shot extends Drifter {
  static readonly RADIUS = 0.004;
  /** In widths per step, on top of the ship's own speed. */
  static readonly SPEED = 0.019;

  /** Too few for it to come all the way round to a ship at rest. */
  stepsLeft = 36;

  constructor() {
    super(Shot.RADIUS);
  }

  static firedBy(ship: ArcadeShip): Shot {
    const shot = new Shot();
    const nose = polar(ArcadeShip.NOSE, ship.heading);
    const push = polar(Shot.SPEED, ship.heading);
    const drift = ship.travel();
    shot.x = wrap(ship.x + nose.x);
    shot.y = wrap(ship.y + nose.y);
    shot.vx = drift.x + push.x;
    shot.vy = drift.y + push.y;
    return shot;
  }

  override move(): void {
    super.move();
    this.stepsLeft--;
  }
}
