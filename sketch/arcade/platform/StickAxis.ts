/** An axis that has moved this far was moved by a hand, and not by its own noise. */
const LEAST_MOVE = 0.1;
/** An axis that is first seen nearer to the middle than this belongs to a worn stick at rest. */
const MOST_WEAR = 0.4;

/**
 * One axis of a gamepad. Worn sticks rest off centre, and pedals and other devices that a browser
 * lists as gamepads rest at -1, so an axis reads 0 until it has been seen to move.
 */
export class StickAxis {
  /** From -1 to 1. */
  tilt = 0;
  /** Whether the last reading showed a hand at work. */
  wasMoved = false;
  private isInUse = false;
  private readonly wear: number;
  /** The reading when it last moved. */
  private settled: number;

  constructor(firstReading: number) {
    this.settled = firstReading;
    this.wear = Math.abs(firstReading) < MOST_WEAR ? firstReading : 0;
  }

  read(reading: number, deadZone: number): void {
    this.wasMoved = Math.abs(reading - this.settled) > LEAST_MOVE;
    if (this.wasMoved) {
      this.settled = reading;
      this.isInUse = true;
    }
    // On the side that it leans to, the dead zone reaches past its resting place.
    const isOnWornSide = reading * this.wear > 0;
    const dead = Math.max(deadZone, isOnWornSide ? 1.2 * Math.abs(this.wear) : 0);
    const beyond = Math.max(0, Math.abs(reading) - dead) / (1 - dead);
    this.tilt = this.isInUse && beyond > 0 ? Math.sign(reading) * beyond : 0;
  }

  /** Another device has taken over, so this reads 0 until it next moves. */
  release(): void {
    this.isInUse = false;
    this.tilt = 0;
  }
}
