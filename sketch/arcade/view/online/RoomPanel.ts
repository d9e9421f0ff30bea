import type { SeatStatus } from '../../formats/messages';
import { onePlayerKeys, touchPad } from '../breaker/panel-parts';
import { button, element, setHidden, setText } from '../dom';
import type { Page } from '../Page';
import { isOpen, type RoomState } from './room-message';
import { shareBox } from '../share-box';

interface RoomActions {
  togglePause(): void;
  rematch(): void;
  sit(): void;
  retry(): void;
  leave(): void;
}

const PADDLE_COLOURS = ['blue', 'orange'];

/** The HTML of `#online/CODE`: who is there, the link, and the buttons. */
export class RoomPanel {
  private readonly seats = [0, 1].map((player) => element('li', { class: `player-${player + 1}` }));
  private readonly others = element('li', { class: 'hint' });
  private readonly people = element(
    'ul',
    { class: 'online-people', 'aria-label': 'In the room' },
    ...this.seats,
    this.others,
  );
  private readonly share: HTMLElement;
  private readonly touchPad = touchPad();
  private readonly keys = onePlayerKeys();
  private wasRunning = false;
  private readonly buttons: Record<'pause' | 'rematch' | 'sit' | 'retry', HTMLButtonElement>;

  constructor(page: Page, link: string, actions: RoomActions) {
    const primary = { class: 'primary', hidden: '' };
    const { pause, rematch, sit, retry } = (this.buttons = {
      pause: button('Pause', actions.togglePause),
      rematch: button('Rematch', actions.rematch, primary),
      sit: button('Take the seat', actions.sit, primary),
      retry: button('Try again', actions.retry, primary),
    });
    this.share = shareBox(link);
    const row = element('div', { class: 'row' }, pause, button('Leave room', actions.leave));
    page.overlay.append(rematch, sit, retry);
    // The touch pad comes first, where a thumb is near the field.
    page.panel.append(this.touchPad, this.people, this.share, row, this.keys);
  }

  /** Safe to call every frame. */
  show(room: RoomState): void {
    const { status, player, refusal, serverTime } = room;
    const { pause, rematch, sit, retry } = this.buttons;
    const ownSeat = player === null ? undefined : status?.seats[player];
    const isOver = room.game?.isOver ?? false;

    setHidden(this.people, !status);
    setHidden(this.share, !status);
    const isWaiting = status?.seats[1].state === 'empty';
    setHidden(this.touchPad, !ownSeat || isWaiting);
    setHidden(this.keys, !ownSeat);
    // A host who has just copied the link by hand would find that the field takes the arrow keys.
    if (status?.run && !this.wasRunning) this.share.querySelector('input')?.blur();
    this.wasRunning = Boolean(status?.run);
    status?.seats.forEach((seat, index) =>
      setText(this.seats[index]!, describe(seat, index, room)),
    );
    const watching = status?.watchers ? `${status.watchers} watching · ` : '';
    setText(this.others, `${watching}Ping ${Math.round(room.roundTrip)} ms`);

    setHidden(pause, !ownSeat || isOver || (isWaiting && !room.isPaused));
    setText(pause, room.isPaused ? 'Resume' : 'Pause');
    setHidden(sit, player !== null || !status?.seats.some((seat) => isOpen(seat, serverTime)));
    setHidden(retry, !refusal);
    const hasJustEnded = ownSeat && isOver && rematch.hidden;
    setHidden(rematch, !ownSeat || !isOver);
    setText(rematch, ownSeat?.wantsRematch ? 'Waiting for the other player…' : 'Rematch');
    rematch.disabled = ownSeat?.wantsRematch ?? false;
    if (hasJustEnded) rematch.focus({ preventScroll: true });
  }
}

function describe(seat: SeatStatus, index: number, { player, serverTime }: RoomState): string {
  const name = `Player ${index + 1}`;
  if (index === player) return `${name}: you, in ${PADDLE_COLOURS[index]}`;
  if (seat.state === 'empty') return `${name}: not here yet`;
  if (seat.state === 'here') return `${name}: ${seat.wantsRematch ? 'wants a rematch' : 'here'}`;
  const secondsLeft = Math.ceil((seat.heldUntil - serverTime) / 1000);
  return `${name}: ${seat.state}, ${secondsLeft > 0 ? `seat kept for ${secondsLeft} s` : 'seat open'}`;
}
