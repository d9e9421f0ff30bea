import {
  fromVersion1,
  parseKeptGame,
  stamp,
  writeKeptGame,
  type GameRecord,
  type KeptGame,
} from '../../formats/save/kept-games';
import type { Store } from './Store';

const PREFIX = 'breaker.game.';
/** Browsers store about 5 million characters for a page. The save and the draft need room too. */
export const MOST_CHARACTERS = 2_000_000;

/**
 * All of the player's games, finished or not. A record never changes: a game that has moved on is
 * stored under a new key, and then its old record is removed. So when two tabs carry on the same
 * game, neither can write over the other, and both games are kept.
 */
export class KeptGames {
  /** Called when storage is full, and a game has had to make way. */
  onMadeWay: () => void = () => {};
  /** The games that are only in memory, by id. `replaces` is the id of an older record in storage. */
  private readonly unstored = new Map<
    string,
    { game: KeptGame; replaces?: string; hasMadeWay?: true }
  >();

  constructor(private readonly store: Store) {
    this.migrate();
  }

  /** The games of one route, or of all, with the latest first. */
  list(route?: string): KeptGame[] {
    const unstored = [...this.unstored.values()];
    const stored = this.stored().filter(
      ({ game }) => !unstored.some(({ replaces }) => replaces === game.id),
    );
    return [...stored, ...unstored]
      .map(({ game }) => game)
      .filter((game) => (route ?? game.route) === game.route)
      .sort((a, b) => b.time - a.time);
  }

  isStored({ id }: KeptGame): boolean {
    return !this.unstored.has(id);
  }

  /** Keeps a game as the latest, in place of its record from `before`. */
  add(record: GameRecord, before?: KeptGame): KeptGame {
    const all = this.list();
    // Later than all the others, even if the computer's clock has been put back.
    const time = Math.max(Date.now(), (all[0]?.time ?? 0) + 1);
    const game = stamp(record, crypto.getRandomValues(new Uint32Array(2)).join('-'), time);
    const replaces = before && (this.unstored.get(before.id)?.replaces ?? before.id);
    if (before) this.unstored.delete(before.id);
    this.unstored.set(game.id, { game, replaces });
    this.flush();
    // A game that was never begun only says what its route should open on, and now this one does.
    const stale = all.filter(({ route, state }) => route === game.route && state === 'new');
    if (this.isStored(game)) for (const each of stale) this.remove(each);
    return game;
  }

  remove({ id }: KeptGame): void {
    this.store.remove(PREFIX + (this.unstored.get(id)?.replaces ?? id));
    this.unstored.delete(id);
  }

  private stored(): { game: KeptGame; size: number }[] {
    const records = this.store.readAll('game', parseKeptGame);
    return records.flatMap(({ value, size }) => (value.version === 1 ? [] : { game: value, size }));
  }

  private flush(): void {
    let isStored = true;
    for (const [id, { game, replaces, hasMadeWay }] of this.unstored) {
      if (hasMadeWay) continue;
      const text = writeKeptGame(game);
      if (text.length <= MOST_CHARACTERS && this.store.write(PREFIX + id, text, game)) {
        this.unstored.delete(id);
        if (replaces) this.store.remove(PREFIX + replaces);
      } else {
        isStored = false;
      }
    }
    this.makeRoom();
    this.store.report('game', isStored, () => this.flush());
  }

  /** Finished games make way first, and the oldest of them first. Each can be saved until the page closes. */
  private makeRoom(): void {
    const [latest, ...others] = this.stored().sort((a, b) => b.game.time - a.game.time);
    others.sort((a, b) => Number(a.game.state === 'over') - Number(b.game.state === 'over'));
    let room = MOST_CHARACTERS - (latest?.size ?? 0);
    for (const { game, size } of others) {
      room -= size;
      if (room >= 0) continue;
      this.remove(game);
      this.unstored.set(game.id, { game, hasMadeWay: true });
    }
    if (room < 0) this.onMadeWay();
  }

  /** Gives each game of version 1 a record of its own. Those that were on the screen become the latest. */
  private migrate(): void {
    const records = this.store.readAll('game', parseKeptGame);
    const old = records.flatMap(({ key, value }) => (value.version === 1 ? { key, ...value } : []));
    for (const part of ['replaced', 'current'] as const) {
      for (const { key, [part]: game } of old) {
        if (game) this.add(fromVersion1(key.slice(PREFIX.length), game));
      }
    }
    if (old.length === 0 || this.store.refused.has('game')) return;
    for (const key of ['breaker.games', ...old.map(({ key }) => key)]) this.store.remove(key);
  }
}
