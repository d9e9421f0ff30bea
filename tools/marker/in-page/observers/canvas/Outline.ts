import type { Bounds } from '../../../observations';
import { distance, length, type Point } from '../../../driver/geometry';
import { after } from '../../hook';

/** An arc that falls short of a circle by less than this, in radians, is one: games write 6.28. */
const NEARLY_CLOSED = 0.1;
/** The corners of a polygon that has more than this are not kept. */
const MOST_CORNERS = 24;
/** A curve is measured at these shares of its way too, or a circle of four would shrink as it spins. */
const ALONG_CURVE = [0.25, 0.5, 0.75];
/** Points that are closer than this, in pixels, are one. */
const SAME_POINT = 0.01;

export interface Matrix {
  a: number;
  b: number;
  c: number;
  d: number;
  e: number;
  f: number;
}

export const IDENTITY: Matrix = { a: 1, b: 0, c: 0, d: 1, e: 0, f: 0 };

/** Where a box lands under a transform. One that spins keeps its size. */
export function place(m: Matrix, x: number, y: number, w: number, h: number): Bounds {
  const across = Math.abs(w) * length(m.a, m.b);
  const down = Math.abs(h) * length(m.c, m.d);
  const onItsSide = Math.abs(m.b) > Math.abs(m.a);
  return {
    x: m.a * x + m.c * y + m.e,
    y: m.b * x + m.d * y + m.f,
    w: onItsSide ? down : across,
    h: onItsSide ? across : down,
  };
}

export const moved = (m: Matrix, x: number, y: number): Point => ({
  x: m.a * x + m.c * y + m.e,
  y: m.b * x + m.d * y + m.f,
});

/** How a piece of a path goes on to its next point. */
type Stroke = 'line' | 'curve' | 'bezier' | 'box' | 'ellipse';

/** One connected piece of a path. */
export class Piece {
  strokes = 0;
  private left = Infinity;
  private right = -Infinity;
  private top = Infinity;
  private bottom = -Infinity;
  /** Its points, for as long as it is a polygon of few corners. */
  private points?: Point[] = [];
  private beziers = 0;
  private isEllipse = false;
  private first?: Point;
  private last?: Point;

  get box(): Bounds {
    const { left, right, top, bottom } = this;
    return { x: (left + right) / 2, y: (top + bottom) / 2, w: right - left, h: bottom - top };
  }

  get corners(): Point[] | undefined {
    return this.strokes > 1 ? this.points : undefined;
  }

  /** Older versions of p5 draw an ellipse as a move and four curves. */
  get isRound(): boolean {
    return this.isEllipse || (this.beziers === 4 && this.strokes === 5);
  }

  /** Whether it has got as far as a point, and has not come round to its start. */
  isOpenAt(point: Point): boolean {
    const { first, last } = this;
    return !!last && distance(last, point) < SAME_POINT && distance(last, first!) >= SAME_POINT;
  }

  add({ x, y, w, h }: Bounds, stroke: Stroke): void {
    this.reach(x - w / 2, y - h / 2);
    this.reach(x + w / 2, y + h / 2);
    this.last = { x, y };
    this.first ??= this.last;
    this.strokes++;
    this.isEllipse = stroke === 'ellipse';
    if (stroke === 'bezier') this.beziers++;
    if (stroke === 'line' && this.strokes <= MOST_CORNERS) this.points?.push({ x, y });
    else this.points = undefined;
  }

  addBezier(first: Point, second: Point, end: Point): void {
    const start = this.last ?? first;
    for (const t of ALONG_CURVE) {
      const [a, b, c, d] = [(1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t ** 3];
      this.reach(
        a * start.x + b * first.x + c * second.x + d * end.x,
        a * start.y + b * first.y + c * second.y + d * end.y,
      );
    }
    this.add({ ...end, w: 0, h: 0 }, 'bezier');
  }

  addQuadratic(control: Point, end: Point): void {
    const start = this.last ?? control;
    this.reach((start.x + 2 * control.x + end.x) / 4, (start.y + 2 * control.y + end.y) / 4);
    this.add({ ...end, w: 0, h: 0 }, 'curve');
  }

  under(m: Matrix): Piece {
    const piece = new Piece();
    const { x, y, w, h } = this.box;
    if (this.points) for (const at of this.points) piece.add(place(m, at.x, at.y, 0, 0), 'line');
    else piece.add(place(m, x, y, w, h), this.isRound ? 'ellipse' : 'box');
    piece.strokes = this.strokes;
    return piece;
  }

  private reach(x: number, y: number): void {
    this.left = Math.min(this.left, x);
    this.right = Math.max(this.right, x);
    this.top = Math.min(this.top, y);
    this.bottom = Math.max(this.bottom, y);
  }
}

/** The bounds of each piece of a path, since a game may draw many things as one path. */
export class Outline {
  pieces: Piece[] = [];
  matrix = IDENTITY;
  /** Whether it has been filled visibly, which makes a stroke of it a mere border. */
  filled = false;
  private open?: Piece;

  clear(): void {
    this.pieces = [];
    this.open = undefined;
    this.filled = false;
  }

  end(): void {
    this.open = undefined;
  }

  /** Some games move to where they already are before each side of a thing, which is still one piece. */
  moveTo(x: number, y: number): void {
    if (this.open?.isOpenAt(moved(this.matrix, x, y))) return;
    this.end();
    this.add('line', x, y);
  }

  add(stroke: Stroke, x: number, y: number, w = 0, h = 0): void {
    this.goOn().add(place(this.matrix, x, y, w, h), stroke);
  }

  addBezier([x1, y1, x2, y2, x, y]: Numbers): void {
    const { matrix } = this;
    this.goOn().addBezier(moved(matrix, x1, y1), moved(matrix, x2, y2), moved(matrix, x, y));
  }

  addQuadratic([x1, y1, x, y]: Numbers): void {
    this.goOn().addQuadratic(moved(this.matrix, x1, y1), moved(this.matrix, x, y));
  }

  addWhole(x: number, y: number, w: number, h: number): void {
    this.end();
    this.add('box', x, y, w, h);
    this.end();
  }

  addArc(
    x: number,
    y: number,
    rx: number,
    ry: number,
    from: number,
    to: number,
    back: unknown,
  ): void {
    const full = 2 * Math.PI;
    if (Math.abs(to - from) > full - NEARLY_CLOSED) {
      // A point that a path has only moved to covers nothing, wherever it lies.
      if (this.open?.strokes === 1) this.pieces.pop();
      this.end();
      this.add('ellipse', x, y, 2 * rx, 2 * ry);
      return this.end();
    }
    const [start, stop] = back ? [to, from] : [from, to];
    const end = start + ((((stop - start) % full) + full) % full);
    const quarter = Math.PI / 2;
    for (
      let angle = start;
      angle < end;
      angle = (Math.floor(angle / quarter + 1e-9) + 1) * quarter
    ) {
      this.add('curve', x + rx * Math.cos(angle), y + ry * Math.sin(angle));
    }
    this.add('curve', x + rx * Math.cos(end), y + ry * Math.sin(end));
  }

  /** The piece that the path goes on with. */
  private goOn(): Piece {
    if (!this.open) this.pieces.push((this.open = new Piece()));
    this.filled = false;
    return this.open;
  }
}

type Numbers = [number, number, number, number, number, number, number, number];

/** Follows the methods that build a path, which a context and a Path2D have in common. */
export function watchPaths<Self>(prototype: Self & object, of: (self: Self) => Outline): void {
  const on = (name: string, build: (outline: Outline, args: Numbers) => void): void =>
    after(prototype, name, (self: Self, args: Numbers) => build(of(self), args));

  on('moveTo', (outline, [x, y]) => outline.moveTo(+x, +y));
  on('lineTo', (outline, [x, y]) => outline.add('line', +x, +y));
  // A rounded corner lies within its control points, and in a rounded box reaches their bounds.
  on('arcTo', (outline, [x, y]) => outline.add('curve', +x, +y));
  on('quadraticCurveTo', (outline, points) => outline.addQuadratic(points));
  on('bezierCurveTo', (outline, points) => outline.addBezier(points));
  on('arc', (outline, [x, y, r, from, to, back]) => outline.addArc(+x, +y, r, r, from, to, back));
  on('ellipse', (outline, [x, y, rx, ry, , from, to, back]) =>
    outline.addArc(+x, +y, rx, ry, from, to, back),
  );
  for (const name of ['rect', 'roundRect']) {
    on(name, (outline, [x, y, w, h]) => outline.addWhole(+x + w / 2, +y + h / 2, w, h));
  }
}

const outlines = new WeakMap<Path2D, Outline>();

export function outlineOf(path: Path2D): Outline {
  let outline = outlines.get(path);
  if (!outline) outlines.set(path, (outline = new Outline()));
  return outline;
}

export function watchPath2D(): void {
  const append = (path: Path2D, other: Path2D, matrix: Matrix): void => {
    outlineOf(path).pieces.push(...outlineOf(other).pieces.map((piece) => piece.under(matrix)));
  };
  watchPaths(Path2D.prototype, outlineOf);
  after(Path2D.prototype, 'addPath', (path, [other, matrix]: [Path2D, DOMMatrix2DInit?]) =>
    append(path, other, DOMMatrix.fromMatrix(matrix)),
  );
  window.Path2D = new Proxy(Path2D, {
    construct(real, [source], target) {
      const path: Path2D = Reflect.construct(real, source ? [source] : [], target);
      if (source instanceof real) append(path, source, IDENTITY);
      if (typeof source === 'string') {
        const { x, y, width, height } = measureSvgPath(source);
        outlineOf(path).addWhole(x + width / 2, y + height / 2, width, height);
      }
      return path;
    },
  });
}

function measureSvgPath(data: string): DOMRect {
  const svg = document.createElementNS('http://www.w3.org/2000/svg', 'svg');
  const path = svg.appendChild(document.createElementNS('http://www.w3.org/2000/svg', 'path'));
  path.setAttribute('d', data);
  document.documentElement.append(svg);
  const bounds = path.getBBox();
  svg.remove();
  return bounds;
}
