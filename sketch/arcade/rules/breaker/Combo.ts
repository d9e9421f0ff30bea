import type { Traits } from './traits';

const BRICKS_A_RISE = 5;

/** Bricks broken in quick succession. Every fifth one raises what a brick's score is multiplied by. */
export class Combo {
  count = 0;
  stepsLeft = 0;

  constructor(private readonly rally: { readonly traits: Traits }) {}

  get multiplier(): number {
    return Math.min(1 + Math.floor(this.count / BRICKS_A_RISE), this.rally.traits.mostMultiplier);
  }

  /** A hit that only damages a brick keeps the combo going, but does not add to it. */
  noteHit(hasBroken: boolean): void {
    if (hasBroken) this.count++;
    this.stepsLeft = this.rally.traits.comboWindow;
  }

  tick(): void {
    if (this.stepsLeft > 0 && --this.stepsLeft === 0) this.count = 0;
  }
}
