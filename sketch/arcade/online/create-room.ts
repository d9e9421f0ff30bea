import type { CompactLevel } from '../formats/protocol/compact-level';
import {
  PROTOCOL_VERSION,
  readServerMessage,
  Refusal,
  type ClientMessage,
  type MessageOf,
} from '../formats/protocol/messages';
import type { OpenLink, Link } from './link';

// A function, since making an error while the page loads delays its first frame.
export const unreachable = (): Refusal => new Refusal('unreachable', 'No Breaker server answered.');

/** Asks once for a room, and calls `done` with it or with why not. Close the link to give up. */
export function createRoom(
  dial: OpenLink,
  levels: CompactLevel[],
  done: (result: MessageOf<'created'> | Refusal) => void,
): Link {
  const request: ClientMessage = { type: 'create', version: PROTOCOL_VERSION, levels };
  const link = dial({
    opened: () => link.send(JSON.stringify(request)),
    received: (text) => {
      link.close();
      const answer = readServerMessage(text);
      done(answer instanceof Refusal || answer.type === 'created' ? answer : unreachable());
    },
    closed: () => done(unreachable()),
  });
  return link;
}
