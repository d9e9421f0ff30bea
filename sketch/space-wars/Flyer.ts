import type { Point } from './rotation';
import { wrap } from './wrap';

/** Anything that flies by inertia. x and y are its centre, from 0 up to 1 across the field. */
export abstract class Flyer {
  x = 0.5;
  y = 0.5;
  vx = 0;
  vy = 0;

  /** How far one step takes it. */
  abstract travel(): Point;

  /** Nothing slows it down. When it leaves by one edge, it comes back by the opposite one. */
  move(): void {
    const { x, y } = this.travel();
    this.x = wrap(this.x + x);
    this.y = wrap(this.y + y);
  }
}
