import type { MessageOf, Refusal, SeatStatus } from '../../formats/messages';
import type { Game } from '../../rules/breaker/Game';
import { outcomeOf } from '../breaker/outcome';
import type { Message } from '../message';

/** All that the page shows of a room. */
export interface RoomState {
  /** Undefined while not in the room. */
  status?: MessageOf<'status'>;
  game?: Game;
  /** Null for a watcher. */
  player: number | null;
  refusal?: Refusal;
  hasDropped: boolean;
  isPaused: boolean;
  serverTime: number;
  roundTrip: number;
}

const REFUSAL_TITLES = new Map([
  ['full', 'Full'],
  ['unknown-room', 'No such room'],
  ['version', 'Other version'],
]);

export function isOpen(seat: SeatStatus, serverTime: number): boolean {
  return seat.state !== 'here' && serverTime >= seat.heldUntil;
}

/** What to write across the field, or undefined during play. */
export function roomMessage(room: RoomState): Message | undefined {
  const { status, game, refusal } = room;
  if (game?.isOver) return outcomeOf(game);
  if (refusal) return { title: REFUSAL_TITLES.get(refusal.reason) ?? 'Disconnected' };
  if (!status) {
    if (game) return { title: 'Paused', detail: 'The connection was lost. Reconnecting…' };
    return {
      title: 'Connecting…',
      detail: room.hasDropped ? 'The server does not answer. Still trying' : '',
    };
  }
  if (status.run) {
    const wait = status.run.at - room.serverTime;
    // Less than this is only the doubt about the server's time.
    return wait > 100
      ? { title: 'Get ready', detail: `Play goes on in ${Math.ceil(wait / 1000)}` }
      : undefined;
  }
  if (status.seats[1].state === 'empty')
    return { title: 'Room ready', detail: 'Waiting for player 2. Send them the link' };
  if (room.isPaused && room.player !== null)
    return { title: 'Paused', detail: 'Press P to carry on' };
  const absent = status.seats.findIndex(
    (seat, player) => seat.state !== 'here' && player !== room.player,
  );
  return absent < 0
    ? undefined
    : { title: 'Paused', detail: absence(status.seats[absent]!, absent, room.serverTime) };
}

function absence(seat: SeatStatus, player: number, serverTime: number): string {
  const who = `Player ${player + 1} ${seat.state === 'away' ? 'is away' : 'is disconnected'}`;
  return `${who}. ${isOpen(seat, serverTime) ? 'Their seat is open to anyone' : 'Waiting for them'}`;
}

/** The line under the field during play. */
export function roomHint({ game, player }: RoomState): string {
  const holder = game?.balls.find((ball) => ball.hold)?.player;
  if (player === null) return 'You are watching.';
  const you = `You are player ${player + 1}.`;
  if (holder === undefined) return you;
  return holder === player
    ? `${you} Press Space, click or tap to launch.`
    : `${you} Player ${holder + 1} serves.`;
}
