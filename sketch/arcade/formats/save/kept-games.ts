import * as v from 'valibot';
import { seconds } from '../../rules/time';
import type { Timeline } from '../../rules/Timeline';
import { firstDifference } from '../replay/replay';
import { FormatError, parseVersioned } from '../json/versioned';

const FORMAT = 'breaker-games';
const VERSION = 1;
const MOST_STEPS = seconds(10 * 60 * 60);

const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

/** A game in progress. The rules are deterministic, so how it began and its inputs are enough. */
const KeptGameSchema = v.object({
  /** Whatever its scene needs to begin the same game again. */
  origin: v.unknown(),
  /** Each different input once, and then the runs as `[place in inputs, steps]`. */
  inputs: v.array(v.unknown()),
  runs: v.array(v.tuple([Count, Count])),
  wasRewritten: v.boolean(),
  /** The step that was showing, and the game's snapshot there, to check it by. */
  position: Count,
  snapshot: v.unknown(),
});

const KeptGamesSchema = v.object({
  current: v.optional(KeptGameSchema),
  /** The game that a new one took the place of, for Undo. */
  replaced: v.optional(KeptGameSchema),
});

export type KeptGame = v.InferOutput<typeof KeptGameSchema>;
export type KeptGames = v.InferOutput<typeof KeptGamesSchema>;

export function writeKeptGames(games: KeptGames): string {
  return JSON.stringify({ format: FORMAT, version: VERSION, ...games });
}

export function parseKeptGames(text: string): KeptGames {
  return parseVersioned(text, FORMAT, VERSION, KeptGamesSchema);
}

export function keepTimeline(origin: unknown, timeline: Timeline<unknown, unknown>): KeptGame {
  const { tape, wasRewritten, position, game } = timeline;
  // A tape gives the same object for equal inputs.
  const places = new Map<unknown, number>();
  const runs = tape.runs().map(({ input, steps }): [number, number] => {
    if (!places.has(input)) places.set(input, places.size);
    return [places.get(input)!, steps];
  });
  const inputs = [...places.keys()];
  return { origin, inputs, runs, wasRewritten, position, snapshot: game.snapshot() };
}

/** Plays a kept game's inputs on a new timeline. Throws a FormatError if it comes out otherwise. */
export function refillTimeline(timeline: Timeline<unknown, unknown>, kept: KeptGame): void {
  for (const [place, steps] of kept.runs) timeline.tape.append(kept.inputs[place], steps);
  if (timeline.tape.length > MOST_STEPS) throw new FormatError('is over 10 hours long');
  timeline.wasRewritten = kept.wasRewritten;
  timeline.seek(kept.position);
  if (firstDifference(JSON.parse(JSON.stringify(timeline.game.snapshot())), kept.snapshot)) {
    throw new FormatError('was played with other levels or rules than this page has');
  }
  if (timeline.isRewound) timeline.seek(timeline.tape.length);
}
