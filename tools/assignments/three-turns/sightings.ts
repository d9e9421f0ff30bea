// What the trials of this brief add to those of any Breakout.
import type { Driver } from '../../marker/driver/Driver';
import type { BreakoutEvidence } from '../breaker/BreakoutEvidence';
import type { BreakoutPlan, BreakoutSighting } from '../breaker/sightings';
import type { Lives } from '../breaker/trials/lives';

export type TurnsSighting =
  /** Every ball was let fall, until the game ended or had plainly gone on too long. */
  | ({ type: 'turns' } & Lives)
  /** A ball that had only gone straight up and down was played again, after a click and Space. */
  | { type: 'prodded' }
  /** A picture or a symbol came with the end of the game. It may be a message that cannot be read. */
  | { type: 'banner'; after: 'win' | 'loss' };

export interface TurnsPlan extends BreakoutPlan {
  /** One of this brief's own trials, which is carried out in place of `trial`. */
  own?: 'turns' | 'walls';
}

export type TurnsDriver = Driver<TurnsPlan, BreakoutSighting | TurnsSighting>;

export type TurnsEvidence = BreakoutEvidence & { own: TurnsSighting[] };

export function ownOf<Type extends TurnsSighting['type']>(
  { own }: TurnsEvidence,
  type: Type,
): Extract<TurnsSighting, { type: Type }>[] {
  return own.filter((seen): seen is Extract<TurnsSighting, { type: Type }> => seen.type === type);
}
