import { LONGEST_LINE, type Bounds, type Shape } from '../../observations';
import { length } from '../../driver/geometry';
import type { PageClock } from '../PageClock';
import { inkOf } from './ink';
import { IDENTITY, outlineOf, place } from './Outline';
import type { Context, Pen, Rectangle } from './Pen';
import type { Canvas, Mark, Surface } from './Surface';

/** A large path of more strokes than this is no plain box. */
const BOX_STROKES = 6;
/** A path thinner than this, in pixels, is a line. */
const HAIRLINE = 0.01;
/** A buffer that is drawn over this share of the width holds part of the game, and is no sprite. */
const LAYER_SHARE = 1 / 3;
/** A path of more strokes than this is a letter or an ornament, unless it is a ball. */
const PLAIN_STROKES = 24;
/** What is less opaque than this cannot be seen. */
const FAINTEST = 0.04;

export type Picture = CanvasImageSource & { width: number; height: number; naturalWidth?: number };

/** Writes a drawing call down as marks on its surface. */
export class Scribe {
  /** The surfaces drawn on since this was last emptied. */
  readonly touched = new Set<Surface>();
  /** A count of the drawing done, which measures effort alike on every machine. */
  work = 0;
  /** By address, the pictures that were drawn while they were still loading, and never since. */
  private readonly drawnEarly = new Map<string, HTMLImageElement>();
  private readonly spriteNames = new WeakMap<object, string>();
  private readonly spriteCounts = new Map<string, number>();

  constructor(
    private readonly clock: PageClock,
    private readonly surfaceOf: (canvas: Canvas) => Surface | undefined,
  ) {}

  /** Such a picture does show on a later load, when the browser has it already. */
  get missedAPicture(): boolean {
    return [...this.drawnEarly.values()].some((picture) => picture.naturalWidth > 0);
  }

  touch({ surface }: Pen): Surface {
    this.work++;
    this.touched.add(surface);
    return surface;
  }

  private mark(pen: Pen, box: Bounds, kind: Shape['kind'], paint: string, alpha: number): Mark {
    const { x, y, w, h } = box;
    const scale = length(pen.matrix.a, pen.matrix.b);
    return { x, y, w, h, kind, paint, alpha, scale, words: undefined, turn: this.clock.turn };
  }

  path(pen: Pen, path: unknown, kind: 'fill' | 'outline'): void {
    const apart = path instanceof Path2D;
    const outline = apart ? outlineOf(path) : pen.outline;
    if (kind === 'outline' && outline.filled) return;
    for (const piece of outline.pieces) {
      const box = piece.under(apart ? pen.matrix : IDENTITY);
      // A large polygon may be a frame round the field, which hides nothing within its bounds.
      if (piece.strokes > BOX_STROKES && pen.surface.isLarge(box)) continue;
      const seen = this.paint(pen, box, kind, piece.strokes > PLAIN_STROKES);
      if (kind === 'fill') outline.filled = seen;
    }
  }

  /** Notes a filled or stroked box, and says whether it shows in a colour other than black. */
  paint(pen: Pen, box: Bounds, kind: 'fill' | 'outline', intricate = false): boolean {
    const { context } = pen;
    const surface = this.touch(pen);
    const ink = inkOf(kind === 'fill' ? context.fillStyle : context.strokeStyle);
    const mark = this.mark(pen, box, kind, ink.name, ink.alpha * context.globalAlpha);
    if (kind === 'outline' && Math.min(box.w, box.h) < HAIRLINE) {
      // A thick line is a bar, and one of no length with round ends is a dot.
      const width = context.lineWidth * mark.scale;
      const ends = context.lineCap === 'butt' ? 0 : width;
      mark.w += box.w < HAIRLINE ? width : ends;
      mark.h += box.w < HAIRLINE ? ends : width;
      mark.kind = 'fill';
    }
    if (!(mark.alpha > FAINTEST && mark.w > 0 && mark.h > 0)) return false;
    if (intricate) mark.kind = 'figure';
    if (surface.isLarge(mark)) {
      if (kind === 'outline') return false;
      if (context.globalCompositeOperation !== 'source-over') mark.alpha /= 2;
    }
    for (const shown of pen.shownOf(mark))
      surface.paint(shown === mark ? mark : { ...mark, ...shown }, ink);
    return !ink.black;
  }

  text(pen: Pen, style: 'fillStyle' | 'strokeStyle', args: [string, number, number]): void {
    const { context } = pen;
    const words = String(args[0]).trim().slice(0, LONGEST_LINE);
    const ink = inkOf(context[style]);
    const alpha = ink.alpha * context.globalAlpha;
    const surface = this.touch(pen);
    if (!words || alpha <= FAINTEST) return;

    // An emoji or a block character may be the game's ball, paddle or brick.
    const pictorial = !/[\p{L}\p{N}]/u.test(words);
    const ruler = measure(context, words);
    const box = pen.box([
      args[1] - ruler.actualBoundingBoxLeft,
      args[2] - ruler.actualBoundingBoxAscent,
      ruler.actualBoundingBoxLeft + ruler.actualBoundingBoxRight,
      ruler.actualBoundingBoxAscent + ruler.actualBoundingBoxDescent,
    ]);
    if (pictorial) surface.add(this.mark(pen, box, 'glyph', words, alpha));
    surface.paint({ ...this.mark(pen, box, 'glyph', ink.name, alpha), words }, ink);
  }

  image(pen: Pen, picture: Picture, at: number[]): void {
    const surface = this.touch(pen);
    const alpha = pen.context.globalAlpha;
    if (picture instanceof HTMLImageElement) this.noteLoading(picture);
    if (picture.naturalWidth === 0 || alpha <= FAINTEST) return;
    const whole = [0, 0, picture.width, picture.height];
    const from = (at.length === 8 ? at.slice(0, 4) : whole) as Rectangle;
    const to = (at.length === 2 ? [...at, from[2], from[3]] : at.slice(-4)) as Rectangle;
    const box = pen.box(to);
    const layer = this.surfaceOf(picture as Canvas);
    if (layer === surface) return;

    const name = `${this.nameOf(picture)} ${from[0]},${from[1]}`;
    const shown = pen.shownOf(box);
    if (shown[0] !== box) {
      return shown.forEach((part) => surface.add(this.mark(pen, part, 'image', name, alpha)));
    }
    const large = surface.isLarge(box);
    if (large && surface.isCoveredBy(box)) {
      surface.veil(this.clock.turn);
      // Under a picture the backdrop's colour is unknown, unless the picture is a layer with one.
      if (layer?.backdrop) surface.backdrop = layer.backdrop;
    }
    if (
      layer &&
      (large || (box.w > surface.canvas.width * LAYER_SHARE && layer.marks.length > 1))
    ) {
      this.copyLayer(pen, layer, from, to);
    } else if (!large) {
      surface.add(this.mark(pen, box, 'image', name, alpha));
    }
  }

  /** By size first, so that the ball's sprite has the same name whichever bricks came before it. */
  private noteLoading(picture: HTMLImageElement): void {
    if (!picture.complete) this.drawnEarly.set(picture.src, picture);
    else if (this.drawnEarly.size > 0) this.drawnEarly.delete(picture.src);
  }

  private nameOf(picture: Picture): string {
    let name = this.spriteNames.get(picture);
    if (name === undefined) {
      const size = `${picture.width}×${picture.height}`;
      this.spriteCounts.set(size, (this.spriteCounts.get(size) ?? 0) + 1);
      this.spriteNames.set(picture, (name = `${size} ${this.spriteCounts.get(size)}`));
    }
    return name;
  }

  /** A buffer that is drawn on the canvas brings along what was drawn on it. */
  private copyLayer(pen: Pen, layer: Surface, from: Rectangle, to: Rectangle): void {
    const [across, down] = [to[2] / from[2], to[3] / from[3]];
    const scale = across * length(pen.matrix.a, pen.matrix.b);
    const alpha = pen.context.globalAlpha;
    for (const mark of layer.marks) {
      const [x, y] = [mark.x - from[0], mark.y - from[1]];
      if (x < 0 || y < 0 || x > from[2] || y > from[3]) continue;
      const box = place(
        pen.matrix,
        to[0] + x * across,
        to[1] + y * down,
        mark.w * across,
        mark.h * down,
      );
      const copy = this.mark(pen, box, mark.kind, mark.paint, mark.alpha * alpha);
      copy.scale = mark.scale * scale;
      copy.words = mark.words;
      pen.surface.add(copy);
    }
  }
}

/** A score that counts up makes new words without end. */
const MOST_MEASURES = 2000;
const measures = new Map<string, TextMetrics>();

function measure(context: Context, words: string): TextMetrics {
  const key = `${context.font} ${context.textAlign} ${context.textBaseline} ${words}`;
  if (measures.size >= MOST_MEASURES) measures.clear();
  if (!measures.has(key)) measures.set(key, context.measureText(words));
  return measures.get(key)!;
}
