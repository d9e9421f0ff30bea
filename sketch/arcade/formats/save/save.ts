import * as v from 'valibot';
import { FormatError, parseVersioned } from '../json/versioned';
import { areUsable } from './keys';

export const SAVE_FORMAT = 'breaker-save';
/** Version 2 added stars, places and settings. All are optional, so version 1 reads as it is. */
const VERSION = 2;
export const MOST_SAVE_BYTES = 100_000;
export const MOST_DEAD_ZONE = 0.8;
export const DIFFICULTIES = ['easy', 'normal', 'hard'] as const;

function byName<T>(value: v.GenericSchema<T>): v.GenericSchema<unknown, Record<string, T>> {
  // `record` would take a list too, and read its indexes as names.
  const notList = v.custom<unknown>((input) => !Array.isArray(input));
  return v.pipe(notList, v.record(v.string(), value));
}

const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const upTo = (most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.minValue(0), v.maxValue(most));

const SaveSchema = v.object({
  /** The best score on each campaign level that has been cleared, by its file's name. */
  levels: byName(Count),
  /** The most stars won on each of those levels. */
  stars: v.optional(byName(v.pipe(Count, v.maxValue(3))), {}),
  /** The level that the player has reached in each set that they opened, by the set's name. */
  places: v.optional(byName(Count), {}),
  /** The best score of a whole game, by the game's name. */
  best: byName(Count),
  /** An optional setting is stored only once it is changed, so an import leaves the others be. */
  settings: v.object({
    volume: upTo(1),
    muted: v.boolean(),
    musicVolume: v.exactOptional(upTo(1)),
    difficulty: v.exactOptional(v.picklist(DIFFICULTIES)),
    /** How far a gamepad's stick must tilt before it counts. */
    deadZone: v.exactOptional(upTo(MOST_DEAD_ZONE)),
    /** The `KeyboardEvent.code` of each action that has been given another key. */
    keys: v.exactOptional(byName(v.string())),
    /** The character on each key that has been seen to differ from an American keyboard's. */
    keyLabels: v.exactOptional(byName(v.string())),
  }),
});

export type Save = v.InferOutput<typeof SaveSchema>;
export type Settings = Required<Save['settings']>;
type Scores = Save['best'];

export const DEFAULT_SETTINGS: Settings = {
  volume: 0.7,
  muted: false,
  musicVolume: 0.5,
  difficulty: 'normal',
  deadZone: 0.2,
  keys: {},
  keyLabels: {},
};

export function emptySave(): Save {
  const { volume, muted } = DEFAULT_SETTINGS;
  return { levels: {}, stars: {}, places: {}, best: {}, settings: { volume, muted } };
}

export function checkSaveSize(bytes: number): void {
  if (bytes > MOST_SAVE_BYTES) throw new FormatError('is over the limit of 100 kB');
}

/** Whether a file with this text could be imported again. */
export function fitsInSave(text: string): boolean {
  return new TextEncoder().encode(text).length <= MOST_SAVE_BYTES;
}

export function parseSave(text: string): Save {
  checkSaveSize(text.length);
  return parseVersioned(text, SAVE_FORMAT, VERSION, SaveSchema);
}

export function writeSave(save: Save): string {
  // Sorted by name, so that equal saves are written alike.
  const { levels, stars, places, best, settings } = save;
  const parts = Object.entries({ levels, stars, places, best, settings });
  const sorted = Object.fromEntries(parts.map(([name, part]) => [name, sortedByName(part)]));
  return JSON.stringify({ format: SAVE_FORMAT, version: VERSION, ...sorted });
}

/** The better of each score. Where both have a place or a setting, that of `later` stands. */
export function mergeSaves(earlier: Save, later: Save): Save {
  return {
    levels: higherOfEach(earlier.levels, later.levels),
    stars: higherOfEach(earlier.stars, later.stars),
    places: { ...earlier.places, ...later.places },
    best: higherOfEach(earlier.best, later.best),
    settings: { ...earlier.settings, ...later.settings },
  };
}

/** Like `mergeSaves`, but it takes the player back in no set, and a silent game stays silent. */
export function addImport(own: Save, imported: Save): Save {
  const merged = mergeSaves(own, imported);
  const { settings } = merged;
  settings.muted ||= own.settings.muted;
  for (const volume of ['volume', 'musicVolume'] as const) {
    if (own.settings[volume] === 0) settings[volume] = 0;
  }
  if (!areUsable(imported.settings)) settings.keys = own.settings.keys ?? {};
  // The labels describe the other computer's keyboard.
  settings.keyLabels = own.settings.keyLabels ?? {};
  return { ...merged, places: higherOfEach(own.places, imported.places) };
}

function higherOfEach(a: Scores, b: Scores): Scores {
  const rising = [...Object.entries(a), ...Object.entries(b)].sort(([, x], [, y]) => x - y);
  return Object.fromEntries(rising);
}

function sortedByName(part: object): object {
  return Object.fromEntries(Object.entries(part).sort(([x], [y]) => (x < y ? -1 : 1)));
}
