import { type Box, lerp } from '../../algorithms';
import type { Point } from '../rules/geometry';

/** Anything that moved further than this in a step was put there, and should not be seen to glide. */
const LONGEST_GLIDE = 12;

/** Remembers where things were a step ago, so that frames between two steps can be drawn. */
export class Motion {
  private readonly before = new WeakMap<Box, Point>();

  /** Call before each step. */
  remember(bodies: readonly Box[]): void {
    for (const body of bodies) this.before.set(body, { x: body.x, y: body.y });
  }

  /** Where `body` is, `blend` of the way from the last step to this one. */
  at(body: Box, blend: number): Box {
    const was = this.before.get(body);
    if (!was || Math.max(Math.abs(body.x - was.x), Math.abs(body.y - was.y)) > LONGEST_GLIDE)
      return body;
    const { width, height } = body;
    return { x: lerp(was.x, body.x, blend), y: lerp(was.y, body.y, blend), width, height };
  }
}
