import { Flyer } from '../../../space-wars/Flyer';
import type { Point } from '../geometry';
import type { Collider } from './contact';

/** A rock or a shot. It has no boosters, so its velocity is simply how far it goes in a step. */
export abstract class Drifter extends Flyer implements Collider {
  constructor(public radius: number) {
    super();
  }

  travel(): Point {
    return { x: this.vx, y: this.vy };
  }
}
