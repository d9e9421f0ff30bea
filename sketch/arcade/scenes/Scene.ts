import type p5 from 'p5';
import type { KeptGame } from '../formats/save/kept-games';
import type { Devices } from '../platform/Devices';
import type { Gamepads } from '../platform/Gamepads';
import type { KeyBindings } from '../platform/KeyBindings';
import type { Keyboard } from '../platform/Keyboard';
import type { Pointer } from '../platform/Pointer';
import type { KeptGames } from '../platform/kept/KeptGames';
import type { KeptSave } from '../platform/kept/KeptSave';
import type { Sound } from '../platform/Sound';
import type { Store } from '../platform/kept/Store';
import type { LevelData } from '../rules/breaker/ArcadeLevel';
import type { Recording } from '../rules/game/Recording';
import type { Size } from '../rules/geometry';
import type { Page } from '../view/Page';
import type { Sprites } from '../view/Sprites';

/** What every scene is handed. */
export interface Stage {
  readonly page: Page;
  readonly sprites: Sprites;
  readonly keyboard: Keyboard;
  readonly bindings: KeyBindings;
  readonly devices: Devices;
  readonly pointer: Pointer;
  readonly gamepads: Gamepads;
  readonly sound: Sound;
  readonly store: Store;
  readonly saves: KeptSave;
  readonly games: KeptGames;
  /** The levels of levels/, in order, by file name. */
  readonly campaign: ReadonlyMap<string, LevelData>;
  /** The player's own levels, in order. While there are any, each Breaker mode plays these. */
  opened: readonly LevelData[];
}

/** What one route shows. It joins input, rules and view. */
export interface Scene {
  /** The size of the field, in the units that `draw` uses. */
  readonly field: Size;
  /** How fast its time runs: 1 unless given, and less in slow motion. */
  readonly speed?: number;
  /** True while leaving would stop somebody else's game too. */
  readonly isShared?: boolean;
  /** The record of the game that it is playing. */
  readonly keptGame?: KeptGame;
  /** True if it keeps each level's `next_level` and does not follow it, so a loose link is no fault. */
  readonly keepsLinks?: boolean;
  /** Called 60 times a second, whatever the display's rate. */
  step(): void;
  /** `blend` is how far the present lies between the last step and the next, from 0 to 1. */
  draw(p: p5, blend: number): void;
  /** A key went down that no control of the page wants. `code` is its `shortcutCode`. */
  keyPressed?(code: string): void;
  /** The window lost the focus, the tab was hidden or closed, a dialog opened, or the route changed. */
  pause?(): void;
  /** Levels were opened. A scene without this is left for the campaign, which plays them. */
  openLevels?(levels: readonly LevelData[]): void;
  /** Goes back from the opened levels to the built-in ones. */
  closeLevels?(): void;
  /** Shows a replay of Breaker while the player's own game waits. False if it belongs elsewhere. */
  watchReplay?(recording: Recording): boolean;
  /** Shows a flight from its start. Throws a FormatError if it cannot be flown again. */
  watchFlight?(flight: KeptGame): void;
  /** Carries on with another game of its route. */
  carryOn?(game: KeptGame): void;
  /** A save was imported. The campaign goes to the first level that is not yet cleared. */
  catchUp?(): void;
  /** It is left. Remove any listeners here; the page's slots are emptied for you. */
  leave?(): void;
}

export interface Route {
  /** For the browser's tab. */
  title: string;
  /** `argument` is whatever follows the first `/` of the fragment, if it has one. */
  open(stage: Stage, argument?: string): Scene;
}
