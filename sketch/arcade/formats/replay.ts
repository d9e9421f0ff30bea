import * as v from 'valibot';
import { Game } from '../rules/breaker/Game';
import type { Input } from '../rules/breaker/input';
import { Recording } from '../rules/breaker/Recording';
import { clamp } from '../../algorithms';
import { Tape } from '../rules/Tape';
import { seconds } from '../rules/time';
import { LevelSchema } from './level-schema';
import { writeLevel } from './level-writer';
import { SnapshotSchema } from './snapshot-schema';
import { declaredFormat, FormatError, parseVersioned } from './versioned';

const FORMAT = 'breaker-replay';
const VERSION = 1;
const MOST_BYTES = 32 * 1024 * 1024;
const MOST_STEPS = seconds(10 * 60 * 60);

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(1));
const unit = v.pipe(v.number(), v.minValue(-1), v.maxValue(1));

const ReplaySchema = v.object({
  options: v.object({ classic: v.boolean(), lives: count, players: v.picklist([1, 2]) }),
  levels: v.pipe(v.array(LevelSchema), v.minLength(1)),
  /** Runs of `[steps, move, launch]`, with launch 0 or 1. A second player adds two more numbers. */
  inputs: v.array(v.tupleWithRest([count], unit)),
  /** The game's snapshot after the last step. */
  end: v.record(v.string(), v.unknown()),
});

/** Whether a file that begins with `start` is meant as a replay. */
export function looksLikeReplay(start: string): boolean {
  return declaredFormat(start) === FORMAT;
}

/** Call it with a file's size before reading the file. */
export function checkReplaySize(bytes: number): void {
  if (bytes > MOST_BYTES) throw new FormatError('is over the limit of 32 MB');
}

function checkLength(steps: number): void {
  if (steps > MOST_STEPS) throw new FormatError('is over the limit of 10 hours of play');
}

/** The whole of a recording, wherever it has been wound to. Throws a FormatError past the limits. */
export function writeReplay(recording: Recording): string {
  const { game, tape, position } = recording;
  checkLength(tape.length);
  if (recording.isRewound) recording.seek(tape.length);
  const end = game.snapshot();
  if (position < tape.length) recording.seek(position);

  const text = JSON.stringify({
    format: FORMAT,
    version: VERSION,
    options: game.options,
    // Levels that were never reached played no part.
    levels: game.levels
      .slice(0, end.levelIndex + 1)
      .map((level): unknown => JSON.parse(writeLevel(level))),
    inputs: tape.runs().map(({ input, steps }) => {
      const players = game.paddles.map(({ player }) => input[player]);
      return [
        steps,
        ...players.flatMap((each) => [clamp(each?.move ?? 0, -1, 1), each?.launch ? 1 : 0]),
      ];
    }),
    end,
  });
  checkReplaySize(text.length);
  return text;
}

/** Plays a replay to its end. Throws a FormatError if it is damaged, or ends in any other state. */
export function readReplay(text: string): Recording {
  checkReplaySize(text.length);
  const { options, levels, inputs, end } = parseVersioned(text, FORMAT, VERSION, ReplaySchema);
  const tape = new Tape<readonly Input[]>();
  for (const [steps, ...numbers] of inputs) {
    if (numbers.length !== 2 * options.players) {
      throw new FormatError('is damaged: its inputs are for another number of players');
    }
    const input = Array.from({ length: options.players }, (_, player) => {
      return { move: numbers[2 * player]!, launch: numbers[2 * player + 1] === 1 };
    });
    tape.append(input, steps);
    checkLength(tape.length);
  }

  const named = levels.map(({ name = 'Untitled', bricks }) => ({ name, bricks }));
  const recording = new Recording(new Game(named, options), tape);
  recording.seek(tape.length);
  const field = firstDifference(recording.game.snapshot(), end)?.join('.') ?? missingField(end);
  if (field) throw new FormatError(`does not end in the recorded state: ${field} differs`);
  return recording;
}

/**
 * The path to the first recorded value that differs. Fields that were not recorded are passed over,
 * since a snapshot may have gained them after the replay was saved.
 */
function firstDifference(actual: unknown, recorded: unknown): string[] | undefined {
  if (!isObject(actual) || !isObject(recorded)) return actual === recorded ? undefined : [];
  if (Array.isArray(actual) && actual.length !== recorded.length) return [];
  for (const key of Object.keys(recorded)) {
    const path = firstDifference(actual[key], recorded[key]);
    if (path) return [key.slice(0, 30), ...path];
  }
  return undefined;
}

/** A field that every release has recorded, and this end lacks. Without them it proves nothing. */
function missingField(end: unknown): string | undefined {
  const issue = v.safeParse(SnapshotSchema, end, { abortEarly: true }).issues?.[0];
  return issue && (v.getDotPath(issue) ?? 'its end');
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}
