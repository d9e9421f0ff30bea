import * as v from 'valibot';
import { FormatError, parseVersioned } from './versioned';

const FORMAT = 'breaker-save';
const VERSION = 1;
export const MOST_SAVE_BYTES = 100_000;

// `record` would take a list too, and read its indexes as names.
const ScoresSchema = v.pipe(
  v.custom<unknown>((value) => !Array.isArray(value)),
  v.record(v.string(), v.pipe(v.number(), v.safeInteger(), v.minValue(0))),
);

const SaveSchema = v.object({
  /** The best score on each campaign level that has been cleared, by its file's name. */
  levels: ScoresSchema,
  /** The best score of a whole game, by the game's name. */
  best: ScoresSchema,
  settings: v.object({
    volume: v.pipe(v.number(), v.minValue(0), v.maxValue(1)),
    muted: v.boolean(),
  }),
});

export type Save = v.InferOutput<typeof SaveSchema>;
export type Settings = Save['settings'];
type Scores = Save['best'];

export function emptySave(): Save {
  return { levels: {}, best: {}, settings: { volume: 0.7, muted: false } };
}

export function checkSaveSize(bytes: number): void {
  if (bytes > MOST_SAVE_BYTES) throw new FormatError('is over the limit of 100 kB');
}

export function parseSave(text: string): Save {
  checkSaveSize(text.length);
  return parseVersioned(text, FORMAT, VERSION, SaveSchema);
}

export function writeSave(save: Save): string {
  return JSON.stringify({ format: FORMAT, version: VERSION, ...save });
}

/** The better of each score, with the settings of `later`. */
export function mergeSaves(earlier: Save, later: Save): Save {
  return {
    levels: mergeScores(earlier.levels, later.levels),
    best: mergeScores(earlier.best, later.best),
    settings: later.settings,
  };
}

/** Sorted by name, so that equal saves are written alike. */
function mergeScores(a: Scores, b: Scores): Scores {
  const rising = [...Object.entries(a), ...Object.entries(b)].sort(([, x], [, y]) => x - y);
  return Object.fromEntries([...new Map(rising)].sort(([x], [y]) => (x < y ? -1 : 1)));
}
