import type { Bounds } from '../../observations';
import { length } from '../../driver/geometry';
import { after } from '../hook';

/** An arc that falls short of a circle by less than this, in radians, is one: games write 6.28. */
const NEARLY_CLOSED = 0.1;

export interface Matrix {
  a: number;
  b: number;
  c: number;
  d: number;
  e: number;
  f: number;
}

export const IDENTITY: Matrix = { a: 1, b: 0, c: 0, d: 1, e: 0, f: 0 };

/** Where a box lands under a transform. One that spins keeps its size, as a spinning ball does. */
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

/** One connected piece of a path. */
export class Piece {
  left = Infinity;
  right = -Infinity;
  top = Infinity;
  bottom = -Infinity;
  strokes = 0;

  add({ x, y, w, h }: Bounds): void {
    this.left = Math.min(this.left, x - w / 2);
    this.right = Math.max(this.right, x + w / 2);
    this.top = Math.min(this.top, y - h / 2);
    this.bottom = Math.max(this.bottom, y + h / 2);
    this.strokes++;
  }

  under(m: Matrix): Bounds {
    const { left, right, top, bottom } = this;
    return place(m, (left + right) / 2, (top + bottom) / 2, right - left, bottom - top);
  }
}

/** The bounds of each piece of a path, since a game may draw all its bricks as one path. */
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

  add(x: number, y: number, w = 0, h = 0): void {
    if (!this.open) this.pieces.push((this.open = new Piece()));
    this.open.add(place(this.matrix, x, y, w, h));
    this.filled = false;
  }

  addWhole(x: number, y: number, w: number, h: number): void {
    this.end();
    this.add(x, y, w, h);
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
      // The point that a path moves to before a circle belongs to the circle.
      if (this.open && this.open.strokes > 1) this.end();
      this.add(x, y, 2 * rx, 2 * ry);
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
      this.add(x + rx * Math.cos(angle), y + ry * Math.sin(angle));
    }
    this.add(x + rx * Math.cos(end), y + ry * Math.sin(end));
  }
}

type Numbers = [number, number, number, number, number, number, number, number];

/** Follows the methods that build a path, which a context and a Path2D have in common. */
export function watchPaths<Self>(prototype: Self & object, of: (self: Self) => Outline): void {
  const on = (name: string, build: (outline: Outline, args: Numbers) => void): void =>
    after(prototype, name, (self: Self, args: Numbers) => build(of(self), args));

  on('moveTo', (outline, [x, y]) => {
    outline.end();
    outline.add(+x, +y);
  });
  on('lineTo', (outline, [x, y]) => outline.add(+x, +y));
  // A rounded corner lies within its control points, and in a rounded box reaches their bounds.
  on('arcTo', (outline, [x, y]) => outline.add(+x, +y));
  on('quadraticCurveTo', (outline, [, , x, y]) => outline.add(+x, +y));
  on('bezierCurveTo', (outline, [, , , , x, y]) => outline.add(+x, +y));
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
    for (const piece of outlineOf(other).pieces) {
      const copy = new Piece();
      copy.add(piece.under(matrix));
      copy.strokes = piece.strokes;
      outlineOf(path).pieces.push(copy);
    }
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
