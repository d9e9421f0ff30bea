import {
  addImport,
  DEFAULT_SETTINGS,
  emptySave,
  fitsInSave,
  mergeSaves,
  parseSave,
  writeSave,
  type Save,
  type Settings,
} from '../formats/save/save';
import { FormatError } from '../formats/json/versioned';
import { Slots, type KeptAside } from './Slots';
import type { Store } from './Store';

export const SAVE_KEY = 'breaker.save';

/** Progress, best scores and settings. They last for this visit even if they cannot be stored. */
export class Saves {
  current: Save = emptySave();
  keptAside: KeptAside[] = [];
  /** False once a write has failed, until one works. */
  isStored = true;
  onChange: () => void = () => {};
  private readonly slots: Slots<Save>;

  constructor(private readonly store: Store) {
    this.slots = new Slots(store, SAVE_KEY, parseSave);
    this.load();
  }

  /** Each setting, with its default if the player has never changed it. */
  get settings(): Settings {
    return { ...DEFAULT_SETTINGS, ...this.current.settings };
  }

  /** A level with a best score has been cleared. The most stars are kept, whatever their score. */
  recordLevel(id: string, score: number, stars?: number): void {
    this.add({ levels: { [id]: score }, stars: stars === undefined ? {} : { [id]: stars } });
  }

  /** `game` is any name, such as 'campaign' or 'spaceWars'. */
  recordScore(game: string, score: number): void {
    if (score > (this.current.best[game] ?? 0)) this.add({ best: { [game]: score } });
  }

  /** `level` counts from 0, and may be earlier than the place that it replaces. */
  recordPlace(set: string, level: number): void {
    if (level !== this.current.places[set]) this.add({ places: { [set]: level } });
  }

  changeSettings(change: Partial<Settings>): void {
    this.update((save) => ({ ...save, settings: { ...save.settings, ...change } }));
  }

  /** Adds an exported save to this one, so no score is lost. Throws a FormatError for a bad one. */
  import(text: string): void {
    const imported = parseSave(text);
    this.update((save) => {
      const merged = addImport(save, imported);
      if (fitsInSave(writeSave(merged))) return merged;
      throw new FormatError('would take your save over the limit of 100 kB');
    });
  }

  export(): string {
    return writeSave(this.current);
  }

  discard({ key }: KeptAside): void {
    this.store.remove(key);
    this.update((save) => save);
  }

  /** Call when another tab has stored something. */
  catchUp(): void {
    const stored = this.load();
    // If both tabs wrote at one moment, the other's write went over ours: put ours back.
    if (stored && writeSave(stored) !== this.export()) this.write();
    this.onChange();
  }

  private add(part: Partial<Save>): void {
    this.update((save) => mergeSaves(save, { ...save, ...part }));
  }

  /** Reads before it writes, so that what another tab has stored meanwhile is kept. */
  private update(change: (save: Save) => Save): void {
    this.load();
    this.current = change(this.current);
    this.write();
    this.onChange();
  }

  /** A save that could not be read back would be worse than the last one that could. */
  private write(): void {
    const text = this.export();
    this.isStored = fitsInSave(text) && this.slots.write(text);
  }

  /** Merges in what is stored, and gives that. */
  private load(): Save | undefined {
    const { values, keptAside } = this.slots.read();
    this.keptAside = keptAside;
    if (values.length === 0) return undefined;
    // The first slot is the one written to, so its settings are the latest.
    const stored = values.reduceRight(mergeSaves);
    this.current = this.isStored
      ? mergeSaves(this.current, stored)
      : mergeSaves(stored, this.current);
    return stored;
  }
}
