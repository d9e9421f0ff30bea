import type { CompactLevel } from '../../sketch/arcade/formats/protocol/compact-level';
import { Refusal, type MessageOf } from '../../sketch/arcade/formats/protocol/messages';
import type { Link, Now } from '../../sketch/arcade/online/link';
import { leastBy } from '../../sketch/arcade/rules/lists';
import { Allowance } from './Allowance';
import { RoomLevels } from './RoomLevels';
import { GREETING_MS, HOLD_MS, LIMITS, MB, type Limits } from './limits';
import { Quota } from './Quota';
import { Room } from './Room';
import { Visitor, type Reception } from './Visitor';

/** Without 0, O, 1 and I, which are mixed up when read from a projector. Each is 5 bits. */
const LETTERS = '23456789ABCDEFGHJKLMNPQRSTUVWXYZ';
const CODE_LENGTH = 12;
const TOKEN_LENGTH = 26;

/** The whole server but for its sockets and timer: it lets connections in, and keeps the rooms. */
export class Lobby implements Reception {
  readonly rooms = new Map<string, Room>();
  readonly visitors = new Set<Visitor>();
  private readonly transfers = new Map<string, Allowance>();
  private readonly connections: Quota;
  private readonly roomCount: Quota;
  private readonly levelBytes: Quota;

  /** `randomBelow` gives a whole number that nobody can foresee. */
  constructor(
    private readonly now: Now,
    private readonly randomBelow: (limit: number) => number,
    private readonly limits: Limits = LIMITS,
  ) {
    this.connections = new Quota('connections', limits);
    this.roomCount = new Quota('rooms', limits);
    this.levelBytes = new Quota('levelBytes', limits);
  }

  accept(link: Link, address: string): Visitor {
    const visitor = new Visitor(link, address, this, this.now);
    visitor.attempt(() => {
      this.connections.check(address, 1);
      this.connections.add(address, 1);
      this.visitors.add(visitor);
    });
    return visitor;
  }

  forget(visitor: Visitor): void {
    if (this.visitors.delete(visitor)) this.connections.add(visitor.address, -1);
  }

  createRoom(address: string, packed: CompactLevel[]): Room {
    this.makeSpace(this.roomCount, address, 1);
    const levels = this.levelSetOf(packed);
    this.makeSpace(this.levelBytes, address, levels.size);
    this.roomCount.add(address, 1);
    this.levelBytes.add(address, levels.size);
    const code = this.randomWord(CODE_LENGTH);
    const room = new Room(code, address, levels, this.now, () => this.randomWord(TOKEN_LENGTH));
    this.rooms.set(code, room);
    return room;
  }

  changeLevels(room: Room, packed: CompactLevel[]): void {
    const levels = this.levelSetOf(packed);
    const growth = levels.size - room.match.levelSet.size;
    this.makeSpace(this.levelBytes, room.owner, growth);
    this.levelBytes.add(room.owner, growth);
    room.startMatch(levels, 'levels');
  }

  join(visitor: Visitor, message: MessageOf<'join'>): void {
    const room = this.rooms.get(message.code);
    if (!room) {
      throw new Refusal(
        'unknown-room',
        'There is no such room. Check the link: a room closes when its server stops, or when it has been empty for 20 minutes.',
      );
    }
    const seat = room.seatClaimedBy(message);
    if (!seat && room.visitors.size >= this.limits.visitors) {
      throw new Refusal('full', `That room is full: it holds ${this.limits.visitors} people.`);
    }
    this.chargeTransfer(visitor.address, room.match.levelSet.textLength);
    visitor.room = room;
    room.enter(visitor, seat);
  }

  /** Levels are costly to read and to write. This goes by address, so redialling gains nothing. */
  chargeTransfer(address: string, bytes: number): void {
    const allowance = this.transfers.get(address) ?? new Allowance(this.now, 2 * MB, 64 * MB);
    this.transfers.set(address, allowance);
    if (allowance.spend(bytes)) return;
    throw new Refusal(
      'too-fast',
      'The server is busy with levels for your address. Try again soon.',
    );
  }

  /** Call it several times a second. */
  tick(): void {
    for (const room of this.rooms.values()) {
      const reason = room.reasonToClose;
      if (!reason) {
        room.tick();
        continue;
      }
      const refusal = new Refusal('closed', `The room was closed, because ${reason}.`);
      for (const visitor of room.visitors) visitor.refuse(refusal);
      this.free(room);
    }
    for (const visitor of this.visitors) {
      if (!visitor.room && this.now() - visitor.arrivedAt > GREETING_MS) visitor.leave();
    }
    for (const [address, allowance] of this.transfers) {
      if (allowance.isFull) this.transfers.delete(address);
    }
  }

  close(): void {
    const refusal = new Refusal('closed', 'The server has been shut down.');
    for (const visitor of this.visitors) visitor.refuse(refusal);
  }

  /** Closes the rooms that have been empty longest until `amount` fits, or throws a Refusal. */
  private makeSpace(quota: Quota, address: string, amount: number): void {
    while (quota.limitPassed(address, amount)) {
      const whose = quota.limitPassed(address, amount);
      const spare = [...this.rooms.values()].filter(
        (room) => room.emptyFor > HOLD_MS && (whose === 'server' || room.owner === address),
      );
      const oldest = leastBy(spare, (room) => -room.emptyFor);
      if (!oldest) break;
      this.free(oldest);
    }
    quota.check(address, amount);
  }

  private free(room: Room): void {
    this.rooms.delete(room.code);
    this.roomCount.add(room.owner, -1);
    this.levelBytes.add(room.owner, -room.match.levelSet.size);
  }

  private levelSetOf(packed: CompactLevel[]): RoomLevels {
    const inUse = [...this.rooms.values()].map((room) => room.match.levelSet);
    return RoomLevels.of(packed, inUse);
  }

  private randomWord(length: number): string {
    return Array.from({ length }, () => LETTERS[this.randomBelow(LETTERS.length)]).join('');
  }
}
