import { Flyer } from './Flyer';
import { polar, toRadians, type Point } from './rotation';

export class Ship extends Flyer {
  /** The velocity that one step of boost adds. */
  static readonly K1 = 0.015;
  /** How far a velocity of 1 goes in one step, in widths of the field. */
  static readonly K2 = 0.01;
  static readonly START_DEGREES = 270;
  static readonly NOSE = 0.032;
  /** The hull, centred on (0, 0), with its nose at a heading of 0. */
  static readonly MODEL: readonly Point[] = [
    { x: Ship.NOSE, y: 0 },
    { x: -0.022, y: 0.02 },
    { x: -0.013, y: 0.008 },
    { x: -0.013, y: -0.008 },
    { x: -0.022, y: -0.02 },
  ];
  /** The flame, behind the hull. */
  static readonly FLAME: readonly Point[] = [
    { x: -0.015, y: 0.008 },
    { x: -0.045, y: 0 },
    { x: -0.015, y: -0.008 },
  ];

  /** The brief's θ. It starts straight up. */
  heading = toRadians(Ship.START_DEGREES);
  k1 = Ship.K1;
  k2 = Ship.K2;

  /** K1·(cos θ, sin θ), which `boost` adds to the velocity. */
  thrust(): Point {
    return polar(this.k1, this.heading);
  }

  boost(): void {
    const { x, y } = this.thrust();
    this.vx += x;
    this.vy += y;
  }

  /** K2·velocity, which `move` adds to the position. */
  travel(): Point {
    return { x: this.k2 * this.vx, y: this.k2 * this.vy };
  }

  /** One turn of the applet's thread. */
  step(isBoosting: boolean): void {
    if (isBoosting) this.boost();
    this.move();
  }
}
