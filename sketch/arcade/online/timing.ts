import type { Run } from '../formats/protocol/messages';
import { seconds, STEPS_PER_SECOND } from '../rules/time';

export const STEP_MS = 1000 / STEPS_PER_SECOND;
/** A match pauses when a player's inputs are this many steps late. */
export const PATIENCE = seconds(1);
/** A page plays no more steps than this past the last that the server confirmed. */
export const LONGEST_GUESS = seconds(1.5);

/** The step that a run should have reached at the server's time `time`. */
export function stepAt(run: Run, time: number): number {
  return run.step + (time - run.at) / STEP_MS;
}
