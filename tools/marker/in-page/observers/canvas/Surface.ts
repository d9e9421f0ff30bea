import type { Bounds, Shape } from '../../../observations';
import { between, clamp, contains, covers, overlap } from '../../../driver/geometry';
import type { Ink } from '../ink';
import { LARGE_SHARE } from '../Observer';

/** A fill that misses the canvas's edges by this share of its width still covers it. */
const BORDER_SHARE = 0.03;
/** A fill more opaque than this hides what lies under it. */
const SOLID = 0.95;
/** A patch rubs out a thing that sticks out of it by this many pixels, as a border does. */
const OVERHANG = 1.5;
/** Edges that are closer than this, in pixels, are one. */
const FLUSH = 0.5;
/** More than any game draws in a frame. A canvas that is never wiped would gather them for ever. */
const MOST_SHAPES = 6000;
/** A fill of fewer pixels than this is a thing, even on a canvas that is hardly larger. */
const LEAST_SCENERY = 2000;

/** A shape or some words on a canvas, in the canvas's own pixels. */
export interface Drawn extends Shape {
  words?: string;
  angle: number;
  /** The clock's turn in which it was drawn. */
  turn: number;
  /** The part of it that is on the canvas and has yet to be rubbed out. */
  rest?: Bounds;
}

export type Canvas = HTMLCanvasElement | OffscreenCanvas;

/** Equal for a thing and its earlier self. The box round a polygon changes as it turns. */
function lookOf({ words, corners, kind, paint, y, w, h }: Drawn): string {
  if (words) return `words ${Math.round(y)}`;
  return corners ? `${kind} ${corners.length} ${paint}` : `${kind} ${w.toFixed()} ${h.toFixed()}`;
}

/** What is left of a box once a patch has taken one whole side of it. Any other patch takes nothing. */
function less(box: Bounds, patch: Bounds): Bounds {
  const cut = overlap(box, patch);
  if (!cut) return box;
  const [across, down] = [cut.x - box.x, cut.y - box.y];
  const isFlush = (shift: number, spare: number): boolean => spare / 2 - Math.abs(shift) < FLUSH;
  if (box.w - cut.w < FLUSH && isFlush(down, box.h - cut.h))
    return { ...box, y: box.y - (Math.sign(down) * cut.h) / 2, h: box.h - cut.h };
  if (box.h - cut.h < FLUSH && isFlush(across, box.w - cut.w))
    return { ...box, x: box.x - (Math.sign(across) * cut.w) / 2, w: box.w - cut.w };
  return box;
}

/** What can now be seen on one canvas: what was drawn there and has not been painted over. */
export class Surface {
  shapes: Drawn[] = [];
  /** The colour that it was last covered with; none while the page shows through. */
  backdrop?: Ink;
  /** The names of all the pictures that were too large to be shapes. */
  readonly largePictures = new Set<string>();
  /** Whether the page behind it is black. */
  onBlack = false;
  /** The frames in which it was wiped or painted over. */
  wipes = 0;
  /** Whether a large fill or picture lies over the backdrop, or over a part of it. */
  hasScenery = false;
  private settled = 0;
  private covered = false;
  private patched = false;

  /** The canvas's size, which is slow to ask the browser for. */
  private width = 0;
  private height = 0;

  constructor(readonly canvas: Canvas) {
    this.measure();
  }

  private get isBlack(): boolean {
    return this.backdrop?.black ?? this.onBlack;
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
    this.shapes = [];
    this.backdrop = undefined;
    this.hasScenery = false;
    this.covered = true;
  }

  /** Something see-through over everything: it fades earlier frames out, and only dims this one. */
  veil(turn: number): void {
    this.shapes = this.shapes.filter((shape) => shape.turn === turn);
    this.covered = true;
  }

  paint(shape: Drawn, ink: Ink): void {
    const solid = shape.kind === 'fill' && shape.alpha > SOLID;
    if (shape.kind === 'fill' && this.isLarge(shape)) {
      if (solid) this.clear(shape);
      else if (this.isCoveredBy(shape)) this.veil(shape.turn);
      else
        this.shapes = this.shapes.filter((old) => old.turn === shape.turn || !this.rub(old, shape));
      if (solid || !this.backdrop) this.backdrop = ink;
      this.hasScenery = !(solid && this.isCoveredBy(shape));
    } else if (ink.black && this.isBlack) {
      if (solid) this.erase(shape);
    } else if (!(solid && ink.name === this.backdrop?.name && this.erase(shape, shape.turn))) {
      this.add(shape);
    }
  }

  /** Words in the backdrop's colour show only on something else, such as a button. */
  write(words: Drawn, ink: Ink): void {
    const blendsIn = ink.black ? this.isBlack : ink.name === this.backdrop?.name;
    const isUnder = (shape: Drawn): boolean => !shape.words && covers(shape, words);
    if (!blendsIn || this.hasScenery || this.shapes.some(isUnder)) this.add(words);
  }

  add(shape: Drawn): void {
    if (this.shapes.length < MOST_SHAPES) this.shapes.push(shape);
  }

  isLarge(box: Bounds): boolean {
    return box.w * box.h >= Math.max(LEAST_SCENERY, this.width * this.height * LARGE_SHARE);
  }

  /** Ends a frame. On a canvas that was not wiped, a redrawn thing replaces its earlier self. */
  settle(turn: number): void {
    if (!this.covered) {
      const key = this.patched
        ? (shape: Drawn): string => `${lookOf(shape)} ${shape.x.toFixed()} ${shape.y.toFixed()}`
        : lookOf;
      const redrawn = new Set(this.shapes.filter((shape) => shape.turn > this.settled).map(key));
      this.shapes = this.shapes.filter(
        (shape) => shape.turn > this.settled || !redrawn.has(key(shape)),
      );
    }
    if (this.covered) this.wipes++;
    this.settled = turn;
    this.covered = this.patched = false;
  }

  /** Rubs out what lies in a box and was drawn before a turn. Says whether anything was. */
  private erase(box: Bounds, before = Infinity): boolean {
    const count = this.shapes.length;
    this.shapes = this.shapes.filter((shape) => shape.turn >= before || !this.rub(shape, box));
    const erased = this.shapes.length < count;
    if (erased && !this.isLarge(box)) this.patched = true;
    return erased;
  }

  /**
   * Rubs at a shape, and says whether it has gone. Many games wipe the field apart from a panel, and
   * a ball may lie across the line between them, or over the canvas's edge.
   */
  private rub(shape: Drawn, patch: Bounds): boolean {
    const { x, y, w, h } = shape;
    shape.rest ??= between(
      clamp(x - w / 2, 0, this.width),
      clamp(x + w / 2, 0, this.width),
      clamp(y - h / 2, 0, this.height),
      clamp(y + h / 2, 0, this.height),
    );
    if (contains(patch, shape.rest, OVERHANG)) return true;
    shape.rest = less(shape.rest, patch);
    return false;
  }
}
