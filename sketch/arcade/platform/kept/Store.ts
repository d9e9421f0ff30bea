// All that a player has made is kept as records in the browser's storage, which every tab shares.
// The save, the draft and the games follow the same three rules:
//
//   1. A tab writes over a record only if it has just read that record, and has taken in what it holds.
//   2. A record that cannot be read is kept aside, untouched, until the player deletes it.
//   3. What storage refuses stays in memory, and is tried again until it is stored.
import { FormatError } from '../../formats/json/versioned';

/** A record's key is `breaker.KIND`, or begins with that and a dot. */
export type Kind = 'save' | 'draft' | 'game';

export interface KeptAside {
  kind: Kind;
  key: string;
  text: string;
  reason: string;
}

/** The browser's storage. It never throws, though a browser may refuse storage or it may be full. */
export class Store {
  /** The records that could not be read, by their keys. */
  readonly keptAside = new Map<string, KeptAside>();
  /** The kinds that storage is refusing, each with the way to try again. */
  readonly refused = new Map<Kind, () => void>();
  onKeptAside: (record: KeptAside) => void = () => {};
  onRefusal: (kind: Kind, isRefused: boolean) => void = () => {};
  /** Spares parsing a record again while its text is the same. */
  private readonly known = new Map<string, { text: string; value: unknown }>();

  /** Even naming `localStorage` can throw, so it is handed in as a function. */
  constructor(private readonly storage: () => Storage | undefined = () => localStorage) {}

  read(key: string): string | undefined {
    return this.attempt((storage) => storage.getItem(key)) ?? undefined;
  }

  /** False when it could not be stored. `value` is what parsing `text` would give. */
  write(key: string, text: string, value?: unknown): boolean {
    const isStored = this.attempt((storage) => (storage.setItem(key, text), true)) ?? false;
    if (isStored && value) this.known.set(key, { text, value });
    return isStored;
  }

  remove(key: string): void {
    this.attempt((storage) => storage.removeItem(key));
    this.known.delete(key);
    this.keptAside.delete(key);
  }

  /** The records of one kind, by key. Any for which `parse` throws a FormatError is kept aside. */
  readAll<T>(kind: Kind, parse: (text: string) => T): { key: string; size: number; value: T }[] {
    return this.keysOf(kind).flatMap((key) => {
      const text = this.read(key) ?? '';
      if (this.keptAside.get(key)?.text === text) return [];
      try {
        if (this.known.get(key)?.text !== text) this.known.set(key, { text, value: parse(text) });
        this.keptAside.delete(key);
        return { key, size: text.length, value: this.known.get(key)!.value as T };
      } catch (error) {
        if (!(error instanceof FormatError)) throw error;
        this.keptAside.set(key, { kind, key, text, reason: error.message });
        this.onKeptAside(this.keptAside.get(key)!);
        return [];
      }
    });
  }

  /** Stores one record in place of all those that `readAll` has just given. */
  replaceAll(kind: Kind, text: string, value?: unknown): boolean {
    let key = `breaker.${kind}`;
    for (let copy = 2; this.keptAside.has(key); copy++) key = `breaker.${kind}.${copy}`;
    if (!this.write(key, text, value)) return false;
    for (const other of this.keysOf(kind)) {
      if (other !== key && !this.keptAside.has(other)) this.remove(other);
    }
    return true;
  }

  /** Notes whether all of a kind is now stored. While it is not, the page calls `retry` now and then. */
  report(kind: Kind, isStored: boolean, retry: () => void): void {
    const wasStored = !this.refused.delete(kind);
    if (!isStored) this.refused.set(kind, retry);
    if (isStored !== wasStored) this.onRefusal(kind, !isStored);
  }

  private keysOf(kind: Kind): string[] {
    const keys = new Set(this.attempt((storage) => Object.keys(storage)));
    for (const key of this.known.keys()) if (!keys.has(key)) this.known.delete(key);
    return [...keys].filter((key) => `${key}.`.startsWith(`breaker.${kind}.`)).sort();
  }

  private attempt<T>(action: (storage: Storage) => T): T | undefined {
    try {
      const storage = this.storage();
      return storage && action(storage);
    } catch {
      return undefined;
    }
  }
}
