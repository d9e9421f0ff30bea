import type { Bounds, Shape } from '../../observations';
import { contains } from '../../driver/geometry';
import type { Ink } from './ink';

/** A fill that misses the canvas's edges by this share of its width still covers it. */
const BORDER_SHARE = 0.03;
/** A fill more opaque than this hides what lies under it. */
const SOLID = 0.95;
/** A patch rubs out a thing that sticks out of it by this many pixels, as a border does. */
const OVERHANG = 1.5;
/** More than any game draws in a frame. A canvas that is never wiped would gather them for ever. */
const MOST_MARKS = 6000;
/** A fill this large is scenery, and hides what lies under it. */
const LARGE_SHARE = 0.2;
/** A fill of fewer pixels than this is a thing, even on a canvas that is hardly larger. */
const LEAST_SCENERY = 2000;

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

  /** The canvas's size, which is slow to ask the browser for. */
  private width = 0;
  private height = 0;

  constructor(readonly canvas: Canvas) {
    this.measure();
  }

  /** Call when the canvas may have a new size. */
  measure(): void {
    ({ width: this.width, height: this.height } = this.canvas);
  }

  isCoveredBy({ x, y, w, h }: Bounds, margin = BORDER_SHARE): boolean {
    const { width, height } = this;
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
    const solid = mark.kind === 'fill' && mark.alpha > SOLID;
    if (mark.kind === 'fill' && this.isLarge(mark)) {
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
    return box.w * box.h >= Math.max(LEAST_SCENERY, this.width * this.height * LARGE_SHARE);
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
    this.marks = this.marks.filter((mark) => mark.turn >= before || !contains(box, mark, OVERHANG));
    const erased = this.marks.length < count;
    if (erased && !this.isLarge(box)) this.patched = true;
    return erased;
  }
}
