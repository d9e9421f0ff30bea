// Flies your ship by its scroll bar and its panel, and knows it only by what is drawn.
import type { Point, Shape } from '../support/Canvas';
import type { Control } from '../support/Control';
import { Sketch } from '../support/Sketch';
import { SETTINGS } from './settings';

export const SIZE: number = SETTINGS.fieldSize;

export const lengthOf = ({ x, y }: Point) => Math.hypot(x, y);
/** The short way from one place to another, which may lead across an edge. */
export function between(from: Point, to: Point): Point {
  const short = (gap: number) => gap - SIZE * Math.round(gap / SIZE);
  return { x: short(to.x - from.x), y: short(to.y - from.y) };
}
/** From 0 to 180. */
export function degreesBetween(a: Point, b: Point): number {
  const cosine = (a.x * b.x + a.y * b.y) / (lengthOf(a) * lengthOf(b));
  return (Math.acos(Math.min(1, Math.max(-1, cosine))) * 180) / Math.PI;
}

export function middleOf({ corners }: Shape): Point {
  const mean = (axis: keyof Point) =>
    corners.reduce((sum, corner) => sum + corner[axis], 0) / corners.length;
  return { x: mean('x'), y: mean('y') };
}

export class Pilot {
  readonly sketch = new Sketch(require.resolve('../../../sketch/space-wars/main'));
  /** The ship as it was first drawn: the largest thing near the middle. */
  private readonly first = this.sketch.canvas.shapes
    .filter((shape) => lengthOf(between(middleOf(shape), { x: SIZE / 2, y: SIZE / 2 })) < SIZE / 4)
    .filter(({ width }) => width > 4 && width < SIZE / 2)
    .sort((a, b) => b.width * b.height - a.width * a.height)[0];

  /** Each copy of the ship that shows on the canvas. */
  get hulls(): Shape[] {
    return this.sketch.canvas.shapes.filter(
      ({ look, corners, x, y, width, height }) =>
        look === this.first?.look &&
        corners.length === this.first.corners.length &&
        width + height > (this.first.width + this.first.height) / 2 &&
        Math.min(x + width, y + height) > 0 &&
        Math.max(x, y) < SIZE,
    );
  }

  get position(): Point {
    return middleOf(this.hulls[0]!);
  }

  /** From the ship's middle to the corner that lies farthest from it. */
  get nose(): Point {
    const arms = this.hulls[0]!.corners.map((corner) => between(this.position, corner));
    return arms.sort((a, b) => lengthOf(b) - lengthOf(a))[0]!;
  }

  /** `share` runs from 0, at one end of the scroll bar, to 1. */
  scrollTo(share: number): void {
    const bar = this.control('slider');
    const { min, max } = bar.element;
    bar.element.value = min + share * (max - min);
    bar.fire(['input', 'change']);
    this.sketch.run(60);
  }

  /** Puts the mouse down on the panel, and draws some frames. */
  press(frames: number): void {
    this.control('button').fire(['pointerdown', 'mousedown']);
    this.sketch.run(frames);
  }

  release(): void {
    this.control('button').fire(['pointerup', 'mouseup', 'click']);
    this.sketch.fire(['pointerup', 'mouseup']);
    this.sketch.p.mouseReleased();
    this.sketch.run(2);
  }

  /** Draws one frame, and gives how far the ship went in it. */
  velocity(): Point {
    const before = this.position;
    this.sketch.run(1);
    return between(before, this.position);
  }

  private control(kind: string): Control {
    const found = this.sketch.controls.find((control) => control.kind === kind);
    if (!found) throw new Error(`The page has no ${kind}. Make one in p.setup`);
    return found;
  }
}
