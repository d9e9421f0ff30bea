import type p5 from 'p5';
import type { Refusal } from '../../formats/protocol/messages';
import { roomLink, type ServerAddress } from '../../formats/protocol/server-address';
import type { Replica } from '../../online/Replica';
import { RoomClient, type Ticket } from '../../online/RoomClient';
import { openSocket } from '../../platform/socket';
import { FIELD } from '../../../Body';
import type { LevelData } from '../../rules/breaker/ArcadeLevel';
import { legends } from '../../view/breaker/legends';
import { drawMessage, messageText } from '../../view/message';
import {
  roomHint,
  roomMessage,
  whyNoRematch,
  type RoomState,
} from '../../view/online/room-message';
import { RoomPanel } from '../../view/online/RoomPanel';
import { ResultsCard } from '../../view/ResultsCard';
import { BreakerDisplay } from '../breaker/BreakerDisplay';
import { ONE_PLAYER, readInput } from '../breaker/controls';
import { LevelEnd } from '../breaker/LevelEnd';
import { onePlayer } from '../breaker/Players';
import { launchHint, resumeHint } from '../parts/hints';
import { Pauser } from '../parts/Pauser';
import type { Scene, Stage } from '../Scene';
import { offerLevels } from './offer-levels';
import type { Tickets } from './Tickets';

const TICK_MS = 250;

/** `#online/CODE`: a room, as a player or a watcher. */
export class RoomScene implements Scene {
  readonly field = FIELD;
  readonly isShared = true;
  private readonly pauser: Pauser;
  private readonly panel: RoomPanel;
  private readonly results: ResultsCard;
  private readonly levelEnd: LevelEnd;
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
    this.results = new ResultsCard(stage.page, 'game-end');
    this.levelEnd = new LevelEnd(stage, () => this.pauser.resume());
    const { touchPads, guide } = onePlayer(stage);
    this.panel = new RoomPanel(stage.page, roomLink(server, code), touchPads, {
      togglePause: () => this.pauser.toggle(),
      rematch: () => this.client.askRematch(),
      sit: () => this.client.sit(),
      retry: () => this.retry(),
      leave: () => (location.hash = '#online'),
    });
    stage.page.addToMenu(() => ({ help: [guide(), ...legends(stage.sprites)] }));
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
    const events = this.client.step((paddle) => ({
      ...readInput(this.stage, ONE_PLAYER, paddle),
      ...this.levelEnd.takeInput(),
    }));
    display?.afterStep(events);
    if (this.showing) this.levelEnd.afterStep(this.showing.replica.shown, events, () => undefined);
  }

  draw(p: p5, blend: number): void {
    const { page } = this.stage;
    const room = this.roomState();
    const message = roomMessage(room, resumeHint(this.stage));
    const display = this.currentDisplay();
    if (display) display.draw(p, blend, !message);
    else p.background(0);
    if (message) drawMessage(p, FIELD, message);
    this.results.show(message);
    this.levelEnd.draw(!message, !message && room.player !== null && !!room.game?.offersSkip);

    const hint = this.levelEnd.skipHint ?? roomHint(room, launchHint(this.stage));
    const obstacle = room.game?.isOver && whyNoRematch(room);
    page.say(`${message ? messageText(message) : hint}${obstacle ? `. ${obstacle}` : ''}`);
    this.panel.show(room);
    if (room.refusal && room.refusal !== this.toldRefusal) page.showError(room.refusal.message);
    this.toldRefusal = room.refusal;
  }

  keyPressed(code: string): void {
    if (code === 'KeyN') this.levelEnd.askToSkip();
    this.pauser.keyPressed(code);
  }

  openLevels(levels: readonly LevelData[]): void {
    this.stage.opened = levels;
    offerLevels(this.client, levels, this.stage.page);
  }

  leave(): void {
    clearInterval(this.timer);
    this.listening.abort();
    this.tickets.putBack(this.client.ticket);
    this.client.leave();
  }

  private connect(ticket: Ticket): RoomClient {
    const client = new RoomClient(
      (listener) => openSocket(this.server.socket, listener),
      () => performance.now(),
      ticket,
    );
    client.onNewLevels = () => {
      if (client.player !== 0)
        this.stage.page.notify('The host has opened other levels, so a new match has begun.');
    };
    return client;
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
