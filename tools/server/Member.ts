import type { Refusal, ServerMessage } from '../../sketch/arcade/formats/protocol/messages';
import type { Link } from '../../sketch/arcade/online/link';

/** Somebody in a room. This is all that the room and its seats need to know of a connection. */
export interface Member {
  readonly link: Link;
  readonly address: string;
  send(message: ServerMessage): void;
  refuse(refusal: Refusal): void;
}
