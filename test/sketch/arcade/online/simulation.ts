// A server, pages and the links between them, all in simulated time and from one seed.
import { compactLevel } from '../../../../sketch/arcade/formats/protocol/compact-level';
import { RoomClient, type Ticket } from '../../../../sketch/arcade/online/RoomClient';
import type { OpenLink } from '../../../../sketch/arcade/online/link';
import type { Limits } from '../../../../tools/server/limits';
import { Lobby } from '../../../../tools/server/Lobby';
import { Clock } from '../../../../sketch/arcade/platform/Clock';
import type { GameEvent } from '../../../../sketch/arcade/rules/breaker/events';
import type { Game } from '../../../../sketch/arcade/rules/game/Game';
import { NO_INPUT, type Input } from '../../../../sketch/arcade/rules/breaker/input';
import type { LevelData } from '../../../../sketch/arcade/rules/breaker/ArcadeLevel';

/** Numbers in [0, 1), from a linear congruential generator. */
export function seeded(seed: number) {
  let state = Math.imul(seed, 0x9e3779b9);
  return () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
}

export interface PageOptions {
  roundTrip?: number;
  /** Each message, each way, takes up to this much more or less than half the round trip. */
  jitter?: number;
  hertz?: number;
  /** How fast the page's clock runs against the server's. */
  clockRate?: number;
  play?: (game: Game, player: number) => Input;
}

export class World {
  time = 0;
  /** The server's process is gone, so its computer turns every dial away. */
  isServerKilled = false;
  /** While it is set, pages draw no frames. */
  isIdle = false;
  readonly random: () => number;
  readonly lobby: Lobby;
  private readonly agenda: { at: number; action: () => void }[] = [];

  constructor(seed = 1, limits?: Limits) {
    this.random = seeded(seed);
    const randomBelow = (limit: number) => Math.floor(this.random() * limit);
    this.lobby = new Lobby(() => this.time, randomBelow, limits);
    this.every(50, () => this.lobby.tick());
  }

  /** No farewell is sent. The system only closes the sockets. */
  killServer() {
    this.isServerKilled = true;
    for (const visitor of this.lobby.visitors) visitor.link.close();
  }

  at(at: number, action: () => void) {
    const before = this.agenda.findLastIndex((entry) => entry.at <= at);
    this.agenda.splice(before + 1, 0, { at, action });
  }

  every(ms: number, action: () => void) {
    this.at(this.time + ms, () => {
      action();
      this.every(ms, action);
    });
  }

  run(ms: number) {
    const end = this.time + ms;
    while (this.agenda[0].at <= end) {
      const { at, action } = this.agenda.shift()!;
      this.time = at;
      action();
    }
    this.time = end;
  }

  /** For a long wait in which no match runs. Timers and messages go on, but frames would change nothing. */
  idle(ms: number) {
    this.isIdle = true;
    this.run(ms);
    this.isIdle = false;
  }

  until(check: () => unknown, mostMs = 600_000) {
    const end = this.time + mostMs;
    while (!check()) {
      if (this.time > end) throw new Error(`It never came true: ${check}`);
      this.run(10);
    }
  }

  /** A room with both players in it, and its match begun. */
  match(levels: LevelData[], hostOptions: PageOptions = {}, guestOptions = hostOptions) {
    const room = this.lobby.createRoom('home', levels.map(compactLevel));
    const { code } = room;
    const host = new SimulatedPage(this, { code, token: room.seats[0].token }, hostOptions);
    const guest = new SimulatedPage(this, { code }, guestOptions);
    this.until(() => host.client.status?.run && guest.client.status?.run);
    return { room, code, host, guest };
  }
}

/** Does what RoomScene and the Director do, without drawing. */
export class SimulatedPage {
  readonly client: RoomClient;
  /** Every event that was seen and heard, with the step then shown. */
  readonly seen: { step: number; event: GameEvent }[] = [];
  /** Both ways, as text. */
  bytes = 0;
  /** No frames run, as in a long garbage collection. */
  isStalled = false;
  /** Nothing gets through, and neither end is told. */
  isCutOff = false;
  /** Nothing is delivered before this time, as when a lost packet is sent again. */
  heldUpUntil = 0;
  /** Added to the page's clock. */
  clockJump = 0;
  /** Changes messages from the server on their way. */
  tamper = (text: string) => text;
  afterStep = () => {};
  private isHidden = false;

  constructor(
    private readonly world: World,
    ticket: Ticket,
    readonly options: PageOptions = {},
  ) {
    const { hertz = 60, clockRate = 1 } = options;
    const start = world.random() * 1e6;
    this.client = new RoomClient(
      this.dial,
      () => start + world.time * clockRate + this.clockJump,
      ticket,
    );
    const clock = new Clock();
    world.every(250, () => this.client.connection.tick());
    world.at(world.time + world.random() * 16, () =>
      world.every(1000 / hertz, () => {
        if (this.isHidden || this.isStalled || world.isIdle) return;
        for (let due = clock.advance((1000 / hertz) * clockRate, this.client.speed); due > 0; due--)
          this.step();
      }),
    );
  }

  get game() {
    return this.client.replica!.shown;
  }

  setHidden(isHidden: boolean) {
    this.isHidden = isHidden;
    this.client.setPresence(!isHidden);
  }

  private step() {
    this.client.setPresence(true);
    const events = this.client.step(
      ({ player }) => this.options.play?.(this.game, player) ?? NO_INPUT,
    );
    for (const event of events) this.seen.push({ step: this.game.steps, event });
    this.afterStep();
  }

  /** One direction of a link. Like TCP, it keeps order: a late message holds up those behind it. */
  private wire() {
    const { world } = this;
    const { roundTrip = 20, jitter = 0 } = this.options;
    let last = 0;
    let isDead = false;
    return (deliver: () => void) => {
      isDead ||= this.isCutOff;
      const delay = roundTrip / 2 + jitter * (2 * world.random() - 1);
      last = Math.max(last, world.time + delay, this.heldUpUntil);
      if (!isDead) world.at(last, deliver);
    };
  }

  private readonly dial: OpenLink = (listener) => {
    const [up, down] = [this.wire(), this.wire()];
    let isListening = true;
    const tell = (news: () => void) => down(() => isListening && news());
    let visitor: ReturnType<Lobby['accept']> | undefined;
    const serverEnd = {
      send: (text: string) => {
        this.bytes += text.length;
        tell(() => listener.received(this.tamper(text)));
      },
      close: () => tell(listener.closed),
    };
    up(() => {
      if (this.world.isServerKilled) return tell(listener.closed);
      tell(listener.opened);
      visitor = this.world.lobby.accept(serverEnd, 'home');
    });
    return {
      send: (text) => {
        this.bytes += text.length;
        up(() => visitor!.receive(text));
      },
      close: () => {
        isListening = false;
        up(() => visitor?.leave());
      },
    };
  };
}
