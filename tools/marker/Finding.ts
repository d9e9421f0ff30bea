export type ItemId =
  'window' | 'paddle' | 'bricks' | 'brick-hit' | 'paddle-hit' | 'velocity' | 'win' | 'loss';

/** What a result says of one item. */
export interface Finding {
  verdict: 'pass' | 'fail' | 'unsure';
  reason: string;
}
