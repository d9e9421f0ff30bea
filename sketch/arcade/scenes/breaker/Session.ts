import {
  compactLevel,
  expandLevel,
  withRuns,
  type CompactLevel,
} from '../../formats/protocol/compact-level';
import type { KeptGame } from '../../formats/save/kept-games';
import type { Keepable } from '../../platform/kept/CurrentGame';
import type { LevelData } from '../../rules/breaker/ArcadeLevel';
import { Game, type GameOptions } from '../../rules/game/Game';
import { Recording } from '../../rules/game/Recording';

/** What it takes to begin a stored game again. */
export interface Origin {
  options: GameOptions;
  skipped: number;
  opened: CompactLevel[];
  longestCombo: number;
}

/** One game of Breaker, and who is playing it. */
export class Session implements Keepable {
  /** Kept here, since each rewind or return to this game makes a new display. */
  longestCombo = 0;
  /** `opened` as it is stored. A large set is slow to pack, and a game is stored often. */
  private packed?: CompactLevel[];

  /** `skipped` is how many levels come before the game's first. `opened` are the player's own. */
  constructor(
    readonly kind: 'player' | 'demo' | 'replay',
    readonly recording: Recording,
    readonly skipped = 0,
    readonly opened: readonly LevelData[] = [],
  ) {}

  /** A new game on the `opened` levels or, if there are none, on the `builtIn` ones. */
  static begin(
    kind: Session['kind'],
    options: GameOptions,
    builtIn: readonly LevelData[],
    opened: readonly LevelData[] = [],
    skipped = 0,
  ): Session {
    const levels = (opened.length > 0 ? opened : builtIn).slice(skipped);
    return new Session(kind, new Recording(new Game(levels, options)), skipped, opened);
  }

  static from(
    { options, opened, skipped, longestCombo }: Origin,
    builtIn: readonly LevelData[],
  ): Session {
    const session = Session.begin('player', options, builtIn, opened.map(expandLevel), skipped);
    return Object.assign(session, { longestCombo });
  }

  get game(): Game {
    return this.recording.game;
  }

  get timeline(): Recording {
    return this.recording;
  }

  get state(): KeptGame['state'] {
    const { game } = this;
    if (game.isOver) return 'over';
    const hasMovedOn = game.score > 0 || game.levelIndex > 0 || game.lives < game.options.lives;
    return game.phase === 'playing' || hasMovedOn ? 'begun' : 'new';
  }

  get origin(): Origin {
    const { game, skipped, longestCombo } = this;
    this.packed ??= this.opened.map((level) => withRuns(compactLevel(level)));
    // A finished game will never reach the rest of its set.
    const opened = game.isOver ? this.packed.slice(0, this.currentLevel + 1) : this.packed;
    return { options: game.options, skipped, opened, longestCombo };
  }

  /** The place of the level in play, among all of the mode's levels. */
  get currentLevel(): number {
    return this.kind === 'replay' ? 0 : this.skipped + this.game.levelIndex;
  }
}

function openedIn({ origin }: KeptGame): CompactLevel[] {
  return (origin as Partial<Origin> | undefined)?.opened ?? [];
}

export function hasOpenedLevels(game: KeptGame): boolean {
  return openedIn(game).length > 0;
}

/** Whether a kept game is one of these very levels. */
export function isOfLevels(game: KeptGame, levels: readonly LevelData[]): boolean {
  const textOf = (level: LevelData): string => {
    const { name, styles, bricks } = compactLevel(level);
    return JSON.stringify([name, styles, bricks]);
  };
  const own = openedIn(game);
  return (
    own.length === levels.length &&
    own.every((level, index) => textOf(expandLevel(level)) === textOf(levels[index]!))
  );
}
