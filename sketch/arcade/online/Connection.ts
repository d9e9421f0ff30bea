import {
  readServerMessage,
  Refusal,
  type ClientMessage,
  type ServerMessage,
} from '../formats/protocol/messages';
import type { OpenLink, Link, Now } from './link';
import { ServerClock } from './ServerClock';

const PING_MS = 1000;
const REDIAL_MS = 1000;
/** A link that answers no ping for this long is dead, though it may never say so. */
const SILENCE_MS = 5000;
/** Longer, since the levels may be on their way ahead of the answer. */
const FIRST_SILENCE_MS = 20_000;
/** One refusal may be a proxy or a network changing. This many in a row are not. */
const REFUSALS_OF_A_GONE_SERVER = 3;
/** By then the server has closed the room, if it is there at all. */
const GIVE_UP_MS = 25 * 60_000;

/**
 * Why there is no link. A server that has gone is told by its computer's turning each dial away,
 * where a broken network says nothing at all.
 */
export type Outage = 'brief' | 'server-gone' | 'no-answer';

/** A link to the server that notices when it has died, and dials again until it is turned away. */
export class Connection {
  readonly clock: ServerClock;
  /** Why it has ended for good, if it has. */
  refusal?: Refusal;
  /** Whether any link has failed yet. */
  hasDropped = false;
  private link?: Link;
  private isOpen = false;
  private isClosed = false;
  private answers = 0;
  /** Since the last link that opened: when it ended, and how each dial after it has failed. */
  private failures?: { since: number; refused: number; unanswered: number };
  /** When it began to wait for the link to open, or for a ping's answer. */
  private waitingSince?: number;
  /** When to ping, or to dial if there is no link. */
  private nextAt = 0;

  /** `greeting` gives the first message for each new link. */
  constructor(
    private readonly dial: OpenLink,
    private readonly now: Now,
    private readonly greeting: () => ClientMessage,
    private readonly onMessage: (message: ServerMessage) => void,
    private readonly onDrop: () => void,
  ) {
    this.clock = new ServerClock(now);
    this.open();
  }

  get outage(): Outage | undefined {
    if (!this.failures) return undefined;
    if (this.failures.refused >= REFUSALS_OF_A_GONE_SERVER) return 'server-gone';
    return this.failures.unanswered > 0 ? 'no-answer' : 'brief';
  }

  /** Call it a few times a second, also while the page is hidden. */
  tick(): void {
    if (this.isClosed) return;
    if (this.failures && this.now() - this.failures.since > GIVE_UP_MS) {
      this.close(
        new Refusal('unreachable', 'The server has gone: it has not answered for 25 minutes.'),
      );
    } else if (this.waitingSince !== undefined) {
      const limit = this.isOpen && this.answers < 2 ? FIRST_SILENCE_MS : SILENCE_MS;
      if (this.now() - this.waitingSince > limit) this.fail('unanswered');
    } else if (this.now() >= this.nextAt) {
      if (this.link) this.ping();
      else this.open();
    }
  }

  send(message: ClientMessage): void {
    if (this.isOpen) this.link?.send(JSON.stringify(message));
  }

  /** Gives up this link. Another is dialled shortly. */
  drop(): void {
    this.link?.close();
    this.link = this.waitingSince = undefined;
    this.isOpen = false;
    this.hasDropped = true;
    this.failures ??= { since: this.now(), refused: 0, unanswered: 0 };
    this.nextAt = this.now() + REDIAL_MS;
    this.onDrop();
  }

  close(refusal?: Refusal): void {
    this.isClosed = true;
    this.refusal = refusal;
    this.drop();
  }

  private fail(how: 'refused' | 'unanswered'): void {
    if (this.failures && how === 'unanswered') this.failures.refused = 0;
    if (this.failures) this.failures[how]++;
    this.drop();
  }

  private open(): void {
    this.waitingSince = this.now();
    this.answers = 0;
    this.link = this.dial({
      opened: () => {
        this.isOpen = true;
        this.failures = undefined;
        // The ping goes first, so that the server's time is known before anything depends on it.
        this.ping();
        this.send(this.greeting());
      },
      received: (text) => this.receive(text),
      closed: () => this.fail('refused'),
    });
  }

  private ping(): void {
    this.waitingSince = this.now();
    this.nextAt = this.now() + PING_MS;
    this.send({ type: 'ping' });
  }

  private receive(text: string): void {
    const message = readServerMessage(text);
    if (message instanceof Refusal) return this.close(message);
    if (message.type !== 'pong') return this.onMessage(message);
    if (this.waitingSince !== undefined) this.clock.note(this.waitingSince, message.time);
    this.waitingSince = undefined;
    this.answers++;
  }
}
