import type { Rewindable } from '../Timeline';
import type { SpaceEvent } from './events';
import type { Collider } from './contact';
import type { PilotInput } from './input';
import { ArcadeShip } from './ArcadeShip';

/** The fields of a class without its methods: what `{ ...rock }` gives, and JSON can hold. */
export type PlainData<T> = {
  [Key in keyof T as T[Key] extends (...args: never[]) => unknown ? never : Key]: T[Key];
};

export interface FlightSnapshot {
  steps: number;
  isBoosting: boolean;
  ship: PlainData<ArcadeShip>;
}

/** A ship and its pilot: what free flight and the game have in common. */
export abstract class Flight implements Rewindable<PilotInput, SpaceEvent> {
  readonly ship = new ArcadeShip();
  steps = 0;
  /** Whether the boosters fired in the last step. */
  isBoosting = false;

  abstract step(input?: PilotInput): SpaceEvent[];
  /** Another in the same state, which can be played on without changing this one. */
  abstract copy(): Flight;

  /** All that is on the field. */
  get flyers(): Collider[] {
    return this.hasShip ? [this.ship] : [];
  }

  get hasShip(): boolean {
    return true;
  }

  snapshot(): FlightSnapshot {
    return { steps: this.steps, isBoosting: this.isBoosting, ship: { ...this.ship } };
  }

  restore({ steps, isBoosting, ship }: FlightSnapshot): void {
    this.steps = steps;
    this.isBoosting = isBoosting;
    Object.assign(this.ship, ship);
  }

  /** The first half of every step: the nose turns, and then the boosters fire. */
  protected steer({ heading, turn, boost = false }: PilotInput): SpaceEvent[] {
    this.steps++;
    if (heading !== undefined) this.ship.heading = heading;
    if (turn) this.ship.turn(turn);
    const ignites = !this.isBoosting;
    this.isBoosting = boost && this.hasShip;
    if (!this.isBoosting) return [];
    this.ship.boost();
    return [{ type: 'boost', ignites }];
  }
}
