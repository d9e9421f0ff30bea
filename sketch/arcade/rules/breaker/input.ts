import { checkOneOf, isObject, refuse } from '../refusals';
import type { GameOptions } from './options';

/** All that a player can do in one step. */
export interface Input {
  /** From -1 (left at full speed) to 1 (right at full speed). */
  move: number;
  launch: boolean;
  /** With the `pointer` option: the x at which to put the paddle's centre, in place of a move. */
  to?: number;
  /** Accepts the offer of the next level, if there is one. */
  skip?: boolean;
  /** In an endless run: which of the game's `choices` to take, from 0 to 2. */
  pick?: number;
}

export const NO_INPUT: Readonly<Input> = { move: 0, launch: false };

/** Throws a RangeError for inputs that would be misread. A missing input or field is no move. */
export function checkInputs(inputs: readonly Input[], options: GameOptions): void {
  if (!Array.isArray(inputs as unknown))
    refuse('The inputs', 'an array with one for each player', inputs);
  for (const input of inputs) {
    if (input === undefined || input === null) continue;
    if (!isObject(input as unknown) || Array.isArray(input))
      refuse('An input', 'an object such as { move, launch }', input);
    const { move, launch, to, skip, pick } = input;
    if (typeof (move ?? 0) !== 'number') refuse('move', 'a number from -1 to 1', move);
    if (typeof launch === 'string') refuse('launch', 'true or false', launch);
    if (skip !== undefined) checkOneOf('skip', skip, [true, false]);
    if (pick !== undefined) checkOneOf('pick', pick, [0, 1, 2]);
    if (to === undefined) continue;
    if (!Number.isFinite(to)) refuse('to', 'a number', to);
    if (!options.pointer) throw new RangeError('An input has `to` only with the pointer option.');
  }
}
