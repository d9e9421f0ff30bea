import type { Store } from './Store';

const PREFIX = 'breaker.game.';
/** The names of the games on the shelf, one on each line, the last stored first. */
const ORDER_KEY = 'breaker.games';
/** Browsers store about 5 million characters for a page. The save and the draft need room too. */
export const MOST_SHELF_CHARACTERS = 2_000_000;

/** Stores games in progress by name. When it is full, those left longest ago make way. */
export class GameShelf {
  /** `onDropped` is called when a game has had to make way. */
  constructor(
    private readonly store: Store,
    private readonly onDropped = (): void => {},
  ) {}

  read(name: string): string | null {
    return this.store.read(PREFIX + name);
  }

  /** False when it could not be stored. */
  write(name: string, text: string): boolean {
    if (text.length > MOST_SHELF_CHARACTERS || !this.store.write(PREFIX + name, text)) return false;
    const names = [name];
    let room = MOST_SHELF_CHARACTERS - text.length;
    for (const other of this.store.read(ORDER_KEY)?.split('\n') ?? []) {
      const size = other === name ? undefined : this.read(other)?.length;
      if (size === undefined) continue;
      room -= size;
      if (room < 0) this.remove(other);
      else names.push(other);
    }
    this.store.write(ORDER_KEY, names.join('\n'));
    if (room < 0) this.onDropped();
    return true;
  }

  remove(name: string): void {
    this.store.remove(PREFIX + name);
  }
}
