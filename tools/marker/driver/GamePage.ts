// A game as the driver meets it: frames of shapes and words come in, and keys go out. The page in
// the browser is one such game, and the tests have simulated ones. Nothing in driver/ knows the DOM.
import type { Bounds, Colour, Shape } from '../observations';
import type { Point } from './geometry';

/** Words drawn on the field. */
export interface Caption extends Bounds {
  words: string;
}

/** What can be seen at one moment. Lengths are in field units: the field is 400 high. */
export interface Frame {
  /** The time on the game's own clock. */
  seconds: number;
  /** Whether the game drew anything since the frame before. */
  painted: boolean;
  width: number;
  pixelsPerUnit: number;
  shapes: Shape[];
  /** What is drawn beyond the field's edges, such as a thing that goes on falling. */
  outside: Shape[];
  captions: Caption[];
  /** The words in the page around the field. They may be a few frames old. */
  pageLines: string[];
}

/** An element of the page that a player might slide or hold. Its size is in pixels. */
export interface PageControl {
  id: number;
  /** A slider is the browser's own: a range, or a scroll bar. */
  kind: 'slider' | 'button' | 'area';
  /** Its label, and the names that the page's code has for it. */
  words: string;
  width: number;
  height: number;
  /** Where its thumb is, if it has one, in shares of its width and height. */
  grip?: Point;
}

/** A point of the field or, with the id of a `control`, a place on that in shares of its size. */
export interface Target extends Point {
  control?: number;
}

/** The keyboard and the mouse. A key is named as in `event.key`. */
export interface Hands {
  press(key: string): void;
  release(key: string): void;
  point(at: Point): void;
  /** Moves a finger over the field, and the mouse with its button down. */
  drag(at: Point): void;
  /** Brings the mouse to a place, or to a button by its label. With the button down, that is a drag. */
  aim(at: Target | string): void;
  /** Sets a slider to a share of its range. */
  slide(control: number, share: number): void;
  pressButton(): void;
  releaseButton(): void;
}

/** What a game has done besides drawing. */
export interface Mishaps {
  readonly dialogs: string[];
  readonly flooded: boolean;
  readonly reloaded: boolean;
  readonly errorCount: number;
  readonly lastError: string;
  /** The other page of the submission's to which it tried to go. */
  readonly movedTo?: string;
}

/** The field's real pixels, which show even what was drawn in a way that cannot be followed. */
export interface Photo {
  /** Nothing for a point that is out of the window. */
  colourAt(point: Point): Colour | undefined;
  /** Whether the background is the page's, seen through the canvas. */
  showsPage: boolean;
}

/** What the marker took for the parts of the game, to be drawn on a picture. */
export interface Overlay {
  /** By the label that each gets. */
  parts: Record<string, Bounds[]>;
  /** The ways that things have gone. */
  paths: Point[][];
}

export interface GamePage {
  readonly hands: Hands;
  readonly incidents: Mishaps;
  /** A count of the drawing done, which measures effort alike on every machine. */
  readonly work: number;
  /** Runs the game until it has drawn again. While menus come and go, it looks more closely. */
  next(inMenus: boolean): Promise<Frame>;
  /** Holds the clock until all that the game has asked for is there. */
  settle(): Promise<void>;
  /** The labels of the page's buttons, and its words as they are this instant. */
  buttons(): string[];
  readPage(): string[];
  controls(): PageControl[];
  /** Names what is neither a shape nor a line of words, such as the background's colour, the page's pictures and the large ones drawn so far. */
  scenery(): string[];
  /** Moves the browser's own mouse and holds its own key, which a page can tell from `hands`. It is slow. */
  useRealInput(at: Point, key: string): Promise<void>;
  /** Makes the display refresh so many times as often. */
  speedUpDisplay(factor: number): void;
  /** Says whether a picture may be wanted soon. Until then the game need not really be painted. */
  keepPixels(isWanted: boolean): void;
  photograph(): Promise<Photo | undefined>;
  /** Keeps a picture as evidence for some items. */
  picture(items: string[], overlay: Overlay): Promise<void>;
}
