import type { SeatStatus } from '../../sketch/arcade/formats/protocol/messages';
import type { Now } from '../../sketch/arcade/online/link';
import { HOLD_MS } from './limits';
import type { Member } from './Member';

/** A player's place in a room. It outlasts the connection, and its token proves whose it is. */
export class Seat {
  token?: string;
  visitor?: Member;
  /** Connected, with the tab in view and not paused. */
  isHere = false;
  wantsRematch = false;
  /** Whether its player went on purpose, and has not come back. */
  hasLeft = false;
  /** How many times in a row the match has paused because this player's inputs were late. */
  timesLate = 0;
  private heldUntil = 0;

  constructor(
    readonly player: 0 | 1,
    private readonly now: Now,
  ) {}

  /** Whether a watcher may ask for it. A connected player keeps it however long they pause. */
  get isOpen(): boolean {
    return !this.visitor && this.now() >= this.heldUntil;
  }

  get status(): SeatStatus {
    const { token, visitor, isHere, heldUntil, wantsRematch, hasLeft, timesLate } = this;
    const absence = visitor ? 'away' : token ? 'gone' : 'empty';
    return {
      state: isHere ? 'here' : absence,
      heldUntil: Math.round(heldUntil),
      wantsRematch,
      hasLeft,
      timesLate,
    };
  }

  /** Gives it to a new player. The old token stops working. */
  reserve(token: string): void {
    this.token = token;
    this.visitor = undefined;
    this.wantsRematch = false;
    this.timesLate = 0;
    this.hold();
  }

  hold(): void {
    this.heldUntil = this.now() + HOLD_MS;
  }

  /** The player's connection has gone. */
  vacate(): void {
    this.visitor = undefined;
    this.isHere = false;
    this.timesLate = 0;
    this.hold();
  }
}
