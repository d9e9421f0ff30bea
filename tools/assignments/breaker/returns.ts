// The returns that were measured, which the reports plot over the brief's curve.
import type { BreakoutEvidence } from './BreakoutEvidence';
import { isMeasured } from './stretches';

const MOST_RETURNS = 60;

/** Where the ball met the paddle, from -1 to 1, and its degrees from straight up as it left. */
export interface Return {
  offset: number;
  angle: number;
}

export function measuredReturns({ contacts }: BreakoutEvidence): Return[] {
  const rounded = contacts
    .filter(
      (contact) => isMeasured(contact) || (contact.outcome === 'flat' && !contact.paddleMoving),
    )
    .map(({ offset, angle }) => ({ offset: Number(offset.toFixed(2)), angle: Math.round(angle!) }));
  const distinct = new Map(rounded.map((each) => [`${each.offset} ${each.angle}`, each]));
  return [...distinct.values()].slice(0, MOST_RETURNS).sort((a, b) => a.offset - b.offset);
}
