import { expandLevel, type CompactLevel } from '../formats/protocol/compact-level';
import {
  packInput,
  PROTOCOL_VERSION,
  Refusal,
  unpackInput,
  type MessageOf,
  type PackedInput,
  type Run,
  type ServerMessage,
} from '../formats/protocol/messages';
import type { GameEvent } from '../rules/breaker/events';
import type { Input } from '../rules/breaker/input';
import type { ArcadePaddle } from '../rules/breaker/ArcadePaddle';
import { checksum } from './checksum';
import type { OpenLink, Now } from './link';
import { LONGEST_GUESS, stepAt } from './timing';
import { Connection } from './Connection';
import { Playback } from './Playback';
import { Prediction } from './Prediction';
import type { Replica } from './Replica';

/** Inputs go two to a message, which halves the server's work. */
const BATCH = 2;
/** Further than this from the room's clock, steps are added or left out. Nearer, the speed bends. */
const SLACK = 8;
const MOST_MISMATCHES = 3;

/** Which room to enter, and the proof of any seat in it. */
export type Ticket = Pick<MessageOf<'join'>, 'code' | 'token' | 'spares'>;

/** A page's side of a room, whether it plays or watches. */
export class RoomClient {
  readonly connection: Connection;
  /** 0 or 1, or null for a watcher. */
  player: number | null = null;
  /** Undefined while it is not in the room. */
  status?: MessageOf<'status'>;
  /** A new one for each match, and after each break in the connection. */
  replica?: Replica;
  /** Called when the host's new levels have replaced the match. */
  onNewLevels = (): void => {};
  private unsent: PackedInput[] = [];
  /** What the server believes of this player's presence, or will once it has heard. */
  private isHere = false;
  private mismatches = 0;

  constructor(
    dial: OpenLink,
    now: Now,
    public ticket: Ticket,
  ) {
    this.connection = new Connection(
      dial,
      now,
      () => {
        this.player = null;
        return { type: 'join', version: PROTOCOL_VERSION, ...this.ticket };
      },
      (message) => this.receive(message),
      () => (this.status = undefined),
    );
  }

  /** How fast to call `step`, as a multiple of 60 a second. */
  get speed(): number {
    const run = this.status?.run;
    return run && this.replica ? this.replica.speed(this.dueIn(run)) : 1;
  }

  /** Call it before each step, and when the tab is hidden. */
  setPresence(isHere: boolean): void {
    if (!this.status || this.player === null || isHere === this.isHere) return;
    this.isHere = isHere;
    this.connection.send({ type: 'presence', here: isHere });
  }

  sit(): void {
    this.connection.send({ type: 'sit' });
  }

  /** Says goodbye first, so that the others are not told of a lost connection. */
  leave(): void {
    this.connection.send({ type: 'leave' });
    this.connection.close();
  }

  askRematch(): void {
    this.connection.send({ type: 'rematch' });
  }

  changeLevels(levels: CompactLevel[]): void {
    this.connection.send({ type: 'levels', levels });
  }

  /** Plays one step, or several after a stall, and gives the events to be seen and heard. */
  step(readInput: (paddle: ArcadePaddle) => Input): GameEvent[] {
    const { replica } = this;
    const run = this.status?.run;
    if (!(replica instanceof Prediction) || !run) return replica?.step() ?? [];
    const due = this.dueIn(run);
    const mayPlay = (): boolean => replica.pending.length < LONGEST_GUESS;
    if (due < run.step || replica.steps > due + SLACK || !mayPlay()) return replica.step();

    const events: GameEvent[] = [];
    do {
      const packed = packInput(readInput(replica.shown.paddles[replica.player]!));
      this.unsent.push(packed);
      events.push(...replica.step(unpackInput(packed)));
    } while (replica.steps < due - SLACK && mayPlay());
    if (this.unsent.length >= BATCH) {
      this.connection.send({ type: 'input', run: run.id, inputs: this.unsent.splice(0) });
    }
    return events;
  }

  private dueIn(run: Run): number {
    return stepAt(run, this.connection.clock.time);
  }

  private receive(message: ServerMessage): void {
    if (message.type === 'seat') {
      this.player = message.player;
      this.ticket = { code: this.ticket.code, token: message.token };
    }
    if (message.type === 'match') this.startMatch(message);
    if (message.type === 'status') this.takeStatus(message);
    if (message.type === 'steps') this.takeSteps(message);
  }

  private startMatch({ levels, state, cause }: MessageOf<'match'>): void {
    if (cause === 'levels') this.onNewLevels();
    const unpacked = levels.map(expandLevel);
    // Any run was of the match before. The next status names the new one.
    if (this.status) this.status = { ...this.status, run: null };
    try {
      this.replica =
        this.player === null
          ? new Playback(unpacked, state)
          : new Prediction(unpacked, state, this.player);
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      this.connection.close(
        new Refusal('bad-message', 'The server sent a game that does not fit its levels.'),
      );
    }
  }

  private takeStatus(status: MessageOf<'status'>): void {
    if (status.run?.id !== this.status?.run?.id || !status.run) {
      // The server has dropped the inputs that it had not played, so they are dropped here too.
      this.unsent = [];
      if (this.replica instanceof Prediction) this.replica.pending = [];
    }
    this.status = status;
    if (this.player !== null) this.isHere = status.seats[this.player]!.state === 'here';
  }

  private takeSteps({ inputs, check }: MessageOf<'steps'>): void {
    if (!this.replica) return;
    for (const step of inputs) this.replica.confirm(step.map(unpackInput));
    if (checksum(this.replica.confirmed) === check) return;
    // Entering again fetches the server's state. If that keeps being needed, the rules differ.
    if (++this.mismatches < MOST_MISMATCHES) return this.connection.drop();
    const advice = "Reload the page from the server's own address.";
    this.connection.close(
      new Refusal('version', `This page and the server play by different rules. ${advice}`),
    );
  }
}
