import type { MessageOf, Refusal, SeatStatus } from '../../formats/protocol/messages';
import type { Game } from '../../rules/game/Game';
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
  /** Why there is no link, while the page is dialling again. */
  outage?: keyof typeof OUTAGES;
  isPaused: boolean;
  serverTime: number;
  roundTrip: number;
}

/** Past this, a player's inputs reach the server too late for it to wait. */
const LONGEST_ROUND_TRIP_MS = 900;

const OUTAGES = {
  brief: { title: 'Paused', detail: 'The connection was lost. Reconnecting…' },
  offline: { title: 'No network', detail: 'This device is offline. The room waits for you' },
  'no-answer': { title: 'No connection', detail: 'The server does not answer. Still trying' },
  'server-gone': { title: 'The server has gone', detail: 'Nothing is running at its address' },
};

const REFUSAL_TITLES = new Map([
  ['full', 'Full'],
  ['unknown-room', 'No such room'],
  ['version', 'Other version'],
  ['closed', 'Room closed'],
  ['unreachable', OUTAGES['server-gone'].title],
]);

export function isOpen(seat: SeatStatus, serverTime: number): boolean {
  return seat.state === 'gone' && serverTime >= seat.heldUntil;
}

/** What to write across the field, or undefined during play. */
export function roomMessage(room: RoomState, resumeHint: string): Message | undefined {
  const { status, game } = room;
  if (game?.isOver) return outcomeOf(game);
  if (!status) return linkMessage(room);
  const slow = status.seats.findIndex(({ timesLate = 0 }) => timesLate > 1);
  if (slow >= 0 && !room.isPaused) return slowLinkMessage(slow, room);
  if (status.run) {
    const wait = status.run.at - room.serverTime;
    // Less than this is only the doubt about the server's time.
    return wait > 100
      ? { title: 'Get ready', detail: `Play goes on in ${Math.ceil(wait / 1000)}` }
      : undefined;
  }
  if (status.seats[1].state === 'empty')
    return { title: 'Room ready', detail: 'Waiting for player 2. Send them the link' };
  if (room.isPaused && room.player !== null) return { title: 'Paused', detail: resumeHint };
  const absent = status.seats.findIndex(
    (seat, player) => seat.state !== 'here' && player !== room.player,
  );
  return absent < 0
    ? undefined
    : { title: 'Paused', detail: absence(status.seats[absent]!, absent, room.serverTime) };
}

/** At the end of a match, what stands in the way of another one. */
export function whyNoRematch(room: RoomState): string | undefined {
  const { status, player } = room;
  if (!status) return room.refusal?.message ?? sentence(linkMessage(room));
  const gone = status.seats.findIndex(({ state }, seat) => state === 'gone' && seat !== player);
  return gone < 0 ? undefined : `Player ${gone + 1} has left.`;
}

/** The line under the field during play. */
export function roomHint({ game, player }: RoomState, launchHint: string): string {
  const holder = game?.balls.find((ball) => ball.hold)?.player;
  if (player === null) return 'You are watching.';
  const you = `You are player ${player + 1}.`;
  if (holder === undefined) return you;
  return `${you} ${holder === player ? launchHint : `Player ${holder + 1} serves.`}`;
}

function linkMessage({ refusal, outage, game }: RoomState): Message {
  if (refusal) return { title: REFUSAL_TITLES.get(refusal.reason) ?? 'Disconnected' };
  if (!game && (outage ?? 'brief') === 'brief') return { title: 'Connecting…' };
  return OUTAGES[outage ?? 'brief'];
}

function sentence(message: Message): string {
  return message === OUTAGES.brief ? OUTAGES.brief.detail : `${message.title}.`;
}

function slowLinkMessage(slow: number, { player, roundTrip }: RoomState): Message {
  const title = 'Too slow to play';
  if (player !== null && roundTrip > LONGEST_ROUND_TRIP_MS) {
    const [taken, most] = [roundTrip, LONGEST_ROUND_TRIP_MS].map((ms) => (ms / 1000).toFixed(1));
    return { title, detail: `Your round trip takes ${taken} s. The most is ${most} s` };
  }
  const whose = slow === player ? 'Your' : `Player ${slow + 1}'s`;
  return { title, detail: `${whose} moves keep arriving late` };
}

function absence(seat: SeatStatus, player: number, serverTime: number): string {
  const who = `Player ${player + 1}`;
  if (seat.timesLate) return `${who}'s moves are late. Waiting for them`;
  if (seat.state === 'away') return `${who} is away. Waiting for them`;
  const hasOpened = isOpen(seat, serverTime);
  const gone = `${who} ${seat.hasLeft ? 'has left the room' : 'is disconnected'}`;
  if (hasOpened) return `${gone}. A watcher may take their seat`;
  return seat.hasLeft ? gone : `${gone}. Waiting for them`;
}
