import {
  keepTimeline,
  parseKeptGames,
  refillTimeline,
  writeKeptGames,
  type KeptGame,
} from '../../formats/save/kept-games';
import { FormatError } from '../../formats/json/versioned';
import { GameShelf } from '../../platform/GameShelf';
import { seconds } from '../../rules/time';
import type { Timeline } from '../../rules/Timeline';
import { button, setHidden } from '../../view/dom';
import type { Stage } from '../Scene';

const UNDO_OFFER_STEPS = seconds(10);
/** A game shorter than this was a false start, and does not push a longer one out of Undo. */
const FALSE_START_STEPS = seconds(15);
const STORE_STEPS = seconds(5);
/** A long game takes longer to write, so it is written less often. */
const CHARACTERS_PER_STEP = 100;

/** What a keeper needs to know of a scene's games. */
export interface Keepable<Game, Origin> {
  timelineOf(game: Game): Timeline<unknown, unknown>;
  /** Whether the player would lose anything if it ended. */
  isUnderWay(game: Game): boolean;
  /** True for a game that has not begun, but that the player chose and would have to find again. */
  isChosen?(game: Game): boolean;
  /** False while the scene shows something else. */
  isShown?(game: Game): boolean;
  /** Plain JSON, from which `begin` makes the same game at its first step. */
  originOf(game: Game): Origin;
  begin(origin: Origin): Game;
  /** Shows a game that has been away, paused. */
  resume(game: Game): void;
}

/** Keeps a game from being lost: it outlasts the page, and a new game in its place can be undone. */
export class GameKeeper<Game, Origin = unknown> {
  current?: Game;
  replaced?: Game;
  private readonly shelf: GameShelf;
  private readonly undoButton = button('Undo new game', () => this.undo(), { hidden: '' });
  private offerSteps = 0;
  private stepsToStore = STORE_STEPS;
  /** What it last read or stored. Writing that again could go over another tab's later game. */
  private stored?: string;
  private hasWarned = false;

  /** Games are stored under `name`. Without one they last only as long as the page. */
  constructor(
    private readonly stage: Stage,
    private readonly name: string | undefined,
    private readonly games: Keepable<Game, Origin>,
  ) {
    this.shelf = new GameShelf(stage.store, () =>
      stage.page.notify(
        'Storage is full, so the unfinished game that you left longest ago was dropped.',
      ),
    );
    stage.page.offers.append(this.undoButton);
    stage.page.addToMenu(() => ({
      actions: this.canUndo ? [button('Back to the last game', () => this.undo())] : [],
    }));
    const kept = name === undefined ? {} : this.load(name);
    this.current = kept.current;
    this.replaced = kept.replaced;
  }

  get hasGames(): boolean {
    return this.isWorthKeeping(this.current) || this.replaced !== undefined;
  }

  /** Shows the current game again, if there is anything to come back to. */
  restore(): boolean {
    if (!this.isWorthKeeping(this.current)) return false;
    this.games.resume(this.current!);
    return true;
  }

  /** Call it with each new game, or with none when the current one is put away. */
  replace(game: Game | undefined): void {
    const isLoss = this.current !== undefined && this.isUnderWay(this.current);
    const keepsOlder =
      game && this.replaced && this.isLong(this.replaced) && !this.isLong(this.current);
    if (isLoss && !keepsOlder) this.replaced = this.current;
    this.current = game;
    if (isLoss) this.offerUndo(game ? UNDO_OFFER_STEPS : 0);
    this.store();
  }

  /** The two games change places, so an undo can be undone as well. */
  undo(): void {
    const { replaced } = this;
    if (!replaced) return;
    this.replaced = undefined;
    this.replace(replaced);
    this.offerUndo(0);
    this.games.resume(replaced);
  }

  /** Call it after each step. Storing now and then covers a browser that is killed. */
  step(): void {
    if (this.offerSteps > 0) this.offerUndo(this.canUndo ? this.offerSteps - 1 : 0);
    if (--this.stepsToStore <= 0) this.store();
  }

  /** Call it when the game pauses, as it does when the page is closed. */
  store(): void {
    const { name } = this;
    this.stepsToStore = STORE_STEPS;
    if (name === undefined) return;
    if (this.hasGames) return this.write(name);
    // Only its own: another tab may have a game of this name under way.
    if (this.stored !== undefined) this.shelf.remove(name);
    this.stored = undefined;
  }

  private get canUndo(): boolean {
    const { current, replaced, games } = this;
    return !!replaced && !!current && (games.isShown?.(current) ?? true);
  }

  private write(name: string): void {
    // Another tab may have stored a game since this one was opened. It becomes the one to go back to.
    if (this.stored === undefined) this.replaced ??= this.load(name).current;
    const keep = (game?: Game): KeptGame | undefined =>
      game && keepTimeline(this.games.originOf(game), this.games.timelineOf(game));
    const current = this.isWorthKeeping(this.current) ? keep(this.current) : undefined;
    const text = writeKeptGames({ current, replaced: keep(this.replaced) });
    this.stepsToStore = Math.max(STORE_STEPS, text.length / CHARACTERS_PER_STEP);
    const isStored =
      text === this.stored ||
      this.shelf.write(name, text) ||
      this.shelf.write(name, writeKeptGames({ current }));
    if (isStored) this.stored = text;
    if (isStored || this.hasWarned) return;
    this.hasWarned = true;
    this.stage.page.notify('This game cannot be stored, so a reload would lose it.', [
      'Storage is refused or full, or the game is too large. Play goes on.',
    ]);
  }

  private load(name: string): { current?: Game; replaced?: Game } {
    const text = this.shelf.read(name);
    if (text === null) return {};
    try {
      const kept = parseKeptGames(text);
      const current = kept.current && this.revive(kept.current);
      const replaced = kept.replaced && this.revive(kept.replaced);
      this.stored = text;
      return { current, replaced };
    } catch (error) {
      // The rules refuse a damaged origin or input with errors of their own.
      const reason = error instanceof FormatError ? error.message : 'is damaged';
      this.stage.page.notify('An unfinished game could not be brought back.', [`It ${reason}.`]);
      this.shelf.remove(name);
      return {};
    }
  }

  private revive(kept: KeptGame): Game {
    const game = this.games.begin(kept.origin as Origin);
    refillTimeline(this.games.timelineOf(game), kept);
    return game;
  }

  /** A game that is wound back to its start in the study view still has all its steps. */
  private isUnderWay(game: Game): boolean {
    return this.games.isUnderWay(game) || this.games.timelineOf(game).isRewound;
  }

  private isLong(game: Game | undefined): boolean {
    return game !== undefined && this.games.timelineOf(game).tape.length > FALSE_START_STEPS;
  }

  private isWorthKeeping(game: Game | undefined): boolean {
    return game !== undefined && (this.isUnderWay(game) || (this.games.isChosen?.(game) ?? false));
  }

  private offerUndo(steps: number): void {
    this.offerSteps = steps;
    setHidden(this.undoButton, steps === 0);
  }
}
