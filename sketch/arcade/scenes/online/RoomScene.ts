import type p5 from 'p5';
import { Refusal } from '../../formats/messages';
import { roomLink, type ServerAddress } from '../../formats/server-address';
import { parcelLevels } from '../../online/level-parcel';
import type { Replica } from '../../online/Replica';
import { RoomClient, type Ticket } from '../../online/RoomClient';
import { openSocket } from '../../platform/socket';
import { FIELD } from '../../../Body';
import type { LevelData } from '../../rules/breaker/ArcadeLevel';
import { drawMessage, messageText } from '../../view/message';
import { roomHint, roomMessage, type RoomState } from '../../view/online/room-message';
import { RoomPanel } from '../../view/online/RoomPanel';
import { BreakerDisplay } from '../breaker/BreakerDisplay';
import { ONE_PLAYER, readInput } from '../breaker/controls';
import { Pauser } from '../parts/Pauser';
import type { Scene, Stage } from '../Scene';
import type { Tickets } from './Tickets';

const TICK_MS = 250;

/** `#online/CODE`: a room, as a player or a watcher. */
export class RoomScene implements Scene {
  readonly field = FIELD;
  private readonly pauser: Pauser;
  private readonly panel: RoomPanel;
  private readonly listening = new AbortController();
  /** On a timer, since a hidden tab gets no frames but must stay connected. */
  private readonly timer = setInterval(() => this.tick(), TICK_MS);
  private readonly title = document.title;
  private client: RoomClient;
  private showing?: { replica: Replica; display: BreakerDisplay };
  private keptTicket?: Ticket;
  private toldRefusal?: Refusal;

  constructor(
    private readonly stage: Stage,
    private readonly tickets: Tickets,
    private readonly server: ServerAddress,
    code: string,
  ) {
    this.client = this.connect(tickets.take(code));
    this.pauser = new Pauser(stage, {
      isOver: () => this.client.replica?.shown.isOver ?? false,
      playAgain: () => this.client.askRematch(),
      mayPause: () => this.client.player !== null,
    });
    this.panel = new RoomPanel(stage.page, roomLink(server, code), {
      togglePause: () => this.pauser.toggle(),
      rematch: () => this.client.askRematch(),
      sit: () => this.client.sit(),
      retry: () => this.retry(),
      leave: () => (location.hash = '#online'),
    });
    // Not the scene's `pause`, which is also called when one of two windows side by side is clicked.
    const { signal } = this.listening;
    document.addEventListener('visibilitychange', () => this.reportPresence(), { signal });
    addEventListener('pagehide', () => tickets.putBack(this.client.ticket), { signal });
  }

  get speed(): number {
    return this.client.speed;
  }

  step(): void {
    this.pauser.step();
    this.reportPresence();
    const display = this.currentDisplay();
    display?.beforeStep();
    const events = this.client.step((paddle) => readInput(this.stage, ONE_PLAYER, paddle));
    display?.afterStep(events);
  }

  draw(p: p5, blend: number): void {
    const { page } = this.stage;
    const room = this.roomState();
    const message = roomMessage(room);
    const display = this.currentDisplay();
    if (display) display.draw(p, blend);
    else p.background(0);
    if (message) drawMessage(p, FIELD, message);
    page.say(
      message ? messageText(message) : roomHint(room, 'Press Space, click or tap to launch.'),
    );
    this.panel.show(room);
    if (room.refusal && room.refusal !== this.toldRefusal) page.showError(room.refusal.message);
    this.toldRefusal = room.refusal;
  }

  keyPressed(code: string): void {
    this.pauser.keyPressed(code);
  }

  openLevels(levels: readonly LevelData[]): void {
    const { client, stage } = this;
    stage.opened = levels;
    if (client.player !== 0 || !client.status) {
      return stage.page.notify("Only the room's host can change its levels.", [
        'Yours are open for the other modes, and for a room that you create.',
      ]);
    }
    const parcel = parcelLevels(levels);
    if (parcel instanceof Refusal) stage.page.showError(parcel.message);
    else client.changeLevels(parcel);
  }

  leave(): void {
    clearInterval(this.timer);
    this.listening.abort();
    this.tickets.putBack(this.client.ticket);
    this.client.connection.close();
  }

  private connect(ticket: Ticket): RoomClient {
    return new RoomClient(
      (listener) => openSocket(this.server.socket, listener),
      () => performance.now(),
      ticket,
    );
  }

  private retry(): void {
    this.stage.page.clearNews();
    this.client = this.connect(this.client.ticket);
  }

  private tick(): void {
    const { connection, ticket, player, status } = this.client;
    connection.tick();
    if (ticket !== this.keptTicket) this.tickets.keepSpare(ticket);
    this.keptTicket = ticket;
    // A host who is in another tab, sending the link, can see this much.
    const isAwaited =
      document.hidden && player !== null && status?.seats[1 - player]?.state === 'here';
    document.title = isAwaited ? 'The other player is waiting' : this.title;
  }

  private reportPresence(): void {
    const isBusy = this.pauser.isPaused || this.stage.page.hasDialog;
    this.client.setPresence(!document.hidden && !isBusy);
  }

  private currentDisplay(): BreakerDisplay | undefined {
    const { replica } = this.client;
    if (replica && replica !== this.showing?.replica) {
      this.showing = { replica, display: new BreakerDisplay(this.stage, replica.shown) };
    }
    return this.showing?.display;
  }

  private roomState(): RoomState {
    const { status, player, replica, connection } = this.client;
    const { refusal, outage, clock } = connection;
    return {
      ...{ status, player, refusal },
      outage: outage && outage !== 'brief' && !navigator.onLine ? 'offline' : outage,
      game: replica?.shown,
      isPaused: this.pauser.isPaused,
      serverTime: clock.time,
      roundTrip: clock.roundTrip,
    };
  }
}
