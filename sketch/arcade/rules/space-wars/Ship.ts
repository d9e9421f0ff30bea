import { clamp } from '../../../algorithms';
import type { Point } from '../geometry';
import { Flyer } from './Flyer';
import { FULL_TURN, polar, toRadians } from './rotation';
import { wrap } from './wrap';

export class Ship extends Flyer {
  /** The velocity that one step of boost adds. */
  static readonly K1 = 0.015;
  /** How far a velocity of 1 goes in one step, in widths of the field. */
  static readonly K2 = 0.01;
  static readonly TURN_SPEED = toRadians(4.5);
  static readonly NOSE = 0.032;
  /** The hull, centred on (0, 0), with its nose at a heading of 0. */
  static readonly MODEL: readonly Point[] = [
    { x: Ship.NOSE, y: 0 },
    { x: -0.022, y: 0.02 },
    { x: -0.013, y: 0.008 },
    { x: -0.013, y: -0.008 },
    { x: -0.022, y: -0.02 },
  ];
  /** Less than the hull reaches, so that a graze is a near miss. */
  static readonly RADIUS = 0.016;

  /** The brief's θ, in radians. It starts straight up. */
  heading = toRadians(270);
  k1 = Ship.K1;
  k2 = Ship.K2;

  constructor() {
    super(Ship.RADIUS);
  }

  /** `direction` runs from -1 (anticlockwise at full speed) to 1 (clockwise at full speed). */
  turn(direction: number): void {
    const heading = this.heading + clamp(direction, -1, 1) * Ship.TURN_SPEED;
    this.heading = wrap(heading / FULL_TURN) * FULL_TURN;
  }

  /** K1·(cos θ, sin θ) */
  thrust(): Point {
    return polar(this.k1, this.heading);
  }

  boost(): void {
    const { x, y } = this.thrust();
    this.vx += x;
    this.vy += y;
  }

  /** K2·velocity, which `move` adds to the position. */
  override travel(): Point {
    return { x: this.k2 * this.vx, y: this.k2 * this.vy };
  }
}
