import { leastBy } from '../../../../sketch/arcade/rules/lists';
import { FIELD_HEIGHT, type Bounds, type Shape } from '../../observations';
import { gap, union } from '../geometry';

/** The paddle as a whole, if it is drawn in parts such as a bar with two round ends. */
export function withParts(bar: Shape, shapes: Shape[]): Bounds {
  const level = shapes.filter(
    (shape) =>
      shape.alpha > 0.7 && Math.abs(shape.y - bar.y) < 1 && Math.abs(shape.h - bar.h) < bar.h / 4,
  );
  let whole: Bounds = bar;
  for (let pass = 0; pass < 4; pass++) {
    whole = union([whole, ...level.filter((shape) => gap(shape, whole) < 1)]);
  }
  return whole;
}

/** The shapes that are low enough, and long or large enough, to be a paddle, or a part of one. */
export function paddleLike(shapes: Shape[], fieldWidth: number): Shape[] {
  return shapes.filter((shape) => {
    if (shape.y < FIELD_HEIGHT / 2 || shape.h > 70 || shape.w < 4 || shape.alpha < 0.2)
      return false;
    const { w, h } = shape.w > 2 * shape.h ? shape : withParts(shape, shapes);
    return (w >= 35 || (w >= 10 && w >= 1.5 * h)) && w < fieldWidth * 0.7;
  });
}

/** Among shapes that move as one, the body: not its glow, its border or a stripe on it. */
export function body(shapes: Shape[]): Shape | undefined {
  return leastBy(
    shapes,
    (shape) => -shape.w * shape.h * shape.alpha ** 4 * (shape.kind === 'outline' ? 0.5 : 1),
  );
}

/** Follows the paddle, which power-ups may widen, narrow or recolour. */
export class SeenPaddle implements Bounds {
  x: number;
  y: number;
  w: number;
  h: number;
  vx = 0;

  constructor(
    readonly look: Shape,
    private readonly parts: boolean,
  ) {
    ({ x: this.x, y: this.y, w: this.w, h: this.h } = look);
  }

  get top(): number {
    return this.y - this.h / 2;
  }

  get bottom(): number {
    return this.y + this.h / 2;
  }

  update(shapes: Shape[]): void {
    const { look } = this;
    const bar = leastBy(shapes, ({ x, y, w, h, kind, alpha }) => {
      const [lower, taller] = [Math.abs(y - look.y), Math.abs(h - look.h)];
      if (kind !== look.kind || lower > 12 || taller > look.h / 2) return Infinity;
      if (w < look.w * 0.4 || w > look.w * 4) return Infinity;
      const fainter = Math.abs(alpha - look.alpha);
      return (
        4 * (lower + taller) + Math.abs(w - look.w) / 4 + 40 * fainter + Math.abs(x - this.x) / 20
      );
    });

    const { x, y, w, h } = bar ? (this.parts ? withParts(bar, shapes) : bar) : this;
    this.vx = x - this.x;
    Object.assign(this, { x, y, w, h });
  }
}
