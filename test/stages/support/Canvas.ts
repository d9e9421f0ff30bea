// Stands in for p5's drawing, and notes what one frame shows.

export interface Point {
  x: number;
  y: number;
}

/** Something that was drawn, by the box around it. */
export interface Shape extends Point {
  width: number;
  height: number;
  /** The file of a picture, or else a colour as `#rrggbb`. */
  look: string;
  corners: Point[];
}

export const centreOf = ({ x, y, width, height }: Shape): Point => ({
  x: x + width / 2,
  y: y + height / 2,
});

const NAMED: Record<string, string> = { black: '#000000', white: '#ffffff', red: '#ff0000' };

/** Any of p5's ways to write a colour, as `#rrggbb`. */
export function colourOf(...parts: any[]): string {
  const [first] = parts;
  if (Array.isArray(first)) return colourOf(...first);
  if (typeof first === 'object' || typeof first === 'function') return String(first.file);
  if (typeof first === 'number') {
    const levels = parts.length < 3 ? [first, first, first] : parts.slice(0, 3);
    return `#${Buffer.from(levels.map(Math.round)).toString('hex')}`;
  }
  const text = String(first).toLowerCase();
  if (text.startsWith('rgb')) return colourOf(text.match(/[\d.]+/g)!.map(Number));
  return NAMED[text] ?? text.replace(/^#(.)(.)(.)$/, '#$1$1$2$2$3$3').replace(/^(#.{6})..$/, '$1');
}

const FRESH = {
  /** As in a canvas's own `setTransform`. */
  matrix: [1, 0, 0, 1, 0, 0] as [number, number, number, number, number, number],
  fill: '#ffffff' as string | undefined,
  stroke: '#000000',
  imageMode: 'corner',
  rectMode: 'corner',
  ellipseMode: 'center',
  radiansInUnit: 1,
};

export class Canvas {
  background?: string;
  shapes: Shape[] = [];
  texts: string[] = [];
  private style = { ...FRESH };
  private saved: (typeof FRESH)[] = [];
  private vertices: number[] = [];

  /** The functions of p5 that draw. */
  readonly pen: Record<string, (...values: any[]) => unknown> = {
    background: (...colour) => {
      Object.assign(this, { background: colourOf(...colour), shapes: [], texts: [] });
    },
    text: (text) => this.texts.push(String(text)),
    image: (picture, x, y, width = picture.width, height = picture.height) =>
      this.box(this.style.imageMode, x, y, width, height, picture.file),
    rect: (x, y, width, height = width) => this.box(this.style.rectMode, x, y, width, height),
    square: (x, y, side) => this.box(this.style.rectMode, x, y, side, side),
    ellipse: (x, y, width, height = width) => this.box(this.style.ellipseMode, x, y, width, height),
    circle: (x, y, size) => this.box(this.style.ellipseMode, x, y, size, size),
    triangle: (...places) => this.polygon(places),
    quad: (...places) => this.polygon(places),
    beginShape: () => (this.vertices = []),
    vertex: (x, y) => this.vertices.push(x, y),
    endShape: () => this.polygon(this.vertices),

    fill: (...colour) => (this.style.fill = colourOf(...colour)),
    noFill: () => (this.style.fill = undefined),
    stroke: (...colour) => (this.style.stroke = colourOf(...colour)),
    imageMode: (mode) => (this.style.imageMode = mode),
    rectMode: (mode) => (this.style.rectMode = mode),
    ellipseMode: (mode) => (this.style.ellipseMode = mode),
    angleMode: (mode) => (this.style.radiansInUnit = mode === 'degrees' ? Math.PI / 180 : 1),
    push: () => this.saved.push({ ...this.style }),
    pop: () => (this.style = this.saved.pop() ?? this.style),
    resetMatrix: () => (this.style.matrix = FRESH.matrix),
    translate: (x, y) => this.transform(1, 0, 0, 1, x, y),
    scale: (x, y = x) => this.transform(x, 0, 0, y, 0, 0),
    rotate: (angle) => {
      const [cos, sin] = [Math.cos(this.radians(angle)), Math.sin(this.radians(angle))];
      this.transform(cos, sin, -sin, cos, 0, 0);
    },
  };

  beginFrame(): void {
    Object.assign(this, { shapes: [], texts: [] });
    this.style.matrix = FRESH.matrix;
  }

  radians(angle: number): number {
    return angle * this.style.radiansInUnit;
  }

  private transform(a: number, b: number, c: number, d: number, e: number, f: number): void {
    const [origin, right, down] = [this.at(0, 0), this.at(a, b), this.at(c, d)];
    const moved = this.at(e, f);
    this.style.matrix = [
      right.x - origin.x,
      right.y - origin.y,
      down.x - origin.x,
      down.y - origin.y,
      moved.x,
      moved.y,
    ];
  }

  private at(x: number, y: number): Point {
    const [a, b, c, d, e, f] = this.style.matrix;
    return { x: a * x + c * y + e, y: b * x + d * y + f };
  }

  private box(mode: string, x: number, y: number, w: number, h: number, look?: string): void {
    if (mode === 'radius') [w, h] = [2 * w, 2 * h];
    if (mode === 'corners') [w, h] = [w - x, h - y];
    if (mode === 'center' || mode === 'radius') [x, y] = [x - w / 2, y - h / 2];
    this.polygon([x, y, x + w, y, x + w, y + h, x, y + h], look);
  }

  private polygon(places: number[], look = this.style.fill ?? this.style.stroke): void {
    const corners: Point[] = [];
    for (let i = 0; i < places.length; i += 2) corners.push(this.at(places[i]!, places[i + 1]!));
    const [xs, ys] = [corners.map(({ x }) => x), corners.map(({ y }) => y)];
    const [x, y] = [Math.min(...xs), Math.min(...ys)];
    this.shapes.push({
      x,
      y,
      width: Math.max(...xs) - x,
      height: Math.max(...ys) - y,
      look,
      corners,
    });
  }
}
