/** Local storage that never throws: a browser may refuse it, or it may be full. */
export class Store {
  /** Even naming `localStorage` can throw, so it is handed in as a function. */
  constructor(private readonly storage: () => Storage = () => localStorage) {}

  read(key: string): string | null {
    return this.attempt((storage) => storage.getItem(key), null);
  }

  /** False when it could not be stored. */
  write(key: string, text: string): boolean {
    return this.attempt((storage) => (storage.setItem(key, text), true), false);
  }

  remove(key: string): void {
    this.attempt((storage) => storage.removeItem(key), undefined);
  }

  keys(): string[] {
    const keysOf = (storage: Storage): string[] =>
      Array.from({ length: storage.length }, (_, index) => storage.key(index) ?? '');
    return this.attempt(keysOf, []);
  }

  private attempt<T>(action: (storage: Storage) => T, otherwise: T): T {
    try {
      return action(this.storage());
    } catch {
      return otherwise;
    }
  }
}
