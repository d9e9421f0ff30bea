import type { Frame } from '../../driver/GamePage';
import { FIELD_HEIGHT, type Bounds, type Overview } from '../../observations';
import type { PageClock } from '../PageClock';

/** A game's field as one observer sees it now. */
export interface Scene extends Pick<
  Frame,
  'width' | 'pixelsPerUnit' | 'shapes' | 'outside' | 'captions'
> {
  /** The element that holds the field, and the one that the mouse meets if that is always the same. */
  element: Element;
  front?: Element;
  /** Where the field is in the window. */
  area(): DOMRect;
  /** Nothing was ever drawn there, so the game may be elsewhere. */
  isBlank?: boolean;
  /** Whether the background is the page's, seen through the field. */
  showsPage: boolean;
  /** The colour that the game has covered the field with, if it has. */
  backdrop?: string;
}

export type Gaps = Pick<Overview, 'hidden' | 'missedAPicture' | 'smears' | 'hasOwnClock'>;

/** Turns one way of drawing into frames. */
export interface Observer {
  /** Is called before any of the page's own scripts. */
  install(): void;
  /** A count of the drawing done, which measures effort alike on every machine. */
  readonly work: number;
  /** Whether the game has drawn since the last look. */
  readonly painted: boolean;
  /** Ends a frame. Gives nothing if the page is not drawn this way. Reading the layout is slow. */
  look(readLayout: boolean): Scene | undefined;
  /** What it knows that it has not seen. */
  gaps?(): Gaps;
  /** Says whether a screenshot may be wanted soon. */
  keepPixels?(isWanted: boolean): void;
  /** The names of all the pictures that it has taken for scenery, and of its last large fill. */
  scenery?(): string[];
  /** The picture of the sprites that have this `paint`, as a `data:` address of a PNG. */
  spriteOf?(paint: string): string | undefined;
}

export type ObserverClass = new (clock: PageClock) => Observer;

/** A thing that covers this share of the field is scenery. */
export const LARGE_SHARE = 0.2;

export const isInField = ({ x, y, w, h }: Bounds, width: number): boolean =>
  x + w / 2 > 0 && x - w / 2 < width && y + h / 2 > 0 && y - h / 2 < FIELD_HEIGHT;
