// What a page and `breaker serve` say to each other, as JSON text. See docs/protocol.md.
import * as v from 'valibot';
import type { Input } from '../../rules/breaker/input';
import { CompactLevelSchema } from './compact-level';
import { count, finite, player, SnapshotSchema } from '../replay/snapshot-schema';

/** Both ends run the rules, so raise it when a match would play differently, as well as for a new form. */
export const PROTOCOL_VERSION = 2;
export const MOST_LEVELS = 500;
export const MOST_SPARE_TOKENS = 8;
/** Of any message from a page. Only one that holds levels comes near it. */
export const MOST_MESSAGE_BYTES = 1024 * 1024;
const MOST_INPUTS = 120;
const MOVE_UNITS = 100;

const move = v.pipe(v.number(), v.integer(), v.minValue(-MOVE_UNITS), v.maxValue(MOVE_UNITS));
const launch = v.picklist([0, 1]);
/** A move in hundredths of full speed, 1 to launch or 0, and a word to accept the next level. */
const InputSchema = v.union([
  v.strictTuple([move, launch]),
  v.strictTuple([move, launch, v.literal('skip')]),
]);
export type PackedInput = v.InferOutput<typeof InputSchema>;
/** Both players' inputs for one step. */
export type PackedStep = [PackedInput, PackedInput];

export function packInput({ move, launch, skip }: Input): PackedInput {
  const packed: PackedInput = [Math.round(move * MOVE_UNITS) || 0, launch ? 1 : 0];
  return skip ? [...packed, 'skip'] : packed;
}

export function unpackInput([move, launch, skip]: PackedInput): Input {
  return { move: move / MOVE_UNITS, launch: launch === 1, ...(skip && { skip: true }) };
}

const levels = v.pipe(v.array(CompactLevelSchema), v.minLength(1), v.maxLength(MOST_LEVELS));

const word = v.pipe(v.string(), v.maxLength(64));
const version = v.literal(PROTOCOL_VERSION);

const ClientMessageSchema = v.variant('type', [
  v.object({
    type: v.literal('input'),
    run: count,
    inputs: v.pipe(v.array(InputSchema), v.minLength(1), v.maxLength(MOST_INPUTS)),
  }),
  v.object({ type: v.literal('ping') }),
  v.object({ type: v.literal('create'), version, levels }),
  v.object({
    type: v.literal('join'),
    version,
    code: word,
    token: v.optional(word),
    spares: v.optional(v.pipe(v.array(word), v.maxLength(MOST_SPARE_TOKENS))),
  }),
  v.object({ type: v.literal('presence'), here: v.boolean() }),
  v.object({ type: v.literal('sit') }),
  v.object({ type: v.literal('leave') }),
  v.object({ type: v.literal('rematch') }),
  v.object({ type: v.literal('levels'), levels }),
]);

const SeatSchema = v.object({
  state: v.picklist(['empty', 'here', 'away', 'gone']),
  /** The server's time until which nobody else can take it, if its player has gone. */
  heldUntil: finite,
  wantsRematch: v.boolean(),
  /** Whether its player went on purpose, and did not just lose the connection. */
  hasLeft: v.optional(v.boolean()),
  /** How many times in a row the match has paused because this player's inputs were late. */
  timesLate: v.optional(count),
});

/** A stretch of play with no pause. Step `step` begins at the server's time `at`. */
const RunSchema = v.object({ id: count, step: count, at: finite });

const ServerMessageSchema = v.variant('type', [
  v.object({
    type: v.literal('steps'),
    inputs: v.array(v.strictTuple([InputSchema, InputSchema])),
    check: count,
  }),
  v.object({ type: v.literal('pong'), time: finite }),
  v.object({ type: v.literal('created'), code: v.pipe(word, v.regex(/^[A-Z\d]+$/)), token: word }),
  v.object({ type: v.literal('seat'), player: v.nullable(player), token: v.optional(word) }),
  v.object({
    type: v.literal('match'),
    levels,
    state: SnapshotSchema,
    /** Given when the match before this one was ended by the host's opening other levels. */
    cause: v.optional(word),
  }),
  v.object({
    type: v.literal('status'),
    seats: v.strictTuple([SeatSchema, SeatSchema]),
    watchers: count,
    run: v.nullable(RunSchema),
  }),
  // Every version must keep this one as it is, so that any page can show why it was turned away.
  v.object({ type: v.literal('refused'), reason: word, text: v.string() }),
]);

export type ClientMessage = v.InferOutput<typeof ClientMessageSchema>;
export type ServerMessage = v.InferOutput<typeof ServerMessageSchema>;
export type MessageOf<Type> = Extract<ClientMessage | ServerMessage, { type: Type }>;
export type SeatStatus = v.InferOutput<typeof SeatSchema>;
export type Run = v.InferOutput<typeof RunSchema>;

/** Why a connection is being ended: a word for programs, and a sentence for people. */
export class Refusal extends Error {
  constructor(
    readonly reason: string,
    text: string,
  ) {
    super(text);
  }
}

const VersionSchema = v.object({ version: count });

function read<T>(text: string, schema: v.GenericSchema<unknown, T>, sender: string): T | Refusal {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    return new Refusal('bad-message', `The ${sender} sent a message that is not JSON.`);
  }
  const result = v.safeParse(schema, json, { abortEarly: true });
  if (result.success) return result.output;
  if (v.is(VersionSchema, json) && json.version !== PROTOCOL_VERSION) {
    return new Refusal(
      'version',
      `This page speaks protocol version ${json.version}, and the server version ${PROTOCOL_VERSION}. ` +
        "Reload the page from the server's own address.",
    );
  }
  const field = v.getDotPath(result.issues[0]) ?? 'type';
  return new Refusal(
    'bad-message',
    `The ${sender} sent a message whose ${field} is missing or wrong.`,
  );
}

/** Gives a Refusal for anything but a well-formed message of this version. */
export function readClientMessage(text: string): ClientMessage | Refusal {
  return read(text, ClientMessageSchema, 'page');
}

/** Gives a Refusal also when the message is one. */
export function readServerMessage(text: string): ServerMessage | Refusal {
  const message = read(text, ServerMessageSchema, 'server');
  if (message instanceof Refusal || message.type !== 'refused') return message;
  return new Refusal(message.reason, message.text);
}
