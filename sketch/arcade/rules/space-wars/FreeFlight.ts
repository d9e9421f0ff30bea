import type { SpaceEvent } from './events';
import { Flight } from './Flight';
import { checkPilotInput, type PilotInput } from './input';

/** The brief's applet: one ship, with no friction and nothing to hit. */
export class FreeFlight extends Flight {
  step(input: PilotInput = {}): SpaceEvent[] {
    checkPilotInput(input);
    const { ship } = this;
    ship.k1 = input.k1 ?? ship.k1;
    ship.k2 = input.k2 ?? ship.k2;
    const events = this.steer(input);
    ship.move();
    return events;
  }

  copy(): FreeFlight {
    const copy = new FreeFlight();
    copy.restore(this.snapshot());
    return copy;
  }
}
