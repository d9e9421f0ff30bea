// The driver as an instructor's check sees it. This file imports nothing, and is published as types.

/** A thing that is drawn, by its centre. Lengths are in field units: the field is 400 high. */
export interface Thing {
  x: number;
  y: number;
  w: number;
  h: number;
  /** Equal for two things of the same colour or sprite. */
  paint: string;
}

/** A verdict with its evidence. Only a `GameDriver` can make one. */
export interface Verdict {
  readonly verdict: 'pass' | 'fail' | 'unsure';
  readonly reason: string;
}

/** A student's game, which moves on only when it is told to. A key is named as in `event.key`. */
export interface GameDriver {
  /** The rubric's settings, with the brief's own value for each that it leaves alone. */
  readonly settings: Readonly<Record<string, number | string>>;
  /** What is drawn now, and the lines of text on the field and in the page. */
  readonly shapes: readonly Thing[];
  readonly words: readonly string[];
  /** The field's width. It is always 400 high. */
  readonly width: number;
  /** The time on the game's own clock. */
  readonly seconds: number;

  /** Puts a level in place of the game's own. Call it first. A game with no level file is unsure. */
  giveLevel(level: unknown): Promise<void>;
  /** Gets past any menu, and sets play going. If that cannot be done, the check ends as unsure. */
  start(): Promise<void>;
  /** The things that are now a part of the game, by a name that its brief uses. */
  find(part: string): Thing[];

  /** Presses a key, holds it for some frames, and lets it go. */
  press(key: string, frames?: number): Promise<void>;
  hold(key: string): void;
  release(key: string): void;
  /** Moves the mouse to a point of the field. */
  point(at: { x: number; y: number }): void;
  /** Clicks on a point of the field, or on a button or some words by their text. */
  click(at: { x: number; y: number } | string): Promise<void>;

  /** Lets some frames pass. */
  step(frames?: number): Promise<void>;
  /** Steps until `holds` is true, and says whether it was within so many seconds of game time. */
  waitUntil(holds: () => unknown, seconds?: number): Promise<boolean>;

  /** Each keeps a picture and a clip of this moment as its evidence. */
  pass(reason: string): Verdict;
  fail(reason: string): Verdict;
  unsure(reason: string): Verdict;
}

/** What a check's file exports as its default. */
export type Play = (game: GameDriver) => Promise<Verdict>;
