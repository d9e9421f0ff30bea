import type { SeatStatus } from '../../formats/protocol/messages';
import { button, element, setHidden, setText } from '../dom';
import type { Page } from '../Page';
import { PauseButton } from '../PauseButton';
import { shareBox } from '../share-box';
import { qrCode } from './qr-code';
import { isOpen, type RoomState } from './room-message';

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
    { class: 'online-people compact', 'aria-label': 'In the room' },
    ...this.seats,
    this.others,
  );
  /** These two are in sight until the second player comes, and in the menu after that. */
  private readonly invitation: HTMLElement;
  private readonly code: HTMLElement;
  private isPaused = false;
  private readonly pauseButton: PauseButton;
  private readonly buttons: Record<'rematch' | 'sit' | 'retry' | 'leave', HTMLButtonElement>;

  constructor(
    private readonly page: Page,
    link: string,
    private readonly touchPads: HTMLElement[],
    actions: RoomActions,
  ) {
    const primary = { class: 'primary', hidden: '' };
    this.buttons = {
      rematch: button('Rematch', actions.rematch, primary),
      sit: button('Take the seat', actions.sit, primary),
      retry: button('Try again', actions.retry, primary),
      leave: button('Leave room', actions.leave, { hidden: '' }),
    };
    this.invitation = shareBox(
      link,
      'Room link',
      'For others, put in the address that breaker serve printed.',
    );
    this.code = qrCode(link);
    page.overlay.append(this.code);
    this.pauseButton = new PauseButton(page, actions.togglePause);
    page.offers.append(...Object.values(this.buttons));
    // The touch pad comes first, where a thumb is near the field.
    page.panel.append(...touchPads, this.invitation, this.people);
    page.addToMenu(() => ({
      actions: [
        ...(this.isPaused ? [button('Continue', actions.togglePause, { class: 'primary' })] : []),
        ...(this.buttons.leave.hidden ? [button('Leave room', actions.leave)] : []),
      ],
      help: this.invitation.hidden
        ? [
            element('h3', {}, 'Invite a watcher'),
            shareBox(
              link,
              'Room link',
              'For others, put in the address that breaker serve printed.',
            ),
            qrCode(link),
          ]
        : [],
    }));
  }

  /** Safe to call every frame. */
  show(room: RoomState): void {
    const { status, player, refusal, serverTime, isPaused } = room;
    const { rematch, sit, retry, leave } = this.buttons;
    const ownSeat = player === null ? undefined : status?.seats[player];
    const isOver = room.game?.isOver ?? false;
    const isWaiting = status?.seats[1].state === 'empty';

    this.isPaused = isPaused;
    setHidden(this.people, !status || isPaused);
    setHidden(this.code, !isWaiting);
    setHidden(this.invitation, !isWaiting);
    for (const pad of this.touchPads) setHidden(pad, !ownSeat || isWaiting);
    status?.seats.forEach((seat, index) =>
      setText(this.seats[index]!, describe(seat, index, room)),
    );
    const watching = status?.watchers ? `${status.watchers} watching · ` : '';
    setText(this.others, `${watching}Ping ${Math.round(room.roundTrip)} ms`);

    setHidden(this.pauseButton.element, player === null || (isWaiting && !isPaused));
    this.pauseButton.show(isPaused);
    this.page.showPauseScreen(isPaused);
    setHidden(sit, player !== null || !status?.seats.some((seat) => isOpen(seat, serverTime)));
    setHidden(retry, !refusal);
    setHidden(leave, !!status && !isWaiting && !isOver);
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
  if (seat.state === 'away') return `${name}: ${seat.timesLate ? 'late' : 'away'}`;
  const secondsLeft = Math.ceil((seat.heldUntil - serverTime) / 1000);
  return `${name}: gone, ${secondsLeft > 0 ? `seat kept for ${secondsLeft} s` : 'seat open'}`;
}
