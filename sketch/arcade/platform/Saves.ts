import {
  emptySave,
  mergeSaves,
  parseSave,
  writeSave,
  type Save,
  type Settings,
} from '../formats/save';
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

  /** A level with a best score has been cleared. */
  recordLevel(id: string, score: number): void {
    this.update((save) => mergeSaves(save, { ...save, levels: { [id]: score } }));
  }

  /** `game` is 'campaign' or 'spaceWars'. */
  recordScore(game: string, score: number): void {
    if (score <= (this.current.best[game] ?? 0)) return;
    this.update((save) => mergeSaves(save, { ...save, best: { [game]: score } }));
  }

  changeSettings(change: Partial<Settings>): void {
    this.update((save) => ({ ...save, settings: { ...save.settings, ...change } }));
  }

  /** Adds an exported save to this one, so no score is lost. Throws a FormatError for a bad one. */
  import(text: string): void {
    const imported = parseSave(text);
    this.update((save) => mergeSaves(save, imported));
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
    if (stored && writeSave(stored) !== this.export()) this.slots.write(this.export());
    this.onChange();
  }

  /** Reads before it writes, so that what another tab has stored meanwhile is kept. */
  private update(change: (save: Save) => Save): void {
    this.load();
    this.current = change(this.current);
    this.isStored = this.slots.write(this.export());
    this.onChange();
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
