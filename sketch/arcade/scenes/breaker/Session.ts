import type { LevelData } from '../../rules/breaker/ArcadeLevel';
import type { Game } from '../../rules/game/Game';
import type { Recording } from '../../rules/game/Recording';

/** One game, and who is playing it. */
export class Session {
  /** Kept here, since each rewind or return to this game makes a new display. */
  longestCombo = 0;
  /** Whether the player asked for this level, where a new visit would begin on another. */
  isChosen = false;

  /** `skipped` is how many levels come before the game's first. `opened` are the player's own. */
  constructor(
    readonly kind: 'player' | 'demo' | 'replay',
    readonly recording: Recording,
    readonly skipped = 0,
    readonly opened: readonly LevelData[] = [],
  ) {}

  get game(): Game {
    return this.recording.game;
  }

  /** Whether there is anything to come back to. */
  get isMidGame(): boolean {
    const { game } = this;
    const hasMovedOn = game.score > 0 || game.levelIndex > 0 || game.lives < game.options.lives;
    const hasBegun = game.phase === 'playing' || hasMovedOn;
    return hasBegun && !game.isOver;
  }

  /** The place of the level in play, among all of the mode's levels. */
  get currentLevel(): number {
    return this.kind === 'replay' ? 0 : this.skipped + this.game.levelIndex;
  }
}
