import type { Bounds } from '../../../observations';
import { contains, overlap } from '../../../driver/geometry';
import { Outline, place, type Matrix } from './Outline';
import type { Surface } from './Surface';

export type Context = CanvasRenderingContext2D;
export type Rectangle = [number, number, number, number];

/** A game that saves more often than this without restoring never will. */
const MOST_SAVED = 100;

/** The state of one drawing context. */
export class ContextState {
  readonly outline = new Outline();
  /** Whether the game reads its pixels back. */
  isRead = false;
  private known?: Matrix;
  /** The boxes that drawing is clipped to, if it is, and the same at each `save`. */
  private openings?: Bounds[];
  private saved: (Bounds[] | undefined)[] = [];

  constructor(
    readonly context: Context,
    readonly surface: Surface,
  ) {}

  get matrix(): Matrix {
    if (!this.known) {
      const { a, b, c, d, e, f } = this.context.getTransform();
      this.known = { a, b, c, d, e, f };
    }
    return this.known;
  }

  moved(): void {
    this.known = undefined;
  }

  save(): void {
    if (this.saved.push(this.openings) > MOST_SAVED) this.saved.shift();
  }

  restore(): void {
    this.moved();
    if (this.saved.length > 0) this.openings = this.saved.pop();
  }

  reset(): void {
    this.moved();
    this.outline.clear();
    this.surface.clear();
    this.surface.measure();
    this.openings = undefined;
    this.saved = [];
  }

  /** A clip round the whole field is left out: a thing that crosses its edge keeps its size. */
  clip(boxes: Bounds[]): void {
    if (boxes.some((box) => this.surface.isLarge(box))) return;
    this.openings = boxes.flatMap((box) => this.shownOf(box));
  }

  /** The parts of a box that show through the clip. */
  shownOf(box: Bounds): Bounds[] {
    const { openings } = this;
    if (!openings || openings.some((opening) => contains(opening, box))) return [box];
    return openings.flatMap((opening) => overlap(opening, box) ?? []);
  }

  box([x, y, w, h]: Rectangle): Bounds {
    return place(this.matrix, +x + w / 2, +y + h / 2, w, h);
  }
}
