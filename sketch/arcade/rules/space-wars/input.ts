import { isObject, refuse } from '../refusals';

/** All that a pilot can do in one step. Whatever is left out is left alone. */
export interface PilotInput {
  /** Points the nose at once, as the slider does. In radians. */
  heading?: number;
  /** From -1 (anticlockwise at full speed) to 1 (clockwise at full speed). */
  turn?: number;
  boost?: boolean;
  /** Not in free flight. */
  fire?: boolean;
  /** Other values for the brief's constants. Only in free flight. */
  k1?: number;
  k2?: number;
}

/** Throws a RangeError for an input that would be ignored, or would make the ship's place NaN. */
export function checkPilotInput(input: PilotInput): void {
  if (!isObject(input as unknown) || Array.isArray(input)) {
    refuse('The input', 'an object such as { turn, boost }', input);
  }
  if (typeof (input.turn ?? 0) !== 'number') refuse('turn', 'a number from -1 to 1', input.turn);
  for (const name of ['heading', 'k1', 'k2'] as const) {
    if (!Number.isFinite(input[name] ?? 0)) refuse(name, 'a number', input[name]);
  }
}
