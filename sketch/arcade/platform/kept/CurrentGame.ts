import { reasonFor } from '../../formats/json/versioned';
import { playOf, revive, type GameRecord, type KeptGame } from '../../formats/save/kept-games';
import { seconds } from '../../rules/time';
import type { Timeline } from '../../rules/Timeline';
import type { KeptGames } from './KeptGames';

const UNDO_OFFER_STEPS = seconds(10);
/** Storing now and then covers a browser that is killed. A long game is stored less often. */
const STORE_STEPS = seconds(5);
const CHARACTERS_PER_STEP = 100;

/** A game that can be kept. */
export interface Keepable {
  readonly timeline: Timeline<unknown, unknown>;
  readonly state: KeptGame['state'];
  /** Plain JSON, from which `begin` makes the same game at its first step. */
  readonly origin: unknown;
}

/** What a scene does for its game. */
export interface Host<Game> {
  begin(origin: unknown): Game;
  /** Shows a game that has been away. */
  resume(game: Game): void;
  notify(title: string, lines: string[]): void;
}

/** The game that a scene is playing. It keeps that game's record among the kept games up to date. */
export class CurrentGame<Game extends Keepable> {
  /** `start` or `restore` sets it. */
  game!: Game;
  /** Its record, as this tab last read or wrote it. */
  kept?: KeptGame;
  private keptText = '';
  private replaced?: KeptGame;
  private offerSteps = 0;
  private stepsToStore = STORE_STEPS;

  constructor(
    private readonly games: KeptGames,
    private readonly route: string,
    private readonly host: Host<Game>,
  ) {}

  /** Whether a new game has just taken the place of one that was under way. */
  get offersUndo(): boolean {
    return this.offerSteps > 0;
  }

  /** The route's other unfinished games: the one that Undo leads to, and then the latest first. */
  get others(): KeptGame[] {
    const isReplaced = ({ id }: KeptGame): number => Number(id === this.replaced?.id);
    return this.games
      .list(this.route)
      .filter(({ id, state }) => state === 'begun' && id !== this.kept?.id)
      .sort((a, b) => isReplaced(b) - isReplaced(a));
  }

  /** Carries on with the route's latest game that `fits`. False if there is none, or it is over. */
  restore(fits: (kept: KeptGame) => boolean = () => true): boolean {
    const latest = this.games.list(this.route).find(fits);
    return latest !== undefined && latest.state !== 'over' && this.carryOn(latest);
  }

  /** A game is kept once it has begun, or at once if the player has chosen it. */
  start(game: Game, isChosen: boolean): void {
    this.store();
    if (this.kept?.state === 'begun') {
      // A false start after a stray Restart must not take the real game's place in Undo.
      if (!this.offersUndo) this.replaced = this.kept;
      this.offerSteps = UNDO_OFFER_STEPS;
    }
    this.game = game;
    this.kept = undefined;
    this.store(isChosen);
  }

  /** False, with a notice, if the game cannot be brought back. */
  carryOn(kept: KeptGame): boolean {
    if (kept.id !== this.kept?.id) {
      this.store();
      try {
        this.game = revive(kept, this.host.begin);
      } catch (error) {
        this.host.notify('An unfinished game could not be brought back.', [reasonFor(error)]);
        return false;
      }
      this.kept = kept;
      this.keptText = JSON.stringify(this.record());
      this.offerSteps = 0;
    }
    this.resume();
    this.store();
    return true;
  }

  /** Shows it again, after a demo or a replay. */
  resume(): void {
    this.host.resume(this.game);
  }

  /** Call it after each step. */
  step(): void {
    if (this.offersUndo) this.offerSteps--;
    if (--this.stepsToStore <= 0 || this.state !== (this.kept?.state ?? 'new')) this.store();
  }

  /** Call it when the game pauses, as it does when the player leaves it or closes the page. */
  store(isChosen = false): void {
    const { kept } = this;
    this.stepsToStore = Math.max(STORE_STEPS, this.keptText.length / CHARACTERS_PER_STEP);
    if (!this.game || (this.state === 'new' && !kept && !isChosen)) return;
    if (this.state === 'over' && kept?.state === 'over') return;

    const record = this.record();
    const text = JSON.stringify(record);
    const all = this.games.list(this.route);
    const place = all.findIndex(({ id }) => id === kept?.id);
    // Another tab has carried on from it, or the player has deleted it.
    const isGone = kept?.state === 'begun' && place < 0;
    // With nothing new, it is stored again only to be the latest, which a reload opens.
    if (text === this.keptText && (place === 0 || isGone)) return;
    // A second try at a finished game, from the study view, leaves the first as it ended.
    this.kept = this.games.add(record, kept?.state === 'over' ? undefined : kept);
    this.keptText = text;
    if (isGone && all.some(({ time }) => time > kept.time)) {
      this.host.notify('This game was also played in another tab.', ['My games has both.']);
    }
  }

  /** A game that is wound back in the study view still has all its steps. */
  private get state(): KeptGame['state'] {
    if (!this.game.timeline.isRewound) return this.game.state;
    return this.kept?.state === 'over' ? 'over' : 'begun';
  }

  private record(): GameRecord {
    const { route, state, game } = this;
    return { route, state, origin: game.origin, play: playOf(game.timeline) };
  }
}
