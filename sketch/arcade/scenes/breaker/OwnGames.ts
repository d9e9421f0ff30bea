import { compactLevel, expandLevel, type CompactLevel } from '../../formats/protocol/compact-level';
import type { LevelData } from '../../rules/breaker/ArcadeLevel';
import { Game } from '../../rules/game/Game';
import type { GameOptions } from '../../rules/breaker/options';
import { Recording } from '../../rules/game/Recording';
import { GameKeeper, type Keepable } from '../parts/GameKeeper';
import type { Stage } from '../Scene';
import { Session } from './Session';

/** What it takes to begin a stored game again. */
interface Origin {
  options: GameOptions;
  skipped: number;
  opened: CompactLevel[];
  longestCombo: number;
}

/** What the player's games need of their scene. */
interface Shower {
  shown(): Session | undefined;
  resume(session: Session): void;
}

/**
 * The player's own games in one mode: one on the built-in levels, and one on levels that they have
 * opened. Each waits while the other, a demo or a replay is shown.
 */
export class OwnGames {
  private readonly builtIn: GameKeeper<Session, Origin>;
  private readonly opened: GameKeeper<Session, Origin>;

  /** The games are stored under `name`, if there is one. */
  constructor(
    private readonly stage: Stage,
    name: string | undefined,
    private readonly levels: readonly LevelData[],
    scene: Shower,
  ) {
    const sessions: Keepable<Session, Origin> = {
      timelineOf: (session) => session.recording,
      isUnderWay: (session) => session.isMidGame,
      isChosen: ({ isChosen, game }) => isChosen && !game.isOver,
      isShown: (session) => session === scene.shown(),
      originOf: ({ game, skipped, opened, longestCombo }) => {
        return { options: game.options, skipped, opened: opened.map(compactLevel), longestCombo };
      },
      begin: ({ options, skipped, opened, longestCombo }) => {
        const session = this.make('player', skipped, options, opened.map(expandLevel));
        return Object.assign(session, { longestCombo, isChosen: true });
      },
      resume: (session) => {
        stage.opened = session.opened;
        scene.resume(session);
      },
    };
    this.builtIn = new GameKeeper(stage, name, sessions);
    this.opened = new GameKeeper(stage, name && `${name}.opened`, sessions);
  }

  /** The one that a demo or a replay stands in front of. */
  get current(): Session {
    return this.keeper.current!;
  }

  get hasGames(): boolean {
    return this.builtIn.hasGames || this.opened.hasGames;
  }

  /** Whether the player closed their levels in the middle of a game. */
  get canReopen(): boolean {
    return this.stage.opened.length === 0 && this.opened.replaced !== undefined;
  }

  /** A new game. It is not yet shown, and takes the place of none. */
  make(
    kind: Session['kind'],
    skipped: number,
    options: GameOptions,
    opened = this.stage.opened,
  ): Session {
    const levels = (opened.length > 0 ? opened : this.levels).slice(skipped);
    return new Session(kind, new Recording(new Game(levels, options)), skipped, opened);
  }

  add(session: Session): void {
    this.keeper.replace(session);
  }

  /** Shows the game that was in progress on the last visit. False if a new one is needed. */
  restore(): boolean {
    const { opened } = this.stage;
    if (opened.length === 0) return this.opened.restore() || this.builtIn.restore();
    // Other levels were opened before this mode was entered, so those are the ones to play.
    const [now, then] = [opened, this.opened.current?.opened ?? []].map((levels) =>
      JSON.stringify(levels.map(compactLevel)),
    );
    return now === then && this.opened.restore();
  }

  /** Puts the game on opened levels away, and shows the other. False if a new one is needed. */
  closeOpened(): boolean {
    this.stage.opened = [];
    this.opened.replace(undefined);
    return this.builtIn.restore();
  }

  reopen(): void {
    this.opened.undo();
  }

  step(): void {
    this.builtIn.step();
    this.opened.step();
  }

  store(): void {
    this.builtIn.store();
    this.opened.store();
  }

  private get keeper(): GameKeeper<Session, Origin> {
    return this.stage.opened.length > 0 ? this.opened : this.builtIn;
  }
}
