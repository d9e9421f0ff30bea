import type { WebSocket } from 'ws';
import { Refusal } from '../../sketch/arcade/formats/protocol/messages';
import type { Link, Now } from '../../sketch/arcade/online/link';
import { Allowance } from './Allowance';
import type { Visitor } from './Visitor';

/** A browser answers these even from a hidden tab, and they keep a proxy from hanging up. */
const PING_MS = 5000;
const SILENCE_MS = 20_000;
/** How long the other end has to take its last messages, and agree to close. */
const FAREWELL_MS = 1000;
export const MOST_BACKLOG_BYTES = 4 * 1024 * 1024;

/** A WebSocket as the lobby's Link. It cuts off a client that is dead, or too slow to keep up. */
export class SocketLink implements Link {
  private pingAt: number;
  private deadline: number;
  private isClosing = false;

  constructor(
    private readonly socket: WebSocket,
    private readonly now: Now,
  ) {
    this.pingAt = now() + PING_MS;
    this.deadline = now() + SILENCE_MS;
  }

  serve(visitor: Visitor): void {
    const { socket } = this;
    socket.on('message', (data, isBinary) => {
      this.noteLife();
      try {
        if (isBinary) visitor.refuse(new Refusal('bad-message', 'Messages must be text.'));
        else visitor.receive(String(data));
      } catch (error) {
        // A fault of the server's own must not end the other rooms' matches.
        console.error(error);
        socket.terminate();
      }
    });
    // The lobby never sees these frames, so they have a rate limit of their own.
    const controlFrames = new Allowance(this.now, 10, 60);
    for (const frame of ['ping', 'pong']) {
      socket.on(frame, () => (controlFrames.spend() ? this.noteLife() : socket.terminate()));
    }
    // Such as a message over the limit. `ws` has already begun to close, with the reason.
    socket.on('error', () => visitor.leave());
    socket.on('close', () => visitor.leave());
  }

  send(text: string): void {
    if (this.socket.bufferedAmount > MOST_BACKLOG_BYTES) this.socket.terminate();
    else this.socket.send(text);
  }

  close(): void {
    this.isClosing = true;
    this.deadline = this.now() + FAREWELL_MS;
    this.socket.close(1000);
  }

  tick(): void {
    const time = this.now();
    if (time > this.deadline) return this.socket.terminate();
    if (time < this.pingAt) return;
    this.pingAt = time + PING_MS;
    this.socket.ping();
  }

  private noteLife(): void {
    if (!this.isClosing) this.deadline = this.now() + SILENCE_MS;
  }
}
