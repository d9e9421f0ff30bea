import { Body } from '../../../Body';
import { leastBy } from '../lists';
import type { ArcadeBrick } from './ArcadeBrick';
import type { ArcadeLevel } from './ArcadeLevel';

/** A laser shot. */
export class Bolt extends Body {
  static readonly WIDTH = 2;
  /** Also its speed, so that no brick can slip between one step and the next. */
  static readonly LENGTH = 8;

  constructor(
    x: number,
    y: number,
    readonly player: number,
  ) {
    super(x, y, Bolt.WIDTH, Bolt.LENGTH);
  }

  get sprite(): string {
    return 'bolt';
  }

  get isLost(): boolean {
    return this.y + this.height < 0;
  }

  /** Rises for one step, and gives the first brick in its way. */
  rise(level: ArcadeLevel): ArcadeBrick | undefined {
    this.y -= Bolt.LENGTH;
    return leastBy(level.bricksOverlapping(this), (brick) => -(brick.y + brick.height));
  }
}
