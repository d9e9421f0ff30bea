import type { Box } from '../geometry';

/** Anything in the field that has a bounding box. */
export abstract class Body implements Box {
  constructor(
    public x: number,
    public y: number,
    public width: number,
    public height: number,
  ) {}

  get centreX(): number {
    return this.x + this.width / 2;
  }

  get centreY(): number {
    return this.y + this.height / 2;
  }
}
