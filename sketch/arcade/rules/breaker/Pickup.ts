import { clamp } from '../../../algorithms';
import { Body, FIELD } from '../../../Body';
import { POWER_UPS, type PowerUpKind } from './power-ups';
import type { Traits } from './traits';

/** A power-up on its way down from a broken brick. */
export class Pickup extends Body {
  static readonly SIZE = 16;
  static readonly SPEED = 1;

  constructor(
    x: number,
    y: number,
    readonly kind: PowerUpKind,
  ) {
    super(x, y, Pickup.SIZE, Pickup.SIZE);
  }

  static from(source: Body, kind: PowerUpKind): Pickup {
    return new Pickup(source.centreX - Pickup.SIZE / 2, source.centreY - Pickup.SIZE / 2, kind);
  }

  get sprite(): string {
    return POWER_UPS[this.kind].sprite;
  }

  get isLost(): boolean {
    return this.y > FIELD.height;
  }

  /** Falls for one step, and drifts toward `x` if something pulls it. */
  fall({ pickupSpeed, pickupPull }: Traits, x: number): void {
    this.y += Pickup.SPEED * pickupSpeed;
    this.x += clamp(x - this.centreX, -pickupPull, pickupPull);
  }
}
