import { FormatError } from '../formats/json/versioned';
import type { Store } from './Store';

/** Stored text that this version cannot read. */
export interface KeptAside {
  key: string;
  text: string;
  reason: string;
}

/**
 * One stored value that is never written over unless it can be read. It lives under `name`; if
 * what is there is damaged or from a newer version, that stays, and `name.2` is used, and so on.
 */
export class Slots<T> {
  /** `parse` throws a FormatError for text that it cannot read. */
  constructor(
    private readonly store: Store,
    private readonly name: string,
    private readonly parse: (text: string) => T,
  ) {}

  read(): { values: T[]; keptAside: KeptAside[] } {
    const values: T[] = [];
    const keptAside: KeptAside[] = [];
    for (const key of this.store
      .keys()
      .filter((each) => this.owns(each))
      .sort()) {
      const text = this.store.read(key) ?? '';
      try {
        values.push(this.parse(text));
      } catch (error) {
        if (!(error instanceof FormatError)) throw error;
        keptAside.push({ key, text, reason: error.message });
      }
    }
    return { values, keptAside };
  }

  /** False when storage is refused or full. */
  write(text: string): boolean {
    const taken = this.read().keptAside.map(({ key }) => key);
    let key = this.name;
    for (let slot = 2; taken.includes(key); slot++) key = `${this.name}.${slot}`;
    return this.store.write(key, text);
  }

  private owns(key: string): boolean {
    return key.replace(/\.\d+$/, '') === this.name;
  }
}
