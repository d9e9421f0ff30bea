import type { Observation, Question } from '../observations';

/** A `step` says that the game moves on, a `pulse` that the page is not stuck, `memory` neither. */
export interface Sign {
  type: 'sign';
  of: 'step' | 'pulse' | 'memory';
  /** The memory in use. */
  bytes: number;
}

/** All that the page sends. It says `gave-up` when it stops waiting for a file to load. */
export type TabMessage = Observation | Question | Sign | { type: 'gave-up' };
