import type { Bounds, Shape } from '../../observations';
import { contains } from '../../player/geometry';
import type { Ink } from './ink';

const MOST_MARKS = 6000;
/** A fill this large is scenery, and hides what lies under it. */
const LARGE_SHARE = 0.2;

/** A shape or some words on a canvas, in the canvas's own pixels. */
export interface Mark extends Shape {
  words?: string;
  /** The clock's turn in which it was drawn. */
  turn: number;
}

export type Canvas = HTMLCanvasElement | OffscreenCanvas;

const lookOf = (mark: Mark): string =>
  mark.words
    ? `words ${Math.round(mark.y)}`
    : `${mark.kind} ${mark.w.toFixed()} ${mark.h.toFixed()}`;

/** What can now be seen on one canvas: what was drawn there and has not been painted over. */
export class Surface {
  marks: Mark[] = [];
  /** The colour that it was last covered with; none while the page shows through. */
  backdrop?: Ink;
  /** Whether the page behind it is black. */
  onBlack = false;
  /** The frames in which it was wiped or painted over. */
  wipes = 0;
  private settled = 0;
  private covered = false;
  private patched = false;

  constructor(readonly canvas: Canvas) {}

  isCoveredBy({ x, y, w, h }: Bounds, margin = 0.03): boolean {
    const { width, height } = this.canvas;
    return contains(
      { x, y, w, h },
      { x: width / 2, y: height / 2, w: width, h: height },
      width * margin,
    );
  }

  clear(box?: Bounds): void {
    if (box && !this.isCoveredBy(box)) return void this.erase(box);
    this.marks = [];
    this.backdrop = undefined;
    this.covered = true;
  }

  /** Something see-through over everything: it fades earlier frames out, and only dims this one. */
  veil(turn: number): void {
    this.marks = this.marks.filter((mark) => mark.turn === turn);
    this.covered = true;
  }

  paint(mark: Mark, ink: Ink): void {
    const solid = mark.kind === 'fill' && mark.alpha > 0.95;
    if (mark.w * mark.h > 2000 && mark.kind === 'fill' && this.isLarge(mark)) {
      if (solid) this.clear(mark);
      else if (this.isCoveredBy(mark)) this.veil(mark.turn);
      else this.marks = this.marks.filter((old) => old.turn === mark.turn || !contains(mark, old));
      if (solid || !this.backdrop) this.backdrop = ink;
    } else if (ink.black && (this.backdrop?.black ?? this.onBlack)) {
      if (solid) this.erase(mark);
    } else if (!(solid && ink.name === this.backdrop?.name && this.erase(mark, mark.turn))) {
      this.add(mark);
    }
  }

  add(mark: Mark): void {
    if (this.marks.length < MOST_MARKS) this.marks.push(mark);
  }

  isLarge(box: Bounds): boolean {
    return box.w * box.h >= this.canvas.width * this.canvas.height * LARGE_SHARE;
  }

  /** Ends a frame. On a canvas that was not wiped, a redrawn thing replaces its earlier self. */
  settle(turn: number): void {
    if (!this.covered) {
      const key = this.patched
        ? (mark: Mark): string => `${lookOf(mark)} ${mark.x.toFixed()} ${mark.y.toFixed()}`
        : lookOf;
      const redrawn = new Set(this.marks.filter((mark) => mark.turn > this.settled).map(key));
      this.marks = this.marks.filter((mark) => mark.turn > this.settled || !redrawn.has(key(mark)));
    }
    if (this.covered) this.wipes++;
    this.settled = turn;
    this.covered = this.patched = false;
  }

  /** Rubs out what lies in a box and was drawn before a turn. Says whether anything was. */
  private erase(box: Bounds, before = Infinity): boolean {
    const count = this.marks.length;
    this.marks = this.marks.filter((mark) => mark.turn >= before || !contains(box, mark, 1.5));
    const erased = this.marks.length < count;
    if (erased && !this.isLarge(box)) this.patched = true;
    return erased;
  }
}
