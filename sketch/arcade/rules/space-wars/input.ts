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
