import { LONGEST_LINE, type Bounds, type Shape } from '../../../observations';
import { length, union } from '../../../driver/geometry';
import type { PageClock } from '../../PageClock';
import { FAINTEST, inkOf } from '../ink';
import { moved, outlineOf, place, type Piece } from './Outline';
import { Sprites, type Picture } from './Sprites';
import type { Context, ContextState, Rectangle } from './ContextState';
import { unreadable, type Canvas, type Drawn, type Surface } from './Surface';

/** A large path of more strokes than this is no plain box. */
const BOX_STROKES = 6;
/** A path thinner than this, in pixels, is a line. */
const HAIRLINE = 0.01;
/** A buffer that is drawn over this share of the width holds part of the game, and is no sprite. */
const LAYER_SHARE = 1 / 3;
/** A path of more strokes than this is a figure, such as an ornament. */
const PLAIN_STROKES = 24;

type Style = 'fillStyle' | 'strokeStyle';

/** Every shape has every field from the start, which keeps reading them fast. */
const PLAIN = { round: false, corners: undefined, words: undefined, rubbed: 0 };

/** Writes a drawing call down as shapes on its surface. */
export class ShapeWriter {
  /** The surfaces drawn on since this was last emptied. */
  readonly touched = new Set<Surface>();
  /** A count of the drawing done, which measures effort alike on every machine. */
  work = 0;
  /** How many frames were begun by a message from a worker. */
  workerFrames = 0;
  /** The words of the paths that are now being drawn, if they are the outlines of letters. */
  line?: string;
  readonly sprites = new Sprites();

  constructor(
    private readonly clock: PageClock,
    private readonly surfaceOf: (canvas: Canvas) => Surface | undefined,
  ) {}

  touch({ surface }: ContextState): Surface {
    this.work++;
    if (this.touched.size === 0 && window.event?.target instanceof Worker) this.workerFrames++;
    this.touched.add(surface);
    return surface;
  }

  private shapeAt(
    state: ContextState,
    box: Bounds,
    kind: Shape['kind'],
    paint: string,
    alpha: number,
  ): Drawn {
    const { x, y, w, h } = box;
    const { a, b } = state.matrix;
    const [scale, angle] = [length(a, b), Math.atan2(b, a)];
    const { turn } = this.clock;
    return { x, y, w, h, kind, paint, alpha, scale, angle, turn, ...PLAIN };
  }

  path(state: ContextState, path: unknown, kind: 'fill' | 'outline'): void {
    const apart = path instanceof Path2D;
    const outline = apart ? outlineOf(path) : state.outline;
    if (kind === 'outline' && outline.filled) return;
    if (this.line !== undefined && outline.pieces.length > 0) {
      outline.filled = kind === 'fill';
      const box = union(outline.pieces.map((piece) => piece.box));
      return this.write(state, kind === 'fill' ? 'fillStyle' : 'strokeStyle', this.line, box);
    }
    for (const built of outline.pieces) {
      const piece = apart ? built.under(state.matrix) : built;
      const { box } = piece;
      // A large polygon may be a frame round the field, which hides nothing within its bounds.
      if (piece.strokes > BOX_STROKES && state.surface.isLarge(box)) continue;
      const seen = this.paint(state, box, kind, piece);
      if (kind === 'fill') outline.filled = seen;
    }
  }

  /** Notes a filled or stroked box, and says whether it shows, so that a stroke of it is a mere border. */
  paint(state: ContextState, box: Bounds, kind: 'fill' | 'outline', piece?: Piece): boolean {
    const { context } = state;
    const surface = this.touch(state);
    const ink = inkOf(kind === 'fill' ? context.fillStyle : context.strokeStyle);
    const shape = this.shapeAt(state, box, kind, ink.name, ink.alpha * context.globalAlpha);
    if (kind === 'outline' && Math.min(box.w, box.h) < HAIRLINE) {
      // A thick line is a bar, and one of no length with round ends is a dot.
      const width = context.lineWidth * shape.scale;
      const ends = context.lineCap === 'butt' ? 0 : width;
      shape.w += box.w < HAIRLINE ? width : ends;
      shape.h += box.w < HAIRLINE ? ends : width;
      shape.kind = 'fill';
    }
    if (!(shape.alpha > FAINTEST && shape.w > 0 && shape.h > 0)) return false;
    if (piece) {
      if (piece.strokes > PLAIN_STROKES) shape.kind = 'figure';
      shape.round = piece.isRound;
      shape.corners = piece.corners;
    }
    const blend = context.globalCompositeOperation;
    if (blend === 'destination-out') {
      if (shape.kind === 'fill') surface.rubOut(shape);
      return false;
    }
    if (surface.isLarge(shape)) {
      if (kind === 'outline') return false;
      if (blend !== 'source-over') shape.alpha /= 2;
    }
    let shows = false;
    for (const shown of state.shownOf(shape))
      shows = surface.paint(shown === shape ? shape : { ...shape, ...shown }, ink) || shows;
    surface.noteUse(ink.name, shape.alpha);
    if (!shows && context.shadowBlur > 0 && !surface.isLarge(shape)) {
      // A thing of the field's own colour still shows by its glow.
      const glow = inkOf(context.shadowColor);
      const halo: Drawn = { ...shape, kind: 'outline', paint: glow.name };
      if (glow.alpha > FAINTEST && !glow.black) return surface.paint(halo, glow);
    }
    return shows;
  }

  text(state: ContextState, style: Style, [text, x, y]: [string, number, number]): void {
    const ruler = measure(state.context, String(text).trim().slice(0, LONGEST_LINE));
    const box = state.box([
      x - ruler.actualBoundingBoxLeft,
      y - ruler.actualBoundingBoxAscent,
      ruler.actualBoundingBoxLeft + ruler.actualBoundingBoxRight,
      ruler.actualBoundingBoxAscent + ruler.actualBoundingBoxDescent,
    ]);
    this.write(state, style, String(text), box);
  }

  private write(state: ContextState, style: Style, text: string, box: Bounds): void {
    const words = text.trim().slice(0, LONGEST_LINE);
    const ink = inkOf(state.context[style]);
    const alpha = ink.alpha * state.context.globalAlpha;
    const surface = this.touch(state);
    if (!words || alpha <= FAINTEST) return;
    surface.noteUse(ink.name, alpha);

    // An emoji or a block character may be one of the game's parts.
    const pictorial = !/[\p{L}\p{N}]/u.test(words);
    surface.write({ ...this.shapeAt(state, box, 'glyph', ink.name, alpha), words }, ink);
    if (pictorial) surface.add(this.shapeAt(state, box, 'glyph', words, alpha));
  }

  image(state: ContextState, picture: Picture, at: number[]): void {
    const surface = this.touch(state);
    const alpha = state.context.globalAlpha;
    if (picture instanceof HTMLImageElement) this.sprites.noteLoading(picture);
    if (picture.naturalWidth === 0) return;
    surface.noteUse(this.sprites.nameOf(picture), alpha);
    if (alpha <= FAINTEST) return;
    const whole = [0, 0, picture.width, picture.height];
    const from = (at.length === 8 ? at.slice(0, 4) : whole) as Rectangle;
    const to = (at.length === 2 ? [...at, from[2], from[3]] : at.slice(-4)) as Rectangle;
    const box = state.box(to);
    const layer = this.surfaceOf(picture as Canvas);
    if (layer === surface) return;

    const name = this.sprites.paintOf(picture, from);
    const shown = state.shownOf(box);
    if (shown[0] !== box) {
      return shown.forEach((part) => surface.add(this.shapeAt(state, part, 'image', name, alpha)));
    }
    const large = surface.isLarge(box);
    if (large) {
      surface.hasScenery = true;
      surface.largePictures.add(this.sprites.nameOf(picture));
      surface.veil(box, this.clock.turn);
      // Under a picture the backdrop's colour is unknown, unless the picture is a layer with one.
      if (layer?.backdrop && surface.isCoveredBy(box)) surface.backdrop = layer.backdrop;
    } else if (at.length === 8 && from.every((value, index) => value === to[index])) {
      // A game may rub a thing out by drawing that part of its backdrop again.
      if (surface.largePictures.has(this.sprites.nameOf(picture))) return surface.clear(box);
    }
    if (
      layer &&
      (large || (box.w > surface.canvas.width * LAYER_SHARE && layer.shapes.length > 1))
    ) {
      this.copyLayer(state, layer, from, to);
    } else if (!large) {
      this.addSprite(surface, this.shapeAt(state, box, 'image', name, alpha), picture);
    }
  }

  /** An empty sprite cannot be seen, and a black one shows only where black words would. */
  private addSprite(surface: Surface, shape: Drawn, picture: Picture): void {
    const source = this.surfaceOf(picture as Canvas);
    if (source) source.isSprite = true;
    const isKnown = source ? source.making !== undefined : isFixed(picture);
    const ink = isKnown ? this.sprites.inkOf(shape.paint, source?.making ?? '') : undefined;
    if (!ink?.black) surface.add(shape);
    else if (ink.alpha > FAINTEST) surface.write(shape, ink);
  }

  /** A buffer that is drawn on the canvas brings along what was drawn on it. */
  private copyLayer(state: ContextState, layer: Surface, from: Rectangle, to: Rectangle): void {
    const [across, down] = [to[2] / from[2], to[3] / from[3]];
    const scale = across * length(state.matrix.a, state.matrix.b);
    const alpha = state.context.globalAlpha;
    for (const shape of layer.shapes) {
      const [x, y] = [shape.x - from[0], shape.y - from[1]];
      if (x < 0 || y < 0 || x > from[2] || y > from[3]) continue;
      const box = place(
        state.matrix,
        to[0] + x * across,
        to[1] + y * down,
        shape.w * across,
        shape.h * down,
      );
      const copy = this.shapeAt(state, box, shape.kind, shape.paint, shape.alpha * alpha);
      copy.scale = shape.scale * scale;
      copy.angle += shape.angle;
      copy.round = shape.round;
      copy.corners = shape.corners?.map((corner) =>
        moved(
          state.matrix,
          to[0] + (corner.x - from[0]) * across,
          to[1] + (corner.y - from[1]) * down,
        ),
      );
      copy.words = shape.words;
      state.surface.add(copy);
    }
  }
}

/** Whether a picture that nothing has been drawn on stays as it is. A video does not, nor an image that is half loaded. */
const isFixed = (picture: Picture): boolean =>
  (picture instanceof HTMLImageElement && picture.complete) ||
  (picture instanceof HTMLCanvasElement && !unreadable.has(picture));

/** A score that counts up makes new words without end. */
const MOST_MEASURES = 2000;
const measures = new Map<string, TextMetrics>();

function measure(context: Context, words: string): TextMetrics {
  const key = `${context.font} ${context.textAlign} ${context.textBaseline} ${words}`;
  if (measures.size >= MOST_MEASURES) measures.clear();
  if (!measures.has(key)) measures.set(key, context.measureText(words));
  return measures.get(key)!;
}
