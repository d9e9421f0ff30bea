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
} from '../../formats/save/save';
import { FormatError } from '../../formats/json/versioned';
import type { Store } from './Store';

/** Progress, best scores and settings. Each tab merges what the others have stored into its own. */
export class KeptSave {
  current: Save = emptySave();
  onChange: () => void = () => {};

  constructor(private readonly store: Store) {
    this.load();
  }

  get isStored(): boolean {
    return !this.store.refused.has('save');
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

  /** Adds another save to this one, so no score is lost. Throws a FormatError if both cannot fit. */
  import(imported: Save): void {
    this.update((save) => {
      const merged = addImport(save, imported);
      if (fitsInSave(writeSave(merged))) return merged;
      throw new FormatError('would take your save over the limit of 100 kB');
    });
  }

  export(): string {
    return writeSave(this.current);
  }

  /** Call when another tab has stored something. */
  catchUp(): void {
    const stored = this.load();
    // If both tabs wrote at one moment, the other's write went over ours: put ours back.
    if (stored && writeSave(stored) !== this.export()) this.update();
    else this.onChange();
  }

  private add(part: Partial<Save>): void {
    this.update((save) => mergeSaves(save, { ...save, ...part }));
  }

  private update(change = (save: Save): Save => save): void {
    this.load();
    this.current = change(this.current);
    const text = this.export();
    // A save too large to be read back would be worse than the last one that could be.
    const isStored = fitsInSave(text) && this.store.replaceAll('save', text);
    this.store.report('save', isStored, () => this.update());
    this.onChange();
  }

  /** Merges in what is stored, and gives that. */
  private load(): Save | undefined {
    const saves = this.store.readAll('save', parseSave).map(({ value }) => value);
    if (saves.length === 0) return undefined;
    const stored = saves.reduceRight(mergeSaves);
    // The later settings stand, and those are this tab's if storage has refused them.
    this.current = this.isStored
      ? mergeSaves(this.current, stored)
      : mergeSaves(stored, this.current);
    return stored;
  }
}
