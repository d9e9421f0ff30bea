import { compactLevel, type CompactLevel } from '../formats/protocol/compact-level';
import { MOST_LEVELS, MOST_MESSAGE_BYTES, Refusal } from '../formats/protocol/messages';
import type { LevelData } from '../rules/breaker/ArcadeLevel';

/** Left for the rest of the message. */
const ENVELOPE_BYTES = 100;

/** Levels as a message holds them. Too many are refused here, since the server would only hang up. */
export function parcelLevels(levels: readonly LevelData[]): CompactLevel[] | Refusal {
  const packed = levels.map(({ name, author, bricks }) => compactLevel({ name, author, bricks }));
  const { length } = new TextEncoder().encode(JSON.stringify(packed));
  if (levels.length > MOST_LEVELS || length > MOST_MESSAGE_BYTES - ENVELOPE_BYTES) {
    return new Refusal(
      'too-large',
      `A room holds up to ${MOST_LEVELS} levels and 1 MB, about 40,000 bricks. Open fewer levels.`,
    );
  }
  return packed;
}
