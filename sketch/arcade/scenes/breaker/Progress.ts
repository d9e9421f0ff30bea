import type { LevelData } from '../../rules/breaker/ArcadeLevel';
import type { GameEvent } from '../../rules/breaker/events';
import type { GameOptions } from '../../rules/breaker/options';
import type { Message } from '../../view/message';
import type { Session } from './Session';

export type LevelCleared = Extract<GameEvent, { type: 'levelCleared' }>;

/** What a mode's own buttons can see and do. */
export interface ModeControls {
  session(): Session;
  levels(): readonly LevelData[];
  start(level: number, kind?: Session['kind']): void;
}

/** How a mode keeps the player's progress. Without one, each game begins on the first level. */
export interface Progress {
  /** Its part of the menu. Called each time that the menu is shown. */
  buttons(controls: ModeControls): HTMLElement[];
  /** Added to the mode's own options at the start of each game. */
  options?(): GameOptions;
  /** The level that the first game begins on. */
  firstLevel(): number;
  /** The level that "Restart" and "Play again" begin on. */
  restartLevel(session: Session): number;
  /** Adds the player's records to the card at the end of a level. Called before `record`. */
  levelResult?(session: Session, event: LevelCleared): Partial<Message>;
  /** Stores what a step has achieved. */
  record?(session: Session, events: GameEvent[]): void;
  /** Adds the player's records to the end message. */
  withRecords?(session: Session, outcome: Message): Message;
}
