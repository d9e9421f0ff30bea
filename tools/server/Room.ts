import {
  Refusal,
  type MessageOf,
  type ServerMessage,
} from '../../sketch/arcade/formats/protocol/messages';
import { checksum } from '../../sketch/arcade/online/checksum';
import type { Now } from '../../sketch/arcade/online/link';
import { seconds } from '../../sketch/arcade/rules/time';
import { Allowance } from './Allowance';
import type { RoomLevels } from './RoomLevels';
import { EMPTY_MS, IDLE_MS, ROOM_WORK } from './limits';
import { Match } from './Match';
import { Seat } from './Seat';
import type { Member } from './Member';

/** After this many steps without a pause, a player who was late counts as on time again. */
const STEADY_STEPS = seconds(2);

/** Two seats, any watchers, and the match that runs while both players are here. */
export class Room {
  readonly seats: [Seat, Seat];
  readonly visitors = new Set<Member>();
  match: Match;
  /** It outlasts a match, so that starting another gains nothing. */
  private readonly work: Allowance;
  private runs = 0;
  private leftAt: number;
  private playedAt: number;

  constructor(
    readonly code: string,
    /** The address whose quotas it counts against. */
    readonly owner: string,
    levels: RoomLevels,
    private readonly now: Now,
    private readonly newToken: () => string,
  ) {
    this.seats = [new Seat(0, now), new Seat(1, now)];
    this.seats[0].reserve(newToken());
    this.work = new Allowance(now, ROOM_WORK.perSecond, ROOM_WORK.burst);
    this.match = new Match(levels, this.work);
    this.leftAt = this.playedAt = now();
  }

  /** For how many milliseconds nobody has been in it. */
  get emptyFor(): number {
    return this.visitors.size === 0 ? this.now() - this.leftAt : 0;
  }

  /** Why it should be closed now, if it should. */
  get reasonToClose(): string | undefined {
    if (this.match.isTooCostly) return 'its level has too many bricks on top of each other';
    if (this.visitors.size === 0) return this.emptyFor > EMPTY_MS ? 'it was empty' : undefined;
    return this.now() - this.playedAt > IDLE_MS ? 'nobody played for an hour' : undefined;
  }

  seatOf(visitor: Member): Seat | undefined {
    return this.seats.find((seat) => seat.visitor === visitor);
  }

  /** The seat that a visitor is coming back to. A spare token never unseats a live connection. */
  seatClaimedBy({ token, spares = [] }: MessageOf<'join'>): Seat | undefined {
    const taken = this.seats.filter((seat) => seat.token !== undefined);
    return (
      taken.find((seat) => seat.token === token) ??
      taken.find((seat) => !seat.visitor && spares.includes(seat.token!))
    );
  }

  enter(visitor: Member, ownSeat?: Seat): void {
    // The old connection may be dead without the server having heard so.
    ownSeat?.visitor?.refuse(new Refusal('replaced', 'Your seat is now in use in another tab.'));
    this.visitors.add(visitor);
    const seat = ownSeat ?? this.seatForFirstGuest();
    if (seat) this.place(visitor, seat);
    visitor.send(this.matchMessage());
    this.update();
  }

  leave(visitor: Member): void {
    this.seatOf(visitor)?.vacate();
    this.visitors.delete(visitor);
    this.leftAt = this.now();
    this.update();
  }

  /** A watcher asks to play. */
  sit(visitor: Member): void {
    const seat = this.seatOf(visitor) ? undefined : this.seats.find((each) => each.isOpen);
    if (!seat) return;
    seat.reserve(this.newToken());
    this.place(visitor, seat);
    visitor.send(this.matchMessage());
    this.update();
  }

  setPresence(seat: Seat, isHere: boolean): void {
    seat.isHere = isHere;
    if (!isHere) seat.timesLate = 0;
    this.update();
  }

  addInputs(seat: Seat, { run, inputs }: MessageOf<'input'>): void {
    // Inputs that were on their way as the match paused belong to no step.
    if (run !== this.match.run?.id) return;
    this.match.add(seat.player, inputs);
    this.advance();
  }

  askRematch(seat: Seat): void {
    if (!this.match.game.isOver) return;
    seat.wantsRematch = true;
    if (this.seats.every((each) => each.wantsRematch)) this.startMatch(this.match.levelSet);
    else this.update();
  }

  startMatch(levels: RoomLevels, cause?: 'levels'): void {
    this.match = new Match(levels, this.work);
    for (const seat of this.seats) seat.wantsRematch = false;
    this.broadcast({ ...this.matchMessage(), cause });
    this.update();
  }

  /** Plays steps whose inputs came early, and pauses for a player whose inputs have stopped. */
  tick(): void {
    this.advance();
    const late = this.seats.filter((seat) => this.match.isLate(seat.player, this.now()));
    for (const seat of late) {
      seat.isHere = false;
      seat.timesLate++;
    }
    if (late.length > 0) this.update();
  }

  private advance(): void {
    const { match } = this;
    const inputs = match.advance(this.now());
    if (inputs.length === 0) return;
    this.playedAt = this.now();
    this.broadcast({ type: 'steps', inputs, check: checksum(match.game) });
    const isSteady = match.game.steps - match.run!.step > STEADY_STEPS;
    const hasRecovered = isSteady && this.seats.some((seat) => seat.timesLate > 0);
    if (hasRecovered) for (const seat of this.seats) seat.timesLate = 0;
    if (hasRecovered || match.game.isOver) this.update();
  }

  /** Only the first guest is seated unasked. Anybody later may be a watcher who has reloaded. */
  private seatForFirstGuest(): Seat | undefined {
    const [host, guest] = this.seats;
    if (guest.token !== undefined) return undefined;
    // The host may have been gone for long, sending the link. Their 60 s start now.
    host.hold();
    guest.reserve(this.newToken());
    return guest;
  }

  private place(visitor: Member, seat: Seat): void {
    seat.visitor = visitor;
    seat.hasLeft = false;
    visitor.send({ type: 'seat', player: seat.player, token: seat.token });
  }

  /** Starts or pauses the match as the seats now stand, and tells everyone. */
  private update(): void {
    const { match, seats } = this;
    const canPlay = seats.every((seat) => seat.isHere) && !match.game.isOver;
    if (!canPlay) match.pause();
    else if (!match.run) match.resume(++this.runs, this.now());
    this.broadcast({
      type: 'status',
      seats: [seats[0].status, seats[1].status],
      watchers: this.visitors.size - seats.filter((seat) => seat.visitor).length,
      run: match.run,
    });
  }

  private matchMessage(): MessageOf<'match'> {
    return { type: 'match', levels: this.match.levelSet.packed, state: this.match.game.snapshot() };
  }

  private broadcast(message: ServerMessage): void {
    const text = JSON.stringify(message);
    for (const visitor of this.visitors) visitor.link.send(text);
  }
}
