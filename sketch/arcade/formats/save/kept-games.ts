// A game as it is stored. The rules are deterministic, so how it began and its inputs are enough.
import * as v from 'valibot';
import { endlessOptions } from '../../rules/breaker/options';
import { seconds } from '../../rules/time';
import type { Timeline } from '../../rules/Timeline';
import { FormatError, parseVersioned } from '../json/versioned';
import { firstDifference } from '../replay/replay';
import { count } from '../replay/snapshot-schema';

export const GAMES_FORMAT = 'breaker-games';
const VERSION = 2;
const MOST_STEPS = seconds(10 * 60 * 60);
/** Space Wars uses sines, whose last digit may differ between browsers and between their versions. */
const SLACK = 1e-9;

const PlaySchema = v.object({
  /** Each different input once. */
  inputs: v.custom<unknown[]>(Array.isArray),
  /** `[place in inputs, steps]`. They are many, so they are checked only when they are played. */
  runs: v.custom<unknown[]>(Array.isArray),
  wasRewritten: v.boolean(),
  /** The step that was showing, and the game's snapshot there, to check it by. */
  position: count,
  snapshot: v.unknown(),
});

const KeptGameSchema = v.object({
  version: v.literal(VERSION),
  id: v.string(),
  /** When it was stored, in milliseconds since 1970. */
  time: v.pipe(count, v.maxValue(8e15)),
  /** Where it is played, such as `classic` or `endless/7`. */
  route: v.string(),
  state: v.picklist(['new', 'begun', 'over']),
  /** Whatever its scene needs to begin the same game again. */
  origin: v.unknown(),
  play: PlaySchema,
});

/** Version 1 had one record for each mode, with its game and the one that that had replaced. */
const OldGameSchema = v.optional(v.object({ origin: v.unknown(), ...PlaySchema.entries }));
const OldGamesSchema = v.object({
  version: v.literal(1),
  current: OldGameSchema,
  replaced: OldGameSchema,
});

export type Play = v.InferOutput<typeof PlaySchema>;
export type KeptGame = v.InferOutput<typeof KeptGameSchema>;
export type OldGames = v.InferOutput<typeof OldGamesSchema>;
/** A game before it is stored. */
export type GameRecord = Omit<KeptGame, 'version' | 'id' | 'time'>;

export function stamp(game: GameRecord, id: string, time: number): KeptGame {
  return { ...game, version: VERSION, id, time };
}

/** Whether it is a game of Space Wars or a free flight. Any other is one of Breaker. */
export function isFlight({ route }: GameRecord): boolean {
  return /^(space-wars(\/\d{1,9})?|free-flight)$/.test(route);
}

export function writeKeptGame(game: KeptGame): string {
  return JSON.stringify({ format: GAMES_FORMAT, ...game });
}

export function parseKeptGame(text: string): KeptGame | OldGames {
  return parseVersioned(
    text,
    GAMES_FORMAT,
    VERSION,
    v.variant('version', [KeptGameSchema, OldGamesSchema]),
  );
}

/** A game of version 1 in today's form. `name` is the end of its key, such as `campaign.opened`. */
export function fromVersion1(
  name: string,
  { origin, ...play }: Play & { origin: unknown },
): GameRecord {
  const route = name.replace(/^campaign|\.opened$/g, '');
  if (!v.is(v.object({ seed: count, longestCombo: count }), origin)) {
    return { route, state: 'begun', origin, play };
  }
  const { seed, longestCombo } = origin;
  const runOrigin = { options: endlessOptions(seed), skipped: 0, opened: [], longestCombo };
  return { route: `endless/${seed}`, state: 'begun', origin: runOrigin, play };
}

export function playOf({ tape, wasRewritten, position, game }: Timeline<unknown, unknown>): Play {
  // A tape gives the same object for equal inputs.
  const places = new Map<unknown, number>();
  const runs = tape.runs().map(({ input, steps }) => {
    if (!places.has(input)) places.set(input, places.size);
    return [places.get(input), steps];
  });
  return { inputs: [...places.keys()], runs, wasRewritten, position, snapshot: game.snapshot() };
}

/** Begins a kept game again and plays it to its last step. Throws a FormatError if that fails. */
export function revive<Game extends { timeline: Timeline<unknown, unknown> }>(
  { origin, play }: GameRecord,
  begin: (origin: unknown) => Game,
): Game {
  try {
    const game = begin(origin);
    refill(game.timeline, play);
    return game;
  } catch (error) {
    // The rules refuse a damaged origin or input with errors of their own.
    throw error instanceof FormatError ? error : new FormatError('is damaged');
  }
}

function refill(timeline: Timeline<unknown, unknown>, play: Play): void {
  for (const [place, steps] of v.parse(v.array(v.tuple([count, count])), play.runs)) {
    timeline.tape.append(play.inputs[place], steps);
  }
  if (timeline.tape.length > MOST_STEPS) throw new FormatError('is over 10 hours long');
  timeline.wasRewritten = play.wasRewritten;
  timeline.seek(play.position);
  if (firstDifference(JSON.parse(JSON.stringify(timeline.game.snapshot())), play.snapshot, SLACK)) {
    throw new FormatError('was played with other levels or rules than this page has');
  }
  if (timeline.isRewound) timeline.seek(timeline.tape.length);
}
