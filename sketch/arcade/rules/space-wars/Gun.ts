/** The steps between two shots while the trigger is held, and the fewest when it is tapped. */
const HELD_GAP = 13;
const TAPPED_GAP = 5;

/** Decides in which steps the trigger gives a shot. */
export class Gun {
  stepsSinceShot = HELD_GAP;
  wasHeld = false;
  /** A tap that came too soon is fired as soon as it may be, so that none is lost. */
  owesShot = false;

  /** Call once a step. True if it fires. */
  step(isHeld: boolean): boolean {
    this.owesShot ||= isHeld && !this.wasHeld;
    this.wasHeld = isHeld;
    this.stepsSinceShot++;
    const fires = this.owesShot
      ? this.stepsSinceShot >= TAPPED_GAP
      : isHeld && this.stepsSinceShot >= HELD_GAP;
    if (fires) {
      this.stepsSinceShot = 0;
      this.owesShot = false;
    }
    return fires;
  }
}
