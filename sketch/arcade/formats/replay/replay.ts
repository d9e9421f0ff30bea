import * as v from 'valibot';
import { DIFFICULTY_NAMES } from '../../rules/breaker/difficulties';
import { Game } from '../../rules/game/Game';
import type { Input } from '../../rules/breaker/input';
import type { LevelData } from '../../rules/breaker/level-data';
import type { GameOptions } from '../../rules/breaker/options';
import { Recording } from '../../rules/game/Recording';
import { checkText, isObject } from '../../rules/refusals';
import { Tape } from '../../rules/Tape';
import { seconds } from '../../rules/time';
import { LevelSchema } from '../level/level-schema';
import { writeLevel } from '../level/level-writer';
import { packRun, RunSchema, unpackRun } from './replay-inputs';
import { SnapshotSchema } from './snapshot-schema';
import { FormatError, parseVersioned } from '../json/versioned';

export const REPLAY_FORMAT = 'breaker-replay';
/** Version 2 added options, kinds of brick and inputs. All are optional, so version 1 reads as it is. */
const VERSION = 2;
export const MOST_REPLAY_BYTES = 32 * 1024 * 1024;
const MOST_STEPS = seconds(10 * 60 * 60);
/** Limits on `game.work`. An ordinary step costs under 20, and only heaps of bricks come near them. */
const WORK = { toStart: 5_000_000, aStep: 500, inAll: 200_000_000 };

/** How to say that a field of the snapshot came out otherwise. */
const OTHER_ENDS = new Map([
  ['scores', 'another score'],
  ['lives', 'another number of lives'],
  ['steps', 'a game of another length'],
  ['levelIndex', 'another level'],
  ['bricks', 'other bricks'],
  ['paddles', 'another place for the paddle'],
  ['balls', 'another place for the ball'],
]);

const flag = v.optional(v.boolean());
const ReplaySchema = v.object({
  options: v.object({
    classic: v.boolean(),
    lives: v.pipe(v.number(), v.safeInteger(), v.minValue(1)),
    players: v.picklist([1, 2]),
    difficulty: v.optional(v.picklist(DIFFICULTY_NAMES)),
    ...{ quickening: flag, combos: flag, stars: flag, pointer: flag, rescue: flag },
    endless: v.optional(v.number()),
  }),
  /** An endless run has none, since its seed gives them. */
  levels: v.array(LevelSchema),
  inputs: v.array(RunSchema),
  /** The game's snapshot after the last step. */
  end: v.record(v.string(), v.unknown()),
});

/** Call it with a file's size before reading the file. */
export function checkReplaySize(bytes: number): void {
  if (bytes > MOST_REPLAY_BYTES) throw new FormatError('is over the limit of 32 MB');
}

function checkLength(steps: number): void {
  if (steps > MOST_STEPS) throw new FormatError('is over the limit of 10 hours of play');
}

function checkWork(game: Game): void {
  if (game.work <= Math.min(WORK.toStart + WORK.aStep * game.steps, WORK.inAll)) return;
  throw new FormatError('is over the limit of work to play: too many of its bricks overlap');
}

/** The whole of a recording, wherever it has been wound to. Throws a FormatError if it would be unreadable. */
export function writeReplay(recording: Recording): string {
  const { game, tape, position } = recording;
  checkLength(tape.length);
  if (game.steps > position) throw new FormatError('has steps that were played without `record`');
  if (recording.isRewound) recording.seek(tape.length);
  const end = game.snapshot();
  if (position < tape.length) recording.seek(position);

  // Levels that were never reached played no part.
  const levels = game.levels.slice(0, end.levelIndex + 1);
  const { players } = game.options;
  const inputs = tape.runs().map((run) => packRun(run, players));
  const text = JSON.stringify({
    format: REPLAY_FORMAT,
    version: VERSION,
    options: game.options,
    levels: levels.map(storedLevel),
    inputs,
    end,
  });
  // Only playing it shows whether it is within the limit of work, and ends as this game did.
  readReplay(text);
  return text;
}

/** A game takes some levels that no file can hold, such as one with an `hp` of Infinity. */
function storedLevel(level: LevelData): unknown {
  const json: unknown = JSON.parse(writeLevel({ ...level, name: level.name ?? 'Untitled' }));
  const issue = v.safeParse(LevelSchema, json, { abortEarly: true }).issues?.[0];
  if (issue) throw new FormatError(`has a level whose ${v.getDotPath(issue)} no file can hold`);
  return json;
}

/** Plays a replay to its end. Throws a FormatError if it is damaged, or ends in any other state. */
export function readReplay(text: string): Recording {
  checkText(text);
  checkReplaySize(text.length);
  const { options, levels, inputs, end } = parseVersioned(
    text,
    REPLAY_FORMAT,
    VERSION,
    ReplaySchema,
  );
  const named = levels.map((level) => ({ ...level, name: level.name ?? 'Untitled' }));
  const game = startGame(named, options);
  const tape = new Tape<readonly Input[]>();
  for (const run of inputs) {
    const { input, steps } = unpackRun(run, game.options);
    tape.append(input, steps);
    checkLength(tape.length);
  }

  const recording = new Recording(game, tape);
  recording.seek(tape.length, () => checkWork(game));
  const field = firstDifference(game.snapshot(), end)?.[0] ?? missingField(end);
  if (field === undefined) return recording;
  const outcome = `playing it gives ${OTHER_ENDS.get(field) ?? 'another result'}`;
  throw new FormatError(`does not end in the recorded state: ${outcome}`);
}

function startGame(levels: LevelData[], options: GameOptions): Game {
  if (levels.length === 0 && options.endless === undefined) {
    throw new FormatError('is damaged: it has no levels');
  }
  try {
    return new Game(levels, options);
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    throw new FormatError(`is damaged: ${error.message.replace(/\.$/, '')}`);
  }
}

/**
 * The path to the first recorded value that differs. Fields that were not recorded are passed over,
 * since a snapshot may have gained them after the replay was saved. Numbers within `slack` are the same.
 */
export function firstDifference(
  actual: unknown,
  recorded: unknown,
  slack = 0,
): string[] | undefined {
  if (typeof actual === 'number' && typeof recorded === 'number') {
    return Math.abs(actual - recorded) <= slack ? undefined : [];
  }
  if (!isObject(actual) || !isObject(recorded)) return actual === recorded ? undefined : [];
  if (Array.isArray(actual) && actual.length !== recorded.length) return [];
  for (const key of Object.keys(recorded)) {
    const path = firstDifference(actual[key], recorded[key], slack);
    if (path) return [key.slice(0, 30), ...path];
  }
  return undefined;
}

/** A field that every release has recorded, and this end lacks. Without them it proves nothing. */
function missingField(end: unknown): string | undefined {
  const issue = v.safeParse(SnapshotSchema, end, { abortEarly: true }).issues?.[0];
  return issue && String(issue.path?.[0].key);
}
