/** All that a player can do in one step. */
export interface Input {
  /** From -1 (left at full speed) to 1 (right at full speed). */
  move: number;
  launch: boolean;
}

export const NO_INPUT: Readonly<Input> = { move: 0, launch: false };
