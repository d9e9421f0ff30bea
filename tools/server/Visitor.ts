import type { CompactLevel } from '../../sketch/arcade/formats/protocol/compact-level';
import {
  MOST_MESSAGE_BYTES,
  readClientMessage,
  Refusal,
  type ClientMessage,
  type MessageOf,
  type ServerMessage,
} from '../../sketch/arcade/formats/protocol/messages';
import type { Link, Now } from '../../sketch/arcade/online/link';
import { Allowance } from './Allowance';
import type { Member } from './Member';
import type { Room } from './Room';

/** Only a message that holds levels is longer than this. */
const SMALL_MESSAGE = 2048;

/** What a connection can ask of the server as a whole. Each may throw a Refusal. */
export interface Reception {
  createRoom(address: string, levels: CompactLevel[]): Room;
  changeLevels(room: Room, levels: CompactLevel[]): void;
  join(visitor: Visitor, message: MessageOf<'join'>): void;
  chargeTransfer(address: string, bytes: number): void;
  forget(visitor: Visitor): void;
}

/** One connection, as the server sees it. Whatever it does wrong ends it, and nothing else. */
export class Visitor implements Member {
  readonly arrivedAt: number;
  room?: Room;
  private hasLeft = false;
  // A page sends 31 messages a second, and a stalled link delivers several seconds' worth at once.
  private readonly messages: Allowance;
  private readonly bytes: Allowance;
  /** For the messages that make the server write to the whole room. */
  private readonly requests: Allowance;

  constructor(
    readonly link: Link,
    readonly address: string,
    private readonly lobby: Reception,
    private readonly now: Now,
  ) {
    this.arrivedAt = now();
    this.messages = new Allowance(now, 120, 600);
    this.bytes = new Allowance(now, 64 * 1024, 3 * MOST_MESSAGE_BYTES);
    this.requests = new Allowance(now, 10, 60);
  }

  receive(text: string): void {
    if (this.hasLeft) return;
    this.attempt(() => {
      this.charge(this.messages, 1);
      this.charge(this.bytes, text.length);
      if (text.length > SMALL_MESSAGE) this.lobby.chargeTransfer(this.address, text.length);
      const message = readClientMessage(text);
      if (message instanceof Refusal) throw message;
      if (message.type !== 'input' && message.type !== 'ping') this.charge(this.requests, 1);
      if (message.type === 'ping') this.send({ type: 'pong', time: Math.round(this.now()) });
      else if (this.room) this.actInRoom(this.room, message);
      else this.actInLobby(message);
    });
  }

  /** Runs `action`, and ends the connection if that throws a Refusal. */
  attempt(action: () => void): void {
    try {
      action();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.refuse(error);
    }
  }

  send(message: ServerMessage): void {
    this.link.send(JSON.stringify(message));
  }

  refuse({ reason, message }: Refusal): void {
    this.send({ type: 'refused', reason, text: message });
    this.leave();
  }

  /** Call it also when the link has closed by itself. */
  leave(): void {
    if (this.hasLeft) return;
    this.hasLeft = true;
    this.link.close();
    this.room?.leave(this);
    this.lobby.forget(this);
  }

  private actInLobby(message: ClientMessage): void {
    if (message.type === 'join') return this.lobby.join(this, message);
    if (message.type !== 'create') throw outOfPlace(message);
    const { code, seats } = this.lobby.createRoom(this.address, message.levels);
    this.send({ type: 'created', code, token: seats[0].token! });
    this.leave();
  }

  private actInRoom(room: Room, message: ClientMessage): void {
    if (message.type === 'create' || message.type === 'join') throw outOfPlace(message);
    if (message.type === 'sit') return room.sit(this);
    const seat = room.seatOf(this);
    if (message.type === 'leave') {
      if (seat) seat.hasLeft = true;
      return this.leave();
    }
    // No fault: it may have been sent just before its sender lost the seat.
    if (!seat) return;
    if (message.type === 'input') room.addInputs(seat, message);
    if (message.type === 'presence') room.setPresence(seat, message.here);
    if (message.type === 'rematch') room.askRematch(seat);
    if (message.type === 'levels' && seat.player === 0)
      this.lobby.changeLevels(room, message.levels);
  }

  private charge(allowance: Allowance, amount: number): void {
    if (!allowance.spend(amount))
      throw new Refusal('too-fast', 'The page sent too much, too fast.');
  }
}

function outOfPlace({ type }: ClientMessage): Refusal {
  return new Refusal('bad-message', `The page sent "${type}" at the wrong time.`);
}
