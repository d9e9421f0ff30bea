import { clamp } from '../../algorithms';
import { STEPS_PER_SECOND } from '../rules/time';

const STEP_MS = 1000 / STEPS_PER_SECOND;
/** Time beyond this in one frame is dropped, so that a stall is not fast-forwarded. */
const LONGEST_FRAME_MS = 100;

/** Turns frames at any rate into exactly 60 steps a second. */
export class Clock {
  private unspentMs = 0;

  /** How far the present lies between the last step and the next, from 0 to 1. */
  get blend(): number {
    return clamp(this.unspentMs / STEP_MS, 0, 1);
  }

  /** How many steps are due, now that another `elapsedMs` have passed. */
  advance(elapsedMs: number, speed = 1): number {
    this.unspentMs += clamp(elapsedMs, 0, LONGEST_FRAME_MS) * speed;
    // The millionth keeps rounding from holding back a step that is exactly due.
    const steps = Math.floor(this.unspentMs / STEP_MS + 1e-6);
    this.unspentMs -= steps * STEP_MS;
    return steps;
  }
}
