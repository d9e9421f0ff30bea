import type { Bounds, Shape } from '../../../observations';
import { clamp, contains, covers } from '../../../driver/geometry';
import type { Ink } from '../ink';
import { LARGE_SHARE } from '../Observer';

/** A fill that misses the canvas's edges by this share of its width still covers it. */
const BORDER_SHARE = 0.03;
/** A fill more opaque than this hides what lies under it. */
const SOLID = 0.95;
/** A patch rubs out a thing that sticks out of it by this many pixels, as a border does. */
const OVERHANG = 1.5;
/** A border of fewer pixels than this comes of rounding. */
const THINNEST_BORDER = 0.45;
/** A shape has gone once its middle and its corners have. Each is in shares of its size, from its middle. */
const SPOTS = [{ x: 0, y: 0 }, ...[-0.5, 0.5].flatMap((x) => [-0.5, 0.5].map((y) => ({ x, y })))];
const EVERY_SPOT = 2 ** SPOTS.length - 1;
/** More than any game draws in a frame. A canvas that is never wiped would gather them for ever. */
const MOST_SHAPES = 6000;
/** A fill of fewer pixels than this is a thing, even on a canvas that is hardly larger. */
const LEAST_SCENERY = 2000;
/** A sprite is made in a few steps, and its `making` is no longer than this. */
const LONGEST_MAKING = 120;

/** A shape or some words on a canvas, in the canvas's own pixels. */
export interface Drawn extends Shape {
  words?: string;
  angle: number;
  /** The clock's turn in which it was drawn. */
  turn: number;
  /** One bit for each of its `SPOTS` that has been rubbed out or painted over. */
  rubbed: number;
}

export type Canvas = HTMLCanvasElement | OffscreenCanvas;

/** Canvases whose drawing does not go through a 2D context in this page. */
export const unreadable = new WeakMap<HTMLCanvasElement, 'webgl' | 'worker'>();

/** Equal for a thing and its earlier self. The box round a polygon changes as it turns. */
function lookOf({ words, corners, kind, paint, y, w, h }: Drawn): string {
  if (words) return `words ${Math.round(y)}`;
  return corners ? `${kind} ${corners.length} ${paint}` : `${kind} ${w.toFixed()} ${h.toFixed()}`;
}

const isOpaqueBox = ({ kind, round, alpha }: Drawn): boolean =>
  (kind === 'fill' || kind === 'image') && !round && alpha > SOLID;

/** Whether a patch leaves a thin border of a shape all round. Half of a stroke lies outside its box. */
const isHoleIn = (shape: Drawn, patch: Bounds): boolean =>
  contains(shape, patch, shape.kind === 'outline' ? THINNEST_BORDER : -THINNEST_BORDER) &&
  contains(patch, shape, OVERHANG);

/** What can now be seen on one canvas: what was drawn there and has not been painted over. */
export class Surface {
  shapes: Drawn[] = [];
  /** The colour that it was last covered with; none while the page shows through. */
  backdrop?: Ink;
  /** The names of all the pictures that were too large to be shapes. */
  readonly largePictures = new Set<string>();
  /** The name of the ink of the last large fill, which may be a see-through tint. */
  lastLargeFill = '';
  /** Whether the page behind it is black. */
  onBlack = false;
  /** The colour that a style sheet gives it. */
  ownColour?: Ink;
  /** The frames in which it was wiped or painted over. */
  wipes = 0;
  /** Whether a large fill or picture lies over the backdrop, or over a part of it. */
  hasScenery = false;
  /** The inks and pictures that were drawn on it since it was wiped, unless they are many. */
  making: string | undefined = '';
  /** A thing that is no longer drawn though nothing was seen to rub it out, and one like it that is. */
  leftBehind?: [Drawn, Drawn];
  /** It is drawn as one thing on another canvas, so its pixels may be looked at. */
  isSprite = false;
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
    this.making = '';
    this.covered = true;
  }

  noteUse(ink: string, alpha: number): void {
    const { making } = this;
    if (making === undefined) return;
    this.making = making.length < LONGEST_MAKING ? `${making} ${ink} ${alpha}` : undefined;
  }

  /** Takes paint away, as p5's `erase` does. */
  rubOut(shape: Drawn): void {
    if (shape.alpha > SOLID) this.clear(shape);
    else if (this.isLarge(shape)) this.veil(shape, shape.turn);
  }

  /** Something large that may be see-through: it fades earlier frames out, and only dims this one. */
  veil(box: Bounds, turn: number): void {
    const isWhole = this.isCoveredBy(box);
    this.shapes = this.shapes.filter(
      (old) => old.turn === turn || !(isWhole || this.rub(old, box)),
    );
    this.covered ||= isWhole;
  }

  /** Says whether it shows in a colour other than black or the field's own. */
  paint(shape: Drawn, ink: Ink): boolean {
    const solid = shape.kind === 'fill' && shape.alpha > SOLID;
    if (shape.kind === 'fill' && this.isLarge(shape)) {
      if (solid) this.clear(shape);
      else this.veil(shape, shape.turn);
      if (solid || !this.backdrop) this.backdrop = ink;
      this.lastLargeFill = ink.name;
      this.hasScenery = !(solid && this.isCoveredBy(shape));
    } else if (ink.black && this.isBlack) {
      if (solid) this.erase(shape);
    } else if (solid && this.blendsIn(ink) && (this.erase(shape) || !this.isOnSomething(shape))) {
      return false;
    } else {
      this.add(shape);
    }
    return !ink.black;
  }

  /** Words in the field's colour show only on something else, such as a button. */
  write(words: Drawn, ink: Ink): void {
    if (!this.blendsIn(ink) || this.isOnSomething(words)) this.add(words);
  }

  add(shape: Drawn): void {
    if (this.shapes.length < MOST_SHAPES) this.shapes.push(shape);
  }

  isLarge(box: Bounds): boolean {
    return box.w * box.h >= Math.max(LEAST_SCENERY, this.width * this.height * LARGE_SHARE);
  }

  /**
   * Ends a frame. On a canvas that was not wiped, a redrawn thing replaces its earlier self, and
   * tiles or strips hide what lay under them.
   */
  settle(turn: number): void {
    if (!this.covered) {
      const key = this.patched
        ? (shape: Drawn): string => `${lookOf(shape)} ${shape.x.toFixed()} ${shape.y.toFixed()}`
        : lookOf;
      const fresh = this.shapes.filter((shape) => shape.turn > this.settled);
      const redrawn = new Set(fresh.map(key));
      const tiles = fresh.filter(isOpaqueBox);
      const stays = (old: Drawn): boolean => {
        if (!redrawn.has(key(old))) return !tiles.some((tile) => this.rub(old, tile));
        if (!this.leftBehind && !old.words) this.noteLeftBehind(old, fresh);
        return false;
      };
      this.shapes = this.shapes.filter((shape) => shape.turn > this.settled || stays(shape));
    }
    if (this.covered) this.wipes++;
    this.settled = turn;
    this.covered = this.patched = false;
  }

  private blendsIn({ black, rgb }: Ink): boolean {
    return black ? this.isBlack : !!rgb && rgb === (this.backdrop ?? this.ownColour)?.rgb;
  }

  private isOnSomething(place: Bounds): boolean {
    return this.hasScenery || this.shapes.some((shape) => !shape.words && covers(shape, place));
  }

  private noteLeftBehind(old: Drawn, fresh: Drawn[]): void {
    if (old.kind === 'outline' || fresh.some((shape) => covers(shape, old))) return;
    const twin = fresh.find((shape) => shape.paint === old.paint && lookOf(shape) === lookOf(old));
    this.leftBehind = twin && [old, twin];
  }

  /** Rubs out what lies in a box. Says whether anything was. */
  private erase(box: Bounds): boolean {
    const count = this.shapes.length;
    const last = this.shapes.at(-1);
    if (last && !last.words && last.turn > this.settled && isHoleIn(last, box)) {
      if (last.kind !== 'outline')
        Object.assign(last, { kind: 'outline', paint: `${last.paint} hollow` });
      return true;
    }
    this.shapes = this.shapes.filter((shape) => !this.rub(shape, box));
    const erased = this.shapes.length < count;
    if (erased && !this.isLarge(box)) this.patched = true;
    return erased;
  }

  /**
   * Rubs at a shape, and says whether it has gone. Many games wipe their canvas in parts, and a
   * ball may lie across the line between two of them, or over the canvas's edge.
   */
  private rub(shape: Drawn, patch: Bounds): boolean {
    const isAbove = shape.y + shape.h / 2 < patch.y - patch.h / 2 - OVERHANG;
    const isBelow = shape.y - shape.h / 2 > patch.y + patch.h / 2 + OVERHANG;
    if ((isAbove && shape.y > 0) || (isBelow && shape.y < this.height)) return false;
    // Dark lines on a thing that has just been drawn are its pattern, and do not add up to a wipe.
    const isFresh = shape.turn > this.settled;
    let { rubbed } = shape;
    SPOTS.forEach((spot, bit) => {
      const at = { x: shape.x + spot.x * shape.w, y: shape.y + spot.y * shape.h };
      const onCanvas = { x: clamp(at.x, 0, this.width), y: clamp(at.y, 0, this.height) };
      if (covers(patch, at, OVERHANG) || covers(patch, onCanvas, OVERHANG)) rubbed |= 1 << bit;
    });
    if (!isFresh) shape.rubbed = rubbed;
    return rubbed === EVERY_SPOT;
  }
}
