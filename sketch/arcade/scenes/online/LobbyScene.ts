import type p5 from 'p5';
import { Refusal } from '../../formats/protocol/messages';
import {
  readRoomLink,
  readServerAddress,
  type ServerAddress,
} from '../../formats/protocol/server-address';
import { createRoom, unreachable } from '../../online/create-room';
import { parcelLevels } from '../../online/level-parcel';
import type { Link } from '../../online/link';
import { goTo } from '../../platform/address';
import { openSocket } from '../../platform/socket';
import { FIELD } from '../../../Body';
import { Game } from '../../rules/game/Game';
import { TWO_PLAYER_OPTIONS } from '../../rules/breaker/options';
import type { LevelData } from '../../rules/breaker/ArcadeLevel';
import { FieldView } from '../../view/breaker/FieldView';
import { button } from '../../view/dom';
import { drawMessage } from '../../view/message';
import { LobbyPanel } from '../../view/online/LobbyPanel';
import type { Scene, Stage } from '../Scene';
import type { Tickets } from './Tickets';

/** A computer that is switched off or firewalled says nothing, and a browser waits minutes for it. */
const PATIENCE_MS = 15_000;

/** `#online`: where a room is created. With a `code`, it asks which server that room is on. */
export class LobbyScene implements Scene {
  readonly field = FIELD;
  private readonly view: FieldView;
  private readonly panel: LobbyPanel;
  private preview!: Game;
  private request?: { link: Link; timer: number };

  constructor(
    private readonly stage: Stage,
    private readonly tickets: Tickets,
    private readonly code: string,
  ) {
    this.view = new FieldView(stage.sprites);
    this.panel = new LobbyPanel(stage.page, code ? 'Join room' : 'Create room', {
      submit: (typed) => this.submit(typed),
      join: (typed) => this.join(typed),
      closeLevels: () => this.openLevels([]),
    });
    const { lastRoom } = tickets;
    if (lastRoom && !code)
      stage.page.offers.append(button('Back to my room', () => this.enter(lastRoom)));
    if (location.protocol === 'file:') this.panel.askForAddress(tickets.lastTyped);
    this.openLevels(stage.opened);
  }

  step(): void {}

  draw(p: p5): void {
    this.view.draw(p, this.preview, 1);
    drawMessage(p, FIELD, { title: 'Play online', detail: 'Two players, on two computers' });
    this.stage.page.say(this.request ? 'Creating a room…' : this.panel.prompt);
  }

  openLevels(opened: readonly LevelData[]): void {
    this.stage.opened = opened;
    const levels = opened.length > 0 ? opened : [...this.stage.campaign.values()];
    this.preview = new Game(levels, TWO_PLAYER_OPTIONS);
    this.panel.showLevels(levels, opened.length > 0);
  }

  leave(): void {
    this.request?.link.close();
    clearTimeout(this.request?.timer);
    this.request = undefined;
  }

  private submit(typed: string | undefined): void {
    const { page } = this.stage;
    page.clearNews();
    const server = typed === undefined ? this.tickets.server : readServerAddress(typed);
    if (!server) {
      return page.showError("Type the server's address.", [
        'It is what breaker serve printed, such as 192.168.1.20:8080.',
      ]);
    }
    const code = server.code || this.code;
    if (!code) return this.create(server);
    this.tickets.useServer(server);
    this.enter(code);
  }

  private join(typed: string): void {
    const { page } = this.stage;
    page.clearNews();
    const room = readRoomLink(typed, this.tickets.server);
    if (!room) {
      return page.showError("That is not a room's link.", [
        'Paste the whole link, such as http://192.168.1.20:8080/#online/7KQ2M9XWB4TD.',
      ]);
    }
    this.tickets.useServer(room);
    this.enter(room.code);
  }

  private create(server: ServerAddress): void {
    this.leave();
    const levels = parcelLevels(this.preview.levels);
    if (levels instanceof Refusal) return this.fail(levels, server);
    const link = createRoom(
      (listener) => openSocket(server.socket, listener),
      levels,
      (result) => {
        if (result instanceof Refusal) return this.fail(result, server);
        this.tickets.useServer(server);
        this.tickets.putBack(result);
        this.enter(result.code);
      },
    );
    const timer = window.setTimeout(() => this.fail(unreachable(), server), PATIENCE_MS);
    this.request = { link, timer };
  }

  private enter(code: string): void {
    goTo(`online/${code}`);
  }

  private fail(refusal: Refusal, server: ServerAddress): void {
    this.leave();
    const lines = [refusal.message];
    if (refusal.reason === 'unreachable') {
      lines.push(
        `Check that breaker serve is running at ${server.page}, and that no firewall is in the way.`,
      );
      this.panel.askForAddress(server.page);
    }
    this.stage.page.showError('No room was created.', lines);
  }
}
