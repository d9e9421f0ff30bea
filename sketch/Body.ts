import type { Box } from './algorithms';

/** The size of the window, whose edges are the walls. */
export const FIELD = { width: 520, height: 400 };

/** Anything in the field. It has a bounding box, and a sprite that is drawn to fill that box. */
export abstract class Body implements Box {
  constructor(
    public x: number,
    public y: number,
    public width: number,
    public height: number,
  ) {}

  /** The name of its picture in assets/, without `.png`. */
  abstract get sprite(): string;

  get centreX(): number {
    return this.x + this.width / 2;
  }

  get centreY(): number {
    return this.y + this.height / 2;
  }
}
