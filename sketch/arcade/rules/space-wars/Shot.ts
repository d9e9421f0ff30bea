import { Flyer } from './Flyer';
import { polar } from './rotation';
import { Ship } from './Ship';
import { wrap } from './wrap';

export class Shot extends Flyer {
  static readonly RADIUS = 0.004;
  /** In widths per step, on top of the ship's own speed. */
  static readonly SPEED = 0.019;

  /** Too few for it to come all the way round to a ship at rest. */
  stepsLeft = 36;

  constructor() {
    super(Shot.RADIUS);
  }

  static firedBy(ship: Ship): Shot {
    const shot = new Shot();
    const nose = polar(Ship.NOSE, ship.heading);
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
